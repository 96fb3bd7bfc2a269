#pragma once

#include "engine/data/Index.h"
#include "model/value/Value.h"

namespace sluice {

/// A token's keys and tags. Tokens share them until one changes its own.
struct Marks {
    Map keys;
    /// By gateway: the latest tag that it gave.
    std::vector<std::pair<NodeIndex, Serial>> tags;

    /// 0 if that gateway gave none.
    Serial tagFrom(NodeIndex gateway) const;
};
using SharedMarks = std::shared_ptr<const Marks>;

/// The value is text, or null to take the key off. Marks that are moved in, and that nothing else shares, are changed
/// in place.
SharedMarks withKey(SharedMarks marks, const std::string& name, const Value& value);
SharedMarks withTag(SharedMarks marks, NodeIndex gateway, Serial tag);
/// On a clash, `later` wins.
SharedMarks combined(const SharedMarks& earlier, const SharedMarks& later);

struct Token {
    enum class Status : std::uint8_t {
        Ready,   ///< Queued, on its way into `node`.
        Waiting, ///< For what `wait` says.
        Parked,  ///< At a join.
        Busy,    ///< It stands for a scope, a call or branches that are running.
        Failed,  ///< It holds an incident.
        Free,
    };
    enum class Wait : std::uint8_t { Person, Choice, Job, Event, RetryPause, Worker, Work };

    Status status = Status::Free;
    Wait wait = Wait::Event;
    /// The first token of a workflow, until it has entered its first node.
    bool opensWorkflow = false;
    /// Its record came in with a value that did not convert.
    bool hasBadInput = false;
    /// It runs one item of an `each`, and ends in place of leaving.
    bool isItem = false;
    /// It comes of a join that has fired, and has only to leave.
    bool hasJoined = false;
    bool hasArmedBoundaries = false;
    bool holdsWorker = false;
    /// It stands, Busy, at a triggered scope and awaits the trigger. It does not keep its context open.
    bool isListener = false;

    NodeIndex node = none;
    FlowIndex via = none; ///< The flow by which it came, if any.
    ContextId context = none;
    Index watches = 0; ///< Where it counts for inclusive joins; in Program::watchLists.

    ContextId inner = none; ///< The scope run or call that it stands for.
    Index fanOut = none;    ///< The branches or items that it stands for.
    Index meeting = none;   ///< Where it is parked, and who is parked behind it.
    TokenId nextParked = none;
    Index subscriptions = none;
    TokenId previous = none; ///< Among the tokens of its context.
    TokenId next = none;
    std::uint32_t retries = 0;
    /// Which of its node's jobs it is about, from 1. Further tries of the same work keep the number.
    std::uint32_t jobNumber = 0;

    /// Stays the same while it moves.
    Serial number = 0;
    /// When it was last queued, or began to wait.
    Serial since = 0;
    SharedMarks marks;
    /// The outputs of its job, once that has succeeded, so that a restart does not repeat it.
    Value jobOutputs;
};

/// Names a token for later, when it may have moved on or ended.
struct TokenRef {
    TokenId id = none;
    Serial since = 0;
};

} // namespace sluice
