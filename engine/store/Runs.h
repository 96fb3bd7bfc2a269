#pragma once

#include "engine/store/RunStore.h"
#include "model/format/Workspace.h"

namespace sluice {

/// One `sluice run`.
struct StoredRun {
    std::int64_t id = 0; ///< 0 until it is stored.
    QString projectPath;
    std::string workflow;
    std::uint64_t seed = 1;
    /// Unique among all runs anywhere.
    std::string key;
    Milliseconds began = 0;
    std::string author;
    std::string holder;
    /// So many records are safely in its output.
    std::int64_t routed = 0;
    /// What it was asked to do, and how far it got. Once it has finished, `progress` is null.
    Value plan;
    Value progress;

    bool isFinished() const { return progress.isNull(); }
};

/// Stores the project as it is now too, and gives the run its id.
void addRun(RunStore& store, StoredRun& run, const Workspace& workspace);
/// Writes `routed`, `plan` and `progress`. The run is this program's until it has finished.
void updateRun(RunStore& store, const StoredRun& run);
/// With all its records.
void removeRun(RunStore& store, std::int64_t run);
/// Removes finished runs that have no records left.
void removeEmptyRuns(RunStore& store);

std::optional<StoredRun> findRun(RunStore& store, std::int64_t run);
/// Oldest first. With a path, only those of that project.
std::vector<StoredRun> listRuns(RunStore& store, const QString& projectPath = {}, std::int64_t onlyRun = 0);
/// It has not finished, and no other program is working on it.
bool isInterrupted(const RunStore& store, const StoredRun& run);
std::vector<StoredRun> interruptedRuns(RunStore& store);
/// The project and its libraries as they were when the run began.
Workspace workspaceOfRun(RunStore& store, std::int64_t run);

/// Whether a person has done something to one of its records.
bool wasWorkedOn(RunStore& store, std::int64_t run);
bool beganOn(RunStore& store, std::int64_t run, const Workspace& workspace);

/// How the store spells the path of a project.
QString storedPath(const QString& projectPath);

} // namespace sluice
