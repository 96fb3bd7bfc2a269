#pragma once

#include "engine/history/Session.h"

// Where the debugger's commands stop. Stepping into a connector is one move, since the callee's token queues in it.

namespace sluice {

/// One move or, if the next token enters a connector, a scope or an `each`, until it has left that node.
Session::Goal stepOver(const Session& session);
/// Until the call that the token is in has come back; empty if it is in none that does.
Session::Goal stepOut(const Session& session, TokenId token);
/// Until a token of this strand, by its number, has moved, or something was done to its process from outside.
Session::Goal stepInStrand(const Session& session, Serial strand, ProcessId process);
/// Until a token is about to enter the node, in any version of the workflow.
Session::Goal runToNode(const std::string& workflow, const std::string& node);
/// Until so many of the scenario's steps are done and have run their course.
Session::Goal runThroughStep(std::size_t count);

} // namespace sluice
