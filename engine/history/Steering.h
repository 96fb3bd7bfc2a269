#pragma once

#include "engine/history/Session.h"
#include "engine/scenario/MockWorld.h"

// Changes to what the world will answer next. Each gives settings for Session::replayedWith, and leaves the past as it
// was.

namespace sluice {

/// Whether it has conditions to overrule.
bool canBeForced(const CompiledNode& node);

/// The node's next visit leaves by these flows.
Value settingsForcing(const Session& session, NodeIndex node, const std::vector<FlowIndex>& flows);
/// The node's next job is served by this mock, such as {"fail": "Offline"}. Later ones are served as before.
Value settingsMockingNextJob(const Session& session, NodeIndex node, const Value& mock);

} // namespace sluice
