#pragma once

#include "engine/live/Dispatcher.h"
#include "engine/store/Messages.h"

namespace sluice {

/// Where one program works on stored records: it takes one up, has it changed, sees it through its jobs, puts it
/// back, and passes on the messages that come of that. A run and the queue each have one.
class Desk {
public:
    explicit Desk(RunControl control);

    RunControl control;
    RunStore store;

    /// On the project as it was when the run began.
    Router& routerOf(std::int64_t run);
    Router& addRouter(std::shared_ptr<const Program> program, const StoredRun& run);
    /// Once it has been stored, and has an id.
    void enrol(Router& router) { m_routersByRun[router.run.id] = &router; }
    /// When it is idle: lets go of the projects, and of the lookup tables, which would grow stale.
    void forgetRouters();
    Dispatcher& dispatcher() { return m_dispatcher; }
    bool isStopped() const { return control.stop.stop_requested(); }

    /// Only to look at. Throws Error if there is no such record.
    std::unique_ptr<Trip> read(RecordId id);
    /// Takes a record up, within the store's transaction. Null if another program is working on it. What a crash left
    /// half done is settled: finished jobs give their results, and those that were running become incidents.
    std::unique_ptr<Trip> claim(RecordId id);
    /// Sees a record that was claimed through its jobs, and puts it back.
    void carryOn(std::unique_ptr<Trip> trip);

    /// Has the message given to the oldest record that waits for it, if one does.
    void offer(MessageId id) { m_mail.insert(id); }
    void deliverMail();
    /// Between two records: waits until jobs have room, and lets other programs have the store now and then.
    void pace();
    void commit();
    /// Commits, and sleeps a moment.
    void pause();
    /// Returns when no message is under way and no job runs, with all committed.
    void settle();
    /// After an error: takes back what is not committed, and cancels the jobs.
    void abandon();

    /// Of the records that were put back: the status that most needs a person.
    std::map<RecordId, Process::Status> takeMoved() { return std::exchange(m_moved, {}); }

private:
    void putBack(Trip& trip);
    void deliver(MessageId id);

    std::vector<std::unique_ptr<Router>> m_routers;
    std::map<std::int64_t, Router*> m_routersByRun;
    Dispatcher m_dispatcher;
    std::set<MessageId> m_mail;
    /// Records that answer one another for ever are stopped by the project's limit on steps.
    std::map<RecordId, std::uint64_t> m_deliveries;
    std::map<RecordId, Process::Status> m_moved;
    std::vector<RecordResult> m_uncommitted;
    Milliseconds m_nextCommit = 0;
};

} // namespace sluice
