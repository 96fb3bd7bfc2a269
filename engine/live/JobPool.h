#pragma once

#include "engine/jobs/Job.h"
#include "engine/live/Control.h"

#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

namespace sluice {

/// The jobs that are running, each on a thread of its own. One thread owns it. Its end cancels them, and waits.
class JobPool {
public:
    struct Ticket {
        RecordId record;
        Serial job = 0;

        auto operator<=>(const Ticket&) const = default;
    };
    struct Ended {
        Ticket ticket;
        Milliseconds time = 0;
        JobResult result;
    };

    explicit JobPool(const RunControl& control) : m_control(control) {}

    std::size_t size() const { return m_threads.size(); }
    /// Those of one record, whether or not they were cancelled.
    std::vector<Serial> runningFor(RecordId record) const;

    void start(Ticket ticket, Job job);
    void cancel(Ticket ticket);
    void cancelAll();
    /// The jobs that have ended since the last call. If there are none, it waits so long for one.
    std::vector<Ended> collect(Milliseconds patience);

private:
    bool wasCutOff(const JobResult& result, const std::stop_token& cancellation) const;

    const RunControl& m_control;
    std::mutex m_mutex;
    std::condition_variable m_hasEnded;
    std::vector<Ended> m_ended;
    std::vector<Message> m_notices;
    std::set<std::string> m_told;
    std::map<Ticket, std::jthread> m_threads; ///< Last, so that they end while the rest still stands.
};

} // namespace sluice
