#include "engine/batch/Batch.h"

#include "engine/explain/Transcript.h"
#include "engine/run/Inputs.h"
#include "engine/run/Subscriptions.h"
#include "model/base/Text.h"
#include "model/value/Conversion.h"

namespace sluice {
namespace {

constexpr std::size_t mostExamples = 5;

/// What the `_error` column says of a process.
Message troubleOf(const Engine& engine, ProcessId process)
{
    const State& state = engine.state;
    for (const Incident* incident : state.incidentsByAge()) {
        if (incident->process == process)
            return describeIncident(engine.program, *incident);
    }
    for (TokenId id = 0; id < state.tokens.size(); ++id) {
        const Token& token = state.tokens[id];
        if (token.status == Token::Status::Parked && token.meeting != none &&
            state.contexts[token.context].process == process)
            return Message::tr("Stuck at '%1'.").arg(labelOf(engine.program, token.node));
    }
    return {};
}

} // namespace

RecordHints recordHints(const Program& program)
{
    RecordHints hints;
    const Names& fields = program.vocabulary.fields;
    for (Slot slot = 0; slot < fields.size(); ++slot) {
        if (!fields.isHidden(slot))
            hints.names.push_back(fields[slot]);
        if (const auto type = program.typeOf(slot))
            hints.types.emplace(fields[slot], *type);
    }
    return hints;
}

namespace {

Message whyOnlyForDebugging(const Program& program, const std::vector<UnitIndex>& units)
{
    std::vector<std::string> idle;
    for (const UnitIndex used : units) {
        const Unit& unit = program.units[used];
        if (const auto caveat = std::ranges::find(unit.caveats, "unsupported", &Finding::code);
            caveat != unit.caveats.end())
            return Message::tr("%1 Use 'sluice test' or the debugger.").arg(caveat->message);
        for (NodeIndex node = unit.firstNode; node < unit.endNode; ++node) {
            if (program.nodes[node].kind == Kind::Task && program.nodes[node].isJob())
                idle.push_back("'" + program.nodes[node].source->label() + "'");
        }
    }
    if (idle.empty())
        return {};
    return Message::tr("These tasks have not been given work, so they can only be mocked: %1. Give each something to "
                       "write, or make it a command or HTTP task.")
        .arg(joined(idle, ", "));
}

} // namespace

Message whyNotRunnable(const Program& program, UnitIndex unit)
{
    std::vector<UnitIndex> units = program.unitsUsedBy(unit);
    for (const NodeIndex start : program.triggeredStarts) {
        if (program.nodes[start].as<EventSettings>().type == EventSettings::Type::Signal)
            std::ranges::copy(program.unitsUsedBy(program.nodes[start].unit), std::back_inserter(units));
    }
    if (Message reason = whyOnlyForDebugging(program, units); !reason.isEmpty())
        return reason;
    for (const UnitIndex used : units) {
        for (const Node& node : program.units[used].graph().nodes) {
            const bool readsDatabase = node.kind == Kind::Table && !node["connection"].text().empty();
            if (describe(node.kind).isJob || readsDatabase)
                return Message::tr("'%1' in '%2' acts on the outside world (%3), which this version only mocks. "
                                   "Use 'sluice test' or the debugger.")
                    .arg(node.label(), program.units[used].workflow->label(), describe(node.kind).name);
        }
    }
    return {};
}

JobResult Batch::JoblessWorld::perform(NodeIndex /*job*/, std::uint64_t /*occurrence*/, const Value& /*inputs*/)
{
    return {.outcome = JobResult::Outcome::Failed, .message = "Jobs do not run in this version."};
}

Batch::Batch(const Program& program, UnitIndex unit, RunOptions options, ResultWriter::Layout layout, Sink sink)
    : m_world(program), m_engine(program, m_world, options), m_entry(program.units[unit].start),
      m_writer(program, unit, std::move(layout)), m_sink(std::move(sink))
{
    m_writer.begin(m_output);
    for (const CompiledNode& node : program.nodes) {
        if (node.kind == Kind::Throw && node.as<EventSettings>().correlate)
            m_keyedRefs.insert(node.as<EventSettings>().ref);
    }
}

void Batch::narrateIf(std::uint64_t row, const Message& input)
{
    m_engine.observer = row == m_explainedRow ? &m_narrator : nullptr;
    if (m_engine.observer != nullptr)
        m_narrator.beginInput(input);
}

void Batch::runToRest()
{
    // Timers that are due already fire; later ones leave the record waiting.
    m_engine.state.advancingTo = m_engine.state.now;
    m_engine.runUntilRest();
}

void Batch::route(const InputRecord& input)
{
    const std::uint64_t row = ++m_summary.records;
    State& state = m_engine.state;
    state.clear();
    if (input.fault.isEmpty()) {
        narrateIf(row, Message::tr("A record came in"));
        startProcess(m_engine, {.entry = m_entry, .record = input.fields, .stream = row});
        runToRest();
        collectMessages(row);
    }
    const bool awaitsOthers = std::ranges::any_of(state.waiters, [&](const auto& entry) {
        const Subscription& waiter = state.subscriptions[entry.second];
        return !waiter.key.isNull() &&
               m_keyedRefs.contains(m_engine.program.nodes[waiter.node].as<EventSettings>().ref);
    });
    if (awaitsOthers)
        m_held.push_back({row, input.kept(), state});
    else
        conclude(output(), row, input);
    constexpr std::size_t bufferBytes = 1U << 16U;
    if (m_output.size() > bufferBytes) {
        m_sink(m_output);
        m_output.clear();
    }
}

void Batch::collectMessages(std::uint64_t row)
{
    auto& kept = m_engine.state.keptMessages;
    std::map<Serial, KeptMessage> keyed;
    for (auto entry = kept.begin(); entry != kept.end();) {
        const auto current = entry++;
        if (!current->second.key.isNull())
            keyed.emplace(std::get<2>(current->first), std::move(kept.extract(current).mapped()));
    }
    for (auto& [age, message] : keyed)
        m_posted.emplace_back(row, std::move(message));
}

void Batch::conclude(std::string& out, std::uint64_t row, const InputRecord& input)
{
    const State& state = m_engine.state;
    RecordOutcome outcome{row};
    const auto note = [&](Process::Status status, ProcessId process, const Message& trouble) {
        ++m_summary.statuses[status];
        if (trouble.isEmpty())
            return;
        if (process == 0)
            outcome.error = trouble.english();
        const std::string id = std::to_string(row) + (process == 0 ? "" : "." + std::to_string(process));
        if (m_summary.failures.size() < mostExamples)
            m_summary.failures.push_back(Message::tr("Process %1: %2").arg(id, trouble));
    };
    if (!input.fault.isEmpty())
        note(Process::Status::Failed, 0, Message::tr("BadInput on line %1: %2").arg(input.line, input.fault));
    for (ProcessId id = 0; id < state.processes.size(); ++id) {
        const Process& process = state.processes[id];
        const Process::Status status = process.status();
        const bool isTroubled = status == Process::Status::Failed || status == Process::Status::Stuck;
        const bool isTold = id == 0 || m_summary.failures.size() < mostExamples;
        note(status, id, isTroubled && isTold ? troubleOf(m_engine, id) : Message());
        if (id > 0)
            continue;
        outcome.status = status;
        outcome.record = &state.stores[process.record];
        if (process.lastEnd != none)
            outcome.end = m_engine.program.nodes[process.lastEnd].source->id;
    }
    for (const auto& [address, message] : state.keptMessages)
        noteUntaken(row, message);
    if (row == m_explainedRow)
        m_summary.explanation = input.fault.isEmpty() ? transcript(m_engine, m_narrator.takeStories(), row)
                                                      : std::vector{Message::verbatim(outcome.error)};
    m_summary.visits += state.visits;
    m_writer.append(out, input, outcome, m_engine.vocabulary.fields);
}

void Batch::noteUntaken(std::uint64_t row, const KeptMessage& message)
{
    if (++m_summary.untakenCount > mostExamples)
        return;
    const Message text = message.key.isNull() ? Message::tr("'%1' from process %2")
                                              : Message::tr("'%1' from process %2, with the key %3");
    m_summary.untakenMessages.push_back(text.arg(message.ref, row, describeValue(message.key)));
}

void Batch::deliverMessages()
{
    // Both sides are found by channel, so a message is tried only on the records that may want it, in row order.
    std::map<std::size_t, std::set<std::size_t>> waitingOn;
    std::multimap<std::size_t, std::pair<std::uint64_t, KeptMessage>> undelivered;
    const auto listWaits = [&](std::size_t held) {
        for (const auto& [address, subscription] : m_held[held].state.waiters) {
            const std::size_t channel = std::get<0>(address);
            waitingOn[channel].insert(held);
            if (const auto earlier = undelivered.lower_bound(channel); earlier != undelivered.upper_bound(channel))
                m_posted.push_front(std::move(undelivered.extract(earlier).mapped()));
        }
    };
    for (std::size_t held = 0; held < m_held.size(); ++held)
        listWaits(held);
    while (!m_posted.empty()) {
        auto posted = std::move(m_posted.front());
        m_posted.pop_front();
        const std::size_t channel = channelOf(posted.second);
        std::set<std::size_t>& candidates = waitingOn[channel];
        std::optional<std::size_t> taker;
        for (auto next = candidates.begin(); !taker && next != candidates.end();) {
            HeldRecord& held = m_held[*next];
            std::swap(m_engine.state, held.state);
            narrateIf(held.row,
                      Message::tr("The message '%1' came from record %2").arg(posted.second.ref, posted.first));
            if (deliverMessage(m_engine, posted.second)) {
                taker = *next;
                m_engine.settle();
                runToRest();
                collectMessages(held.row);
            }
            std::swap(m_engine.state, held.state);
            const auto waiter = held.state.waiters.lower_bound({channel, 0, 0});
            const bool stillWaits = waiter != held.state.waiters.end() && std::get<0>(waiter->first) == channel;
            next = stillWaits ? std::next(next) : candidates.erase(next);
        }
        if (taker)
            listWaits(*taker);
        else
            undelivered.emplace(channel, std::move(posted));
    }
    std::multimap<std::uint64_t, const KeptMessage*> byRow;
    for (const auto& [channel, posted] : undelivered)
        byRow.emplace(posted.first, &posted.second);
    for (const auto& [row, message] : byRow)
        noteUntaken(row, *message);
}

BatchSummary Batch::finish()
{
    deliverMessages();
    for (; !m_held.empty(); m_held.pop_front()) {
        HeldRecord& held = m_held.front();
        m_engine.state = std::move(held.state);
        conclude(m_output, held.row, held.input);
        m_sink(m_output += held.resultsAfter);
        m_output.clear();
    }
    m_writer.end(m_output, m_summary.records == 0);
    m_sink(m_output);
    return m_summary;
}

} // namespace sluice
