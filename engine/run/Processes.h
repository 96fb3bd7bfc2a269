#pragma once

#include "engine/run/Engine.h"

namespace sluice {

/// Gives the first token of a new process. It stands at `entry`, and is not queued yet.
TokenId addProcess(Engine& engine, NodeIndex entry, Store record, Store variables, Random random);
/// Gives the first token of a further root context of the process. It is not queued yet.
TokenId addRoot(Engine& engine, ProcessId id, NodeIndex entry);
// These count what is started from within, and give a failure once there is so much that it must be running away.

/// Any process.
std::optional<Failure> countSpawn(Engine& engine);
/// What may well be part of a chain reaction, and so has a tighter bound.
std::optional<Failure> countOffshoot(Engine& engine);
/// A process or a pool that an event starts, which is both.
std::optional<Failure> countStartByEvent(Engine& engine);

/// A value that comes in, as its field's type. Throws `BadInput`.
Value takenIn(const Engine& engine, Slot field, const Value& value);
/// Writes values that come in to a record. Throws `BadInput`.
void writeIncoming(Engine& engine, StoreId record, const Map& values);
/// Converts all declared fields of a record, without counting that as writes. Throws `BadInput`.
void convertRecord(Engine& engine, StoreId record);

/// Whether a node or workflow with this `access` is open to one of the groups.
bool admits(const Value& access, const Value& groups);
Failure inactiveWorkflow(const Unit& unit);

} // namespace sluice
