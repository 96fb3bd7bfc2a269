#pragma once

#include "engine/run/Engine.h"

// What each kind of node does. `enter…` takes a token that has just stepped in. Whatever throws Failure here
// fails the node of the token in hand, and runs inside Engine::attempt.

namespace sluice {

// Tasks.cpp

void enterTask(Engine& engine, TokenId id);
/// After a pause: a simulated duration, or the wait before a job is tried again.
void resumeTask(Engine& engine, TokenId id);
void takeAnswer(Engine& engine, TokenId id, const Map& values, const Value& author);
/// Lets the team's free workers take the tasks that have waited longest.
void offerWork(Engine& engine, Index team);
void releaseWorker(Engine& engine, TokenId id);

// Jobs.cpp

void startJob(Engine& engine, TokenId id);
void takeJobResult(Engine& engine, TokenId id, const JobResult& result);

// Events.cpp

void enterEnd(Engine& engine, TokenId id);
void enterCatch(Engine& engine, TokenId id);
void enterThrow(Engine& engine, TokenId id);
void enterEventGateway(Engine& engine, TokenId id);
void armBoundaries(Engine& engine, TokenId id);
/// What a subscription waited for has happened. It never throws.
void wake(Engine& engine, TokenId id, NodeIndex event, const Map& payload);
void fireBoundary(Engine& engine, TokenId host, NodeIndex boundary, const Map& payload);
void raiseSignal(Engine& engine, const std::string& ref, ProcessId process, const Map& payload);
/// Starts processes at the start events for a message or signal. False if there is none.
bool startByEvent(Engine& engine, EventSettings::Type type, const std::string& ref, const Map& payload);
std::vector<NodeIndex> startEvents(const Program& program, EventSettings::Type type);

// Handlers.cpp

/// A boundary event with the token at its node, or a triggered scope's start event with its listener.
struct Catcher {
    TokenId token = none;
    NodeIndex event = none;
    ContextId context = none; ///< Where the search ended.
};

/// Has listeners await the triggered scopes beside a start event, and leaves it.
void armHandlers(Engine& engine, TokenId id);
void fireHandler(Engine& engine, TokenId listener, const Map& payload);
/// Looks on the token's node and in the scopes around it, within one call.
Catcher findCatcher(Engine& engine, TokenId id, EventSettings::Type type, const std::string& code);
/// For the escalation that the token's node raises. It looks in the callers too.
Catcher findEscalationCatcher(Engine& engine, TokenId id);

// Pools.cpp

/// `entry`, unless that awaits a message from a pool that can begin by itself.
NodeIndex firstPoolStart(const Program& program, NodeIndex entry);
void openPartnerPools(Engine& engine, ProcessId process, NodeIndex entry);
/// As the token leaves its node.
void sendAlongMessageFlows(Engine& engine, TokenId id);
void deliverToPool(Engine& engine, ProcessId process, NodeIndex recipient);

// Gateways.cpp, ExpressionGateway.cpp, GenericGateway.cpp

void enterExclusive(Engine& engine, TokenId id);
void enterParallel(Engine& engine, TokenId id);
void enterInclusive(Engine& engine, TokenId id);
/// Fires it, if nothing holds it up.
void fireInclusiveJoin(Engine& engine, Index meeting);
void enterExpressionGateway(Engine& engine, TokenId id);
void enterGenericGateway(Engine& engine, TokenId id);
/// The gateway whose tags count for a token at a generic gateway; `none` if tags do not matter.
NodeIndex partnerOf(const Program& program, const State& state, TokenId id);

// Branches.cpp

void enterSplit(Engine& engine, TokenId id);
void enterJoin(Engine& engine, TokenId id);
void endBranch(Engine& engine, ContextId branch);
void enterEach(Engine& engine, TokenId id);
void endItem(Engine& engine, ContextId item);

// Calls.cpp

void enterScope(Engine& engine, TokenId id);
void leaveScope(Engine& engine, TokenId id);
void enterConnector(Engine& engine, TokenId id);
void returnFromCall(Engine& engine, ContextId call);
/// Writes what a callee wrote into the data of the token whose boundary catches its failure.
void bringBackForErrorBranch(Engine& engine, ContextId call, TokenId catcher, bool withRecord);

} // namespace sluice
