#pragma once

#include "model/edit/Ports.h"

namespace sluice {

/// Gives the new flow's id, or nothing if `refuseFlow` refuses it. A port that is null is picked, or made.
std::string connectNodes(Project& project, const std::string& workflow, const std::string& from, const std::string& to,
                         const Value& outPort = {}, const Value& inPort = {});
/// Moves one end of a flow to another node, or to another port of its own. The flow keeps its condition.
void reconnect(Project& project, const std::string& workflow, const std::string& flow, Terminal end,
               const std::string& node, const Value& port = {});
/// With no bends, the flow finds its own way.
void setBends(Project& project, const std::string& workflow, const std::string& flow, std::vector<QPointF> bends);
/// Drops the bends of these flows.
void straighten(Project& project, const std::string& workflow, const std::vector<std::string>& flows);

// Steps for other edits. They ask no rule.

std::string addFlow(Draft& draft, const std::string& from, const std::string& to, const Value& outPort = {},
                    const Value& inPort = {});
/// Leads the flow into `entry`, and a new one from `exit` to where it went.
void interpose(Draft& draft, const std::string& flow, const std::string& entry, const std::string& exit);

} // namespace sluice
