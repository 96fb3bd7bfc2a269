#include "engine/batch/RecordReporter.h"

#include "engine/explain/Transcript.h"
#include "engine/live/Standing.h"

namespace sluice {
namespace {

void noteFailure(RunSummary& summary, std::int64_t row, ProcessId process, const Message& trouble)
{
    if (!trouble.isEmpty() && summary.failures.size() < RunSummary::mostExamples)
        summary.failures.push_back(Message::tr("Process %1: %2").arg(processName(row, process), trouble));
}

} // namespace

RecordReporter::RecordReporter(const Program& program, UnitIndex unit, ResultWriter::Layout layout, bool wantsResults)
    : m_program(program), m_writer(program, unit, std::move(layout)), m_wantsResults(wantsResults)
{
    for (const CompiledNode& node : program.nodes) {
        if (node.kind == Kind::Throw && node.as<EventSettings>().correlate)
            m_keyedRefs.insert(node.as<EventSettings>().ref);
    }
}

void RecordReporter::refuse(std::int64_t row, const InputRecord& input, Portion& portion) const
{
    const Message trouble = Message::tr("BadInput on line %1: %2").arg(input.line, input.fault);
    const RecordOutcome outcome{.row = row, .error = trouble.english()};
    ++portion.summary.records;
    ++portion.summary.processes[std::size_t(outcome.status)];
    noteFailure(portion.summary, row, 0, trouble);
    m_writer.append(portion.text, input, outcome, m_program.vocabulary.fields);
    if (m_wantsResults)
        portion.results.push_back({.id = {0, row}, .error = outcome.error, .fields = input.fields});
}

bool RecordReporter::awaitsOthers(const Engine& engine) const
{
    return std::ranges::any_of(engine.state.waiters, [&](const auto& entry) {
        const Subscription& waiter = engine.state.subscriptions[entry.second];
        return waiter.type == Subscription::Type::Message && !waiter.key.isNull() &&
               m_keyedRefs.contains(m_program.nodes[waiter.node].as<EventSettings>().ref);
    });
}

void RecordReporter::conclude(Trip& trip, const InputRecord& input, Portion& portion) const
{
    ++portion.summary.records;
    for (KeptMessage& message : trip.takeKeyedMessages())
        portion.messages.push_back({trip.id(), {}, std::move(message)});
    if (awaitsOthers(trip.engine())) {
        trip.place = std::int64_t(portion.text.size());
        trip.keepCells(input);
    } else {
        report(trip, input, portion);
    }
    if (std::ranges::any_of(trip.engine().state.processes, isOpen, &Process::status))
        portion.records.push_back(trip.takeSnapshot());
    else if (trip.isStored())
        portion.ended.push_back(trip.id().row);
}

void RecordReporter::report(Trip& trip, const InputRecord& input, Portion& portion) const
{
    const Engine& engine = trip.engine();
    const State& state = engine.state;
    const RecordOutcome outcome = outcomeOf(trip);
    RunSummary& summary = portion.summary;
    bool stays = false;
    for (ProcessId id = 0; id < state.processes.size(); ++id) {
        const Process::Status status = state.processes[id].status();
        ++summary.processes[std::size_t(status)];
        stays = stays || isOpen(status);
        if (isOpen(status) && summary.failures.size() < RunSummary::mostExamples)
            noteFailure(summary, outcome.row, id, troubleOf(engine, id));
    }
    summary.stored += stays ? 1 : 0;
    summary.visits += std::int64_t(state.visits);
    for (const auto& [address, message] : state.keptMessages)
        summary.noteUntaken(outcome.row, message);
    if (Narrator* narrator = trip.narrator())
        summary.explanation = transcript(engine, narrator->takeStories(), outcome.row);
    m_writer.append(portion.text, input, outcome, engine.vocabulary.fields);
    if (m_wantsResults)
        portion.results.push_back(resultOf(trip));
}

} // namespace sluice
