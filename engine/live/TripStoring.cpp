#include "engine/live/Standing.h"
#include "engine/live/Trip.h"
#include "engine/store/PackedValues.h"

namespace sluice {

Trip::Trip(Router& router, const StoredRecord& stored) : Trip(router)
{
    m_row = stored.id.row;
    m_began = stored.began;
    m_isStored = true;
    place = stored.place;
    const Value input = unpackText(stored.input);
    m_fields = input["fields"];
    setCells(input["cells"]);

    Engine& engine = focus();
    engine.observer = nullptr;
    router.m_codec.decode(stored.state);
    observe();
    const Value jobs = stored.jobs ? unpackText(*stored.jobs) : Value();
    for (TokenId id = 0; jobs.isMap() && id < engine.state.tokens.size(); ++id) {
        if (const Value* inputs = jobs.members().find(std::to_string(engine.token(id).since)))
            m_jobs.emplace(engine.token(id).since, withData(id, *inputs));
    }
    for (const auto& [since, job] : m_jobs)
        m_newJobs.push_back(since);
}

StoredRecord Trip::takeSnapshot()
{
    const Engine& engine = focus();
    const std::vector<ProcessStanding> processes = standingOf(engine, m_router.names());
    Map input{{"fields", m_fields}};
    if (place && !m_cells.isNull())
        input.set("cells", m_cells);
    StoredRecord stored{.id = id(),
                        .status = std::string(nameOf(gravestStatus(engine.state))),
                        .began = m_began,
                        .due = nextDue(),
                        .place = place,
                        .processes = standingText(processes),
                        .input = packedText(std::move(input)),
                        .state = m_router.m_codec.encode(),
                        .isNew = !std::exchange(m_isStored, true)};
    Map jobs;
    for (const auto& [since, job] : m_jobs) {
        if (engine.isCurrent({job.token, since}))
            jobs.append(std::to_string(since), job.inputs);
    }
    if (!jobs.empty())
        stored.jobs = packedText(std::move(jobs));
    for (const ProcessStanding& process : processes) {
        for (const QueueEntry& entry : process.entries) {
            if (entry.kind == QueueEntry::Kind::Message || entry.kind == QueueEntry::Kind::Signal)
                stored.waits.emplace(entry.code, entry.key);
        }
    }
    stored.newEvents.assign(m_history.begin() + std::ptrdiff_t(std::exchange(m_storedEvents, m_history.size())),
                            m_history.end());
    return stored;
}

void Trip::storeAsHeld(RunStore& store)
{
    StoredRecord stored = takeSnapshot();
    stored.holder = store.holder();
    saveRecord(store, stored);
}

void Trip::setCells(Value cells)
{
    m_cells = std::move(cells);
    m_cellViews.clear();
    std::ranges::transform(m_cells.items(), std::back_inserter(m_cellViews), &Value::text);
}

} // namespace sluice
