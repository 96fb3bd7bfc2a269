#pragma once

#include "engine/jobs/Job.h"
#include "engine/live/Router.h"
#include "engine/store/Records.h"
#include "model/records/RecordReader.h"

namespace sluice {

/// One record on its way through a run, in real time: its processes, the jobs that they await, and its history.
/// Each input runs it until it is at rest. Only here does a live record's State change, so its history is complete.
class Trip {
public:
    explicit Trip(Router& router);
    /// Takes up a record as it was stored. Throws Error.
    Trip(Router& router, const StoredRecord& stored);
    ~Trip();
    Q_DISABLE_COPY_MOVE(Trip)

    Router& router() const { return m_router; }
    RecordId id() const { return {m_router.run.id, m_row}; }
    /// The router's engine, with this record's state in it until another Trip is used.
    const Engine& engine() { return focus(); }
    /// Null unless this is the record to be explained.
    Narrator* narrator() const { return m_row == m_router.m_narratedRow ? &m_router.m_narrator : nullptr; }

    /// Forgets the record that it had, and begins this one. With a failure, the record fails at its start event.
    void start(std::int64_t row, const Value& fields, Milliseconds now, const Failure* failure = nullptr);
    /// Fires the timers that are due by then. They fire at that time, so a late one shortens no later wait.
    void moveClock(Milliseconds time);
    /// Does a scenario's step. Throws Error if that cannot be done.
    void perform(const Value& step, const std::string& author = {});
    /// False if nothing in it waits for the message.
    bool deliver(const KeptMessage& message, const Message& description, const std::string& author);
    /// Takes out those of its own messages that other records may take.
    std::vector<KeptMessage> takeKeyedMessages();

    /// A job is known by the `since` of the token that waits for it. These have come since the last call.
    std::vector<Serial> takeNewJobs() { return std::exchange(m_newJobs, {}); }
    /// Whether its token still waits for the job.
    bool awaits(Serial job);
    Job describeJob(Serial job);
    /// Does nothing if the job is no longer awaited.
    void finishJob(Serial job, const JobResult& result, Milliseconds time);

    /// Whether it awaits a job, or soon tries one again.
    bool isBusy();
    std::optional<Milliseconds> nextDue();

    /// As it would be stored now. What is new in its history goes along, once.
    StoredRecord takeSnapshot();
    /// Stores it as this program's, beyond the transaction.
    void storeAsHeld(RunStore& store);
    bool isStored() const { return m_isStored; }

    Milliseconds began() const { return m_began; }
    /// As it came in. The cells are there only if they were kept.
    InputRecord input() const { return {.fields = m_fields, .cells = m_cellViews}; }
    void keepCells(const InputRecord& input) { setCells(List(input.cells.begin(), input.cells.end())); }
    /// Where its row belongs in the output, while that is yet to be written.
    std::optional<std::int64_t> place;

    /// What has happened to it since it was started or taken up, unless `recall` has put the rest before that.
    const std::vector<RecordEvent>& history() const { return m_history; }
    void recall(std::vector<RecordEvent> stored);

private:
    friend class Router::LiveWorld;

    struct AwaitedJob {
        TokenId token = none;
        Value inputs;
        Value record;
        Value variables;
    };

    Engine& focus();
    void observe();
    void setCells(Value cells);
    void beginInput(const Value& step);
    void endInput(Value step, const std::string& author = {});
    void beginProcess(const Failure* failure);
    void runToRest();
    void dropIfRunaway();
    void noteJob(TokenId token, const Value& inputs);
    void noteRows(NodeIndex table, const Value& rows);
    AwaitedJob withData(TokenId token, const Value& inputs);
    void adoptAskedJobs();
    Value stepThatEnds(Serial job, const JobResult& result);

    Router& m_router;
    /// While its state is in the engine, this is a spare one.
    State m_state;
    std::int64_t m_row = 0;
    Milliseconds m_began = 0;
    Value m_fields;
    Value m_cells;
    std::vector<std::string_view> m_cellViews;

    std::vector<RecordEvent> m_history;
    std::size_t m_storedEvents = 0;
    bool m_isStored = false;

    /// Asked for since the last rest. Their tokens may have been discarded meanwhile.
    std::vector<AwaitedJob> m_askedJobs;
    std::map<Serial, AwaitedJob> m_jobs;
    std::vector<Serial> m_newJobs;
};

} // namespace sluice
