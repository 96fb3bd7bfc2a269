#pragma once

#include "engine/run/Engine.h"

// The one table in which everything waits for times, messages and signals.

namespace sluice {

/// Makes a token wait for what an event node describes. With no token, a start event waits.
/// Errors and escalations need no subscription, since they look for their catcher. Throws Failure.
void subscribe(Engine& engine, TokenId token, NodeIndex event);
/// Wakes the token's own task after a while.
void setPause(Engine& engine, TokenId token, Milliseconds time);

/// For one that comes back from a store. Its number and channel are given here.
void resubscribe(Engine& engine, Subscription subscription);

void unsubscribeAll(Engine& engine, TokenId token);
void unsubscribeFrom(Engine& engine, TokenId token, NodeIndex event);
/// Leaves the token's boundary events armed.
void unsubscribeOwn(Engine& engine, TokenId token);

/// While the clock is being moved: the next timer that is due. Once there is none, the clock arrives.
Index nextDueTimer(Engine& engine);
bool fireNextTimer(Engine& engine);
/// What it waits for happens now, whatever the clock says, and for this waiter alone.
void fireSubscription(Engine& engine, Index id);
/// Sets again the timers that came due while the process was halted.
void releaseHeldTimers(Engine& engine, Process& process);

/// The first part of the Address at which waiters for this message stand.
std::size_t channelOf(const KeptMessage& message);
/// Gives the message to the oldest waiter that fits. False if there is none.
bool deliverMessage(Engine& engine, const KeptMessage& message);
void keepMessage(Engine& engine, KeptMessage message);
void takeKeptMessage(Engine& engine, Index subscription);
/// Wakes those whose condition has come true since it was last tested.
void testConditions(Engine& engine);
/// Wakes all who wait now; with a process, only those in it.
void broadcastSignal(Engine& engine, const std::string& ref, ProcessId process, const Map& payload);

} // namespace sluice
