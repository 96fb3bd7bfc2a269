#pragma once

#include "engine/run/Engine.h"

namespace sluice {

/// Gives the first token of a new process. It stands at `entry`, and is not queued yet.
TokenId addProcess(Engine& engine, NodeIndex entry, Store record, Store variables, Random random);
/// Gives the first token of a further root context of the process. It is not queued yet.
TokenId addRoot(Engine& engine, ProcessId id, NodeIndex entry);
/// Whether so many processes have been started from within since the last rest that they must be running away.
bool spawnsTooMany(Engine& engine);
Failure tooManyProcesses(const Program& program);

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
