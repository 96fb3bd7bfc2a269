#pragma once

#include "engine/live/Control.h"
#include "engine/live/JobPool.h"
#include "engine/live/Trip.h"

#include <deque>

namespace sluice {

/// Sees records through their jobs. A job starts only once the store can give its record's state and says that it is
/// starting, and its result is in the store before anything comes of it. So after a crash each job is known to be
/// done, not begun, or in doubt.
class Dispatcher {
public:
    /// Gets the record back, once it is no longer busy. The store still has it as held by this program.
    using Release = std::function<void(std::unique_ptr<Trip>)>;

    Dispatcher(RunStore& store, const RunControl& control);

    /// A record that is not busy is released at once, and any other is stored.
    void adopt(std::unique_ptr<Trip> trip, Release release);
    bool holds(RecordId id) const { return m_records.contains(id); }
    /// Whether another record's job could start at once.
    bool hasRoom() const;
    bool isIdle() const { return m_records.empty() && m_pool.size() == 0; }
    std::size_t runningJobs() const { return m_pool.size(); }

    /// Commits, starts the jobs that it can, waits a little for one to end, and deals with what has happened.
    /// Until the next turn or commit, the store may be locked.
    void turn(bool waits = true);
    /// Turns until it is idle. After a stop: until no job runs, and all is stored; busy records are then let go.
    void drain();
    /// After an error: takes back what is not committed, cancels the jobs, and lets the records go, as a crash would.
    void abandon();

private:
    struct Held {
        std::unique_ptr<Trip> trip;
        Release release;
        std::optional<Milliseconds> due;
        /// Results that the store has, and the record has yet to take.
        std::vector<JobPool::Ended> results;
        /// A record that takes long to store is not stored again before this time, if that can be helped.
        Milliseconds restsUntil = 0;
        /// Whether its stored state and the stored results would bring it to where it is.
        bool followsFromStore = true;

        bool isResting() const { return realTime() < restsUntil; }
    };

    void storeChanges();
    void store(Held& held);
    void updateJobsAndTimer(Held& held);
    void startJobs();
    void takeResults(RecordId id);
    void fireTimers();
    void serveRequests();
    void letGo();

    RunStore& m_store;
    const RunControl& m_control;
    std::map<RecordId, Held> m_records;
    std::set<RecordId> m_changed;
    std::set<RecordId> m_withResults;
    std::set<std::pair<Milliseconds, RecordId>> m_timers;
    std::deque<JobPool::Ticket> m_queue;
    Milliseconds m_nextLookAtRequests = 0;
    JobPool m_pool;
};

} // namespace sluice
