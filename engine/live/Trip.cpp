#include "engine/live/Trip.h"

#include "engine/explain/Story.h"
#include "engine/run/Inputs.h"
#include "engine/run/Subscriptions.h"
#include "engine/scenario/Steps.h"

namespace sluice {

Trip::Trip(Router& router) : m_router(router)
{
    m_state.ready.resize(router.program().priorityRanks);
}

Trip::~Trip()
{
    if (m_router.m_world.trip == this)
        m_router.m_world.trip = nullptr;
}

Engine& Trip::focus()
{
    Engine& engine = m_router.m_engine;
    Trip*& current = m_router.m_world.trip;
    if (current == this)
        return engine;
    if (current != nullptr)
        std::swap(engine.state, current->m_state);
    std::swap(engine.state, m_state);
    current = this;
    observe();
    return engine;
}

void Trip::observe()
{
    Engine& engine = m_router.m_engine;
    engine.options.origin = {m_began};
    engine.observer = m_router.m_world.readsDatabases ? &m_router.m_world : nullptr;
    if (narrator() != nullptr)
        engine.observer = narrator();
}

void Trip::beginInput(const Value& step)
{
    focus();
    if (narrator() != nullptr)
        narrator()->beginInput(describeInput(step));
}

void Trip::endInput(Value step, const std::string& author)
{
    m_history.push_back({focus().now().sinceEpoch, author, std::move(step)});
    runToRest();
}

void Trip::runToRest()
{
    Engine& engine = focus();
    engine.runUntilRest();
    const State& state = engine.state;
    if (!state.timers.empty() && state.timers.begin()->first.first <= state.now) {
        m_history.push_back({engine.now().sinceEpoch, {}, Map{{"advance", "PT0S"}}});
        advanceClock(engine, {});
        engine.runUntilRest();
    }
    if (!state.incidents.empty() && narrator() == nullptr)
        dropIfRunaway();
    if (!m_askedJobs.empty())
        adoptAskedJobs();
}

/// Each such record would take hundreds of megabytes in the store, and nobody could mend it there.
void Trip::dropIfRunaway()
{
    constexpr std::size_t mostHaltedTokens = 100'000;
    Engine& engine = focus();
    State& state = engine.state;
    std::size_t size = state.processes.size();
    for (const Process& process : state.processes)
        size += process.heldTokens.size();
    if (size <= mostHaltedTokens)
        return;
    const auto halt = std::ranges::find(state.incidents, Failure::Reach::Halt,
                                        [](const auto& entry) { return entry.second.failure.reach; });
    if (halt == state.incidents.end())
        return;
    const Incident& incident = halt->second;
    const Failure failure(
        incident.failure.code,
        Message::tr("It ran away at '%1'. %2 That is too much to keep, so a restart begins the record "
                    "again, with all its jobs.")
            .arg(labelOf(engine.program, incident.node), incident.failure.message),
        Failure::Reach::Limit);
    const auto kept = std::tuple(state.now, state.lastSerial, state.visits);
    state.clear();
    std::tie(state.now, state.lastSerial, state.visits) = kept;
    m_askedJobs.clear();
    m_jobs.clear();
    beginProcess(&failure);
    m_history.back().step = m_history.back().step.with("ranAway", true);
}

void Trip::beginProcess(const Failure* failure)
{
    Engine& engine = focus();
    const NodeIndex entry = m_router.program().units[m_router.names().mainUnit()].start;
    startProcess(engine, {.entry = entry, .record = m_fields, .stream = m_row});
    if (failure == nullptr)
        return;
    const Map step{{"lost", m_router.names().nameOf(engine.token(0).node)}, {"code", failure->code}};
    m_history.push_back({engine.now().sinceEpoch, {}, step});
    failToken(engine, 0, *failure);
    engine.runUntilRest();
}

void Trip::start(std::int64_t row, const Value& fields, Milliseconds now, const Failure* failure)
{
    focus().state.clear();
    m_row = row;
    m_began = now;
    m_fields = fields;
    m_history.clear();
    m_storedEvents = 0;
    m_isStored = false;
    place.reset();
    observe();
    if (narrator() != nullptr) [[unlikely]]
        beginInput(Map{{"start", fields}});
    beginProcess(failure);
    runToRest();
}

void Trip::moveClock(Milliseconds time)
{
    const Milliseconds passed = time - focus().now().sinceEpoch;
    if (passed <= 0)
        return;
    Map step{{"advance", Duration::textOf(passed)}};
    if (const auto due = nextDue(); due && *due <= time) {
        step.set("late", true);
        beginInput(step);
    }
    jumpClock(focus(), {0, passed});
    endInput(std::move(step));
}

void Trip::perform(const Value& step, const std::string& author)
{
    beginInput(step);
    performStep(focus(), m_router.names(), step);
    endInput(step, author);
}

bool Trip::deliver(const KeptMessage& message, const Message& description, const std::string& author)
{
    Engine& engine = focus();
    if (narrator() != nullptr)
        narrator()->beginInput(description);
    ++engine.state.rest;
    if (!deliverMessage(engine, message))
        return false;
    engine.settle();
    endInput(stepToSend(message), author);
    return true;
}

std::vector<KeptMessage> Trip::takeKeyedMessages()
{
    auto& kept = focus().state.keptMessages;
    if (kept.empty())
        return {};
    std::map<Serial, KeptMessage> byAge;
    for (auto entry = kept.begin(); entry != kept.end();) {
        const auto current = entry++;
        if (const Serial age = std::get<2>(current->first);
            !current->second.key.isNull() && current->second.process == none)
            byAge.emplace(age, std::move(kept.extract(current).mapped()));
    }
    std::vector<KeptMessage> messages;
    messages.reserve(byAge.size());
    for (auto& [age, message] : byAge)
        messages.push_back(std::move(message));
    return messages;
}

void Trip::noteRows(NodeIndex table, const Value& rows)
{
    m_history.push_back({focus().now().sinceEpoch, {}, Map{{"table", m_router.names().nameOf(table)}, {"rows", rows}}});
}

std::optional<Milliseconds> Trip::nextDue()
{
    const State& state = focus().state;
    if (state.timers.empty())
        return std::nullopt;
    return m_began + std::min(state.timers.begin()->first.first, INT64_MAX - m_began);
}

void Trip::recall(std::vector<RecordEvent> stored)
{
    m_history.erase(m_history.begin(), m_history.begin() + std::ptrdiff_t(m_storedEvents));
    m_history.insert(m_history.begin(), stored.begin(), stored.end());
    m_storedEvents = stored.size();
}

} // namespace sluice
