#pragma once

#include "engine/history/Session.h"

// Questions about the cursor whose answers lie in the past.

namespace sluice {

/// The move that gave a field or variable the value that a token sees; for a value that came in, the one that brought
/// it.
std::uint64_t lastWriteOf(Session& session, ContextId context, bool isVariable, const std::string& name);
/// The same for a process's own data, which outlives its tokens.
std::uint64_t lastWriteInProcess(Session& session, ProcessId process, bool isVariable, const std::string& name);

/// A move, and what happened in it.
using PastEvent = std::optional<std::pair<std::uint64_t, Story::Event>>;
/// The last move before the cursor in which a node decided something for this process; `none` is any.
PastEvent lastVisitOf(Session& session, NodeIndex node, ProcessId process);
PastEvent lastDropOf(Session& session, ProcessId process);

struct StuckCause {
    TokenId parked = none;
    Message message;
    /// The move in which the last token that could have freed the join went another way; 0 if none ever could.
    std::uint64_t move = 0;
    NodeIndex decision = none;
};
/// For a process whose status is `stuck`.
StuckCause whyStuck(Session& session, ProcessId process);

} // namespace sluice
