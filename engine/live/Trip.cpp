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
    if (!m_askedJobs.empty())
        adoptAskedJobs();
}

void Trip::start(std::int64_t row, const Value& fields, Milliseconds now, const Failure* failure)
{
    Engine& engine = focus();
    engine.state.clear();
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
    const NodeIndex entry = m_router.program().units[m_router.names().mainUnit()].start;
    startProcess(engine, {.entry = entry, .record = fields, .stream = row});
    if (failure != nullptr) {
        m_history.push_back(
            {now, {}, Map{{"lost", m_router.names().nameOf(engine.token(0).node)}, {"code", failure->code}}});
        failToken(engine, 0, *failure);
    }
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
