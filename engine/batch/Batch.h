#pragma once

#include "engine/batch/ResultWriter.h"
#include "engine/explain/Narrator.h"

#include <deque>

namespace sluice {

struct BatchSummary {
    std::uint64_t records = 0;
    std::uint64_t visits = 0;
    /// Of all processes, those that connectors started included.
    std::map<Process::Status, std::uint64_t> statuses;
    /// The first few failures, and the first few messages that nobody took.
    std::vector<Message> failures;
    std::vector<Message> untakenMessages;
    std::uint64_t untakenCount = 0;
    /// The lines that tell the path of the record to be explained.
    std::vector<Message> explanation;
};

/// What `sluice run` reads a project's input by.
RecordHints recordHints(const Program& program);
/// Why the workflow cannot run outside a test, though it is valid; empty if it can.
Message whyNotRunnable(const Program& program, UnitIndex unit);

/// Routes records one by one, each on its own, and writes the results in their order.
class Batch {
public:
    using Sink = std::function<void(std::string_view)>;

    Batch(const Program& program, UnitIndex unit, RunOptions options, ResultWriter::Layout layout, Sink sink);

    /// Has the summary tell this record's path, from 1. Call it before that record is routed.
    void explain(std::uint64_t row) { m_explainedRow = row; }
    void route(const InputRecord& input);
    BatchSummary finish();

private:
    /// No job runs here: `whyNotRunnable` keeps out the workflows that have one.
    class JoblessWorld : public World {
    public:
        using World::World;
        JobResult perform(NodeIndex job, std::uint64_t occurrence, const Value& inputs) override;
    };

    /// A record that waits for a message from another, and the finished results that follow it.
    struct HeldRecord {
        std::uint64_t row;
        InputRecord input;
        State state;
        std::string resultsAfter;
    };

    void narrateIf(std::uint64_t row, const Message& input);
    void runToRest();
    void collectMessages(std::uint64_t row);
    void conclude(std::string& out, std::uint64_t row, const InputRecord& input);
    void deliverMessages();
    void noteUntaken(std::uint64_t row, const KeptMessage& message);
    std::string& output() { return m_held.empty() ? m_output : m_held.back().resultsAfter; }

    JoblessWorld m_world;
    Engine m_engine;
    Narrator m_narrator{m_engine};
    std::uint64_t m_explainedRow = 0;
    NodeIndex m_entry;
    ResultWriter m_writer;
    Sink m_sink;
    std::string m_output;
    BatchSummary m_summary;
    /// The messages that a node throws with a key, which are the ones that can reach another record.
    std::set<std::string> m_keyedRefs;
    std::deque<HeldRecord> m_held;
    std::deque<std::pair<std::uint64_t, KeptMessage>> m_posted;
};

} // namespace sluice
