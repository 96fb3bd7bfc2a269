#pragma once

#include "engine/run/World.h"

#include <functional>
#include <stop_token>

namespace sluice {

/// One try of a command, an HTTP call, a mapping or a mail.
struct Job {
    const Program& program;
    NodeIndex node = none;
    /// The node's own keys, with their expressions and templates filled in.
    Value inputs;
    /// What the token saw when it entered the node: two maps.
    Value record;
    Value variables;
    /// The same for every try of one visit, and for no other visit of any run. It is fit for a file name or a header.
    std::string key;
    /// Is signalled when the job is cancelled. It must then end soon, with all that it started.
    std::stop_token stop;
    /// Tells the person who runs it something. Each text is told once in a run.
    std::function<void(const Message&)> tell = [](const Message&) {};

    /// The project or library that holds the node: its connections, and the folder that its paths count from.
    const Workspace::Member& member() const
    {
        return program.workspace.members()[program.units[program.nodes[node].unit].member];
    }
};

/// Does the job, and returns when it has ended. Any thread may call it, and many at once. An Error or a Failure that
/// the job throws comes back as its result.
JobResult performJob(const Job& job);

/// What is known to stop this job before anything runs; empty if nothing is.
Message whyJobCannotRun(const Program& program, NodeIndex node);

} // namespace sluice
