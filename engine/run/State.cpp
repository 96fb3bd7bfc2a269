#include "engine/run/State.h"

namespace sluice {

Process::Status Process::status() const
{
    const auto has = [this](Token::Status status) { return tokensByStatus[std::size_t(status)] > 0; };
    if (isCancelled)
        return Status::Cancelled;
    if (incidents > 0)
        return Status::Failed;
    if (has(Token::Status::Ready))
        return Status::Running;
    if (has(Token::Status::Waiting) || subscriptions > 0)
        return Status::Waiting;
    if (tokens > 0)
        return Status::Stuck;
    return hadDrop && lastEnd == none ? Status::Dropped : Status::Completed;
}

std::string_view nameOf(Process::Status status)
{
    constexpr std::array<std::string_view, 7> names{"running", "cancelled", "failed",   "waiting",
                                                    "stuck",   "dropped",   "completed"};
    return names[std::size_t(status)];
}

std::vector<const Incident*> State::incidentsByAge() const
{
    std::vector<const Incident*> all;
    all.reserve(incidents.size());
    for (const auto& [key, incident] : incidents)
        all.push_back(&incident);
    std::ranges::sort(all, {}, [](const Incident* incident) { return incident->key.second; });
    return all;
}

const Incident* incidentOf(const State& state, TokenId id)
{
    const auto found = state.incidents.lower_bound({id, 0});
    return found != state.incidents.end() && found->first.first == id ? &found->second : nullptr;
}

void State::clear()
{
    processes.clear();
    contexts.clear();
    tokens.clear();
    stores.clear();
    for (TokenQueue& queue : ready)
        queue.head = queue.entries.size();
    meetings.clear();
    if (!meetingIndex.empty())
        meetingIndex.clear();
    fanOuts.clear();
    subscriptions.clear();
    timers.clear();
    waiters.clear();
    keptMessages.clear();
    incidents.clear();
    for (TeamState& team : teams)
        team = {team.workers};
    jobCounts.clear();
    steerCounts.clear();
    now = 0;
    advancingTo.reset();
    lastSerial = 0;
    rest = 0;
    spawnedProcesses = offshoots = {};
    visits = 0;
    inputs = turns = 0;
}

} // namespace sluice
