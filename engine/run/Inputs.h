#pragma once

#include "engine/run/Engine.h"

// What the outside can do to a run, between steps. Each does its part at once and queues the tokens that come of it.
// One that cannot be done throws an Error that says why, and changes nothing.

namespace sluice {

struct StartRequest {
    NodeIndex entry = none;
    Value record;
    Map variables;
    Value groups;
    /// Seeds its random numbers, with the run's seed. By default, its own number.
    std::optional<std::uint64_t> stream;
};

struct Answer {
    Map values;
    Value author;
    Value groups;
};

ProcessId startProcess(Engine& engine, const StartRequest& request);
/// Lets the unit's timer start events begin processes as the clock moves.
void armTimerStarts(Engine& engine, UnitIndex unit);

/// Why a manual task that waits would not take this answer; empty if it would.
Message refusalOf(Engine& engine, TokenId id, const Answer& answer);
void answerTask(Engine& engine, TokenId id, const Answer& answer);
/// For a token that waits for a person, or that has yet to enter its node.
void failToken(Engine& engine, TokenId id, const Failure& failure);
/// Ends a job that was pending.
void finishJob(Engine& engine, TokenId id, const JobResult& result);
/// Answers an exclusive gateway that asks.
void chooseExit(Engine& engine, TokenId id, FlowIndex flow);
/// Any other node that asks can leave by several flows.
void chooseExits(Engine& engine, TokenId id, const std::vector<FlowIndex>& flows);

/// Sends the message or signal of this name. `process` may be `none`, and `key` null.
void sendEvent(Engine& engine, const KeptMessage& event);
/// Gives a token that waits at a receive task its message.
void receiveAt(Engine& engine, TokenId id, const Map& payload);
/// Sets the clock moving. Steps then fire the timers, until it has arrived.
void advanceClock(Engine& engine, Duration duration);
/// The clock arrives at once, as it does when nobody was watching it. Steps then fire the overdue timers, late.
void jumpClock(Engine& engine, Duration duration);

void setData(Engine& engine, StoreId record, const Map& fields, StoreId variables, const Map& values);

// For a token that holds an incident.
void restartNode(Engine& engine, TokenId id);
void skipNode(Engine& engine, TokenId id);
bool canSkip(const CompiledNode& node);

void cancelProcess(Engine& engine, ProcessId process);

} // namespace sluice
