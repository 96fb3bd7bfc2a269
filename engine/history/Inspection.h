#pragma once

#include "engine/expression/Sandbox.h"
#include "engine/history/Session.h"

// What a person who looks at a paused run is shown.

namespace sluice {

/// Whose data is in view: a token's or, once it has none left, a process's own.
struct Focus {
    ProcessId process = none;
    TokenId token = none;

    bool operator==(const Focus&) const = default;
};

Focus focusOnToken(const State& state, TokenId id);
/// On the token of the process that most needs a person: one that failed, else one that waits, else one that is parked.
Focus focusOnProcess(const Engine& engine, ProcessId process);
/// On a token at the node, of the process in focus if it has one there. With none, the focus stays.
Focus focusAtNode(const Engine& engine, NodeIndex node, Focus current);
/// On what the last move brought about. Where that is several tokens, `goesDeeper` picks one in a callee.
Focus focusAfterMove(const Session& session, bool goesDeeper);

/// `preferred` if it still has tokens, or if no process has; else the first that has.
ProcessId firstOpenProcess(const State& state, ProcessId preferred);

/// False for a free row, and for the token that stands for a Split's branches, which are shown in its place.
bool isShown(const Engine& engine, TokenId id);
/// By process, then branch, then age.
std::vector<TokenId> shownTokens(const Engine& engine);
/// The token that a breakpoint on its node has stopped at the cursor; `none` if there is none.
TokenId tokenOnBreakpoint(const Session& session);
/// The token, and then the tokens at the connectors that wait for it, from the innermost out.
std::vector<TokenId> callStackOf(const State& state, TokenId id);
/// The outermost context around a token: its process's own, or an asynchronous call. Its number tells it apart.
const Context& strandOf(const State& state, TokenId id);
/// "3 of 4" in a branch or an item; else empty.
Message describeBranch(const State& state, TokenId id);
Message describeStatus(Process::Status status);

StoreId storeInView(const State& state, Focus focus, bool isVariables);
/// The data in view, for watches and the console.
Sandbox sandboxOf(const Engine& engine, Focus focus);

} // namespace sluice
