#pragma once

#include "engine/live/Trip.h"

namespace sluice {

/// What a person does to a process in the queue.
struct QueueAction {
    enum class Verb { Complete, Restart, Skip, Cancel, Send };

    Verb verb = Verb::Complete;
    /// As a scenario names it. With none: the one task that waits, or every incident. For Send, the message or signal.
    std::string node;
    /// Which of several at that node, from 1; 0 for the oldest task, or for every incident.
    std::int64_t nth = 0;
    /// Only the incidents with this code.
    std::string code;
    /// The answer; what comes with a message; or the fields to set before a restart or skip.
    Map values;
    Map variables;
    /// A message's key.
    Value key;
    /// For a gateway that asks: the next nodes.
    List to;
    /// Who answers, if that is not the person who is recorded as having done it; and their groups.
    std::string by;
    List groups;
};

/// The action with whom and by whom, in the form in which it can be handed to another program.
Value orderFor(const QueueAction& action, ProcessId process, const std::string& author);
/// Throws an Error that says why, if it cannot be done.
void carryOut(Trip& trip, const Value& order);

} // namespace sluice
