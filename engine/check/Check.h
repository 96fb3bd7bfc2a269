#pragma once

#include "engine/check/Finding.h"
#include "model/format/Workspace.h"

#include <stop_token>

namespace sluice {

struct CheckResult {
    /// The gravest first.
    std::vector<Finding> findings;
    /// The warnings that a node's `mute` keeps out of `findings`.
    std::vector<Finding> muted;
    /// False if a search was cut short.
    bool complete = true;
    /// The states that this check had to search, with none for what it remembered.
    std::size_t states = 0;
};

/// What earlier checks found, so that only what an edit has touched is searched again. One check may use it at a time.
class CheckMemory {
public:
    CheckMemory();
    ~CheckMemory();
    Q_DISABLE_COPY_MOVE(CheckMemory)

    struct Entries;
    Entries& entries() { return *m_entries; }

private:
    std::unique_ptr<Entries> m_entries;
};

struct CheckOptions {
    CheckMemory* memory = nullptr;
    /// Cuts the check short, as when a newer edit has made it pointless.
    std::stop_token stop;
    /// Bounds the time and memory of each search. This much takes about a second.
    std::int64_t effort = 8'000'000;
};

/// The findings of the project, and of the library workflows that it calls. Safe on any thread.
CheckResult check(const Workspace& workspace, const CheckOptions& options = {});

} // namespace sluice
