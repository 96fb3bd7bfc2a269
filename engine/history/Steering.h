#pragma once

#include "engine/history/Session.h"

// Changes to what the world will answer next. Each gives settings for Session::replayedWith, and leaves the past as it
// was.

namespace sluice {

/// The key under which `mocks` or `force` names this node, in whichever spelling; or else the one to give it.
std::string keyFor(const Session& session, const Value& table, NodeIndex node);

/// The node's next visit leaves by these flows.
Value settingsForcing(const Session& session, NodeIndex node, const std::vector<FlowIndex>& flows);
/// The node's next job is served by this mock, such as {"fail": "Offline"}. Later ones are served as before.
Value settingsMockingNextJob(const Session& session, NodeIndex node, const Value& mock);

} // namespace sluice
