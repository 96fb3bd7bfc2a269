#pragma once

#include "engine/live/Control.h"

#include <QTemporaryFile>

#include <deque>
#include <mutex>

namespace sluice {

/// The results of a run, kept in a temporary file so that any one of millions can be had at once.
/// One thread may add while others read.
class ResultLog {
public:
    /// With none, results of any status.
    using Status = std::optional<Process::Status>;

    static constexpr std::size_t mostResults = 10'000'000;
    static constexpr std::size_t mostFieldNames = 100;

    void add(const RecordResult& result);

    std::size_t count(Status status = {}) const;
    /// `index` counts those of the status, in the order in which they were added. Throws Error.
    RecordResult at(std::size_t index, Status status = {}) const;
    /// In the order in which they were first seen.
    std::vector<std::string> fieldNames() const;
    /// False once results are left out, for their number or for want of room on the disk.
    bool isWhole() const;

private:
    void flush();

    mutable std::mutex m_mutex;
    mutable QTemporaryFile m_file;
    /// What follows the file's `m_flushed` bytes.
    std::string m_tail;
    std::int64_t m_flushed = 0;
    /// Where each result ends.
    std::deque<std::int64_t> m_ends;
    std::array<std::deque<std::uint32_t>, std::size_t(Process::Status::Completed) + 1> m_byStatus;
    std::vector<std::string> m_fieldNames;
    bool m_isWhole = true;
};

} // namespace sluice
