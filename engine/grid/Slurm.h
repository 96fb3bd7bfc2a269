#pragma once

#include "engine/data/Failure.h"
#include "engine/jobs/Connection.h"

#include <functional>
#include <map>
#include <stop_token>

namespace sluice {

/// A Slurm cluster, reached through sbatch, squeue and scancel. What cannot be done throws Error.
/// Slurm forgets a job soon after it ends, so have the job write a result file, and believe that file first.
class Slurm {
public:
    using JobId = std::int64_t;

    struct Status {
        enum class State { Pending, Running, Completed, Failed, Cancelled, NodeLost, TimedOut, Forgotten };

        State state = State::Forgotten;
        /// In Slurm's own words, such as "FAILED (NonZeroExitCode)".
        std::string words = "UNKNOWN";

        bool hasEnded() const { return state != State::Pending && state != State::Running; }
    };

    /// Takes its settings from the project's first `slurm` connection, if it has one.
    explicit Slurm(const Workspace::Member& member);

    /// Makes a folder of this name, open only to its owner, where the nodes see it too. Gives its absolute path.
    QString makeFolder(const QString& name) const;
    /// Removes one that `makeFolder` made, with all in it.
    static void removeFolder(const QString& folder);

    /// Runs `sluice` with these arguments on a node, with this process's environment and current folder. All that it
    /// prints goes to `log`. Slurm never runs it a second time.
    JobId submit(const QStringList& arguments, const QString& log) const;
    static std::map<JobId, Status> poll(const std::vector<JobId>& jobs);
    /// Never throws. A running job gets SIGTERM.
    static void cancel(const std::vector<JobId>& jobs);

    /// Polls until all have ended, and calls `ended` as each does. It rides out five minutes without an answer from
    /// the cluster. On `stop`, or if it throws, it cancels those that are left, and does not wait for them.
    static void await(std::vector<JobId> jobs, const std::stop_token& stop,
                      const std::function<void(JobId, const Status&)>& ended,
                      const std::function<void(const Message&)>& tell);

    /// For a job that ended without a result: GridNodeLost, GridCancelled, GridTimeout or GridFailed.
    static Failure whyEnded(JobId job, const Status& status, const QString& log);

private:
    Connection m_connection;
};

} // namespace sluice
