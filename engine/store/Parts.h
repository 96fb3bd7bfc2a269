#pragma once

#include "engine/store/Runs.h"

#include <functional>

// A part is a store that holds one run, which does some of the rows of a run in another store.

namespace sluice {

void makePart(const QString& path, StoredRun run, const Workspace& workspace);
/// From now on, a program that still works on the part can start no job and make no checkpoint: a node that is thought
/// lost may well be running. Gives the part's run.
StoredRun closePart(const QString& path);
/// Gives the part's records and messages to the run, with their places in the output moved by so many bytes. `commit`
/// must commit that.
void copyPart(RunStore& store, const QString& path, std::int64_t run, std::int64_t offset,
              const std::function<void()>& commit);

} // namespace sluice
