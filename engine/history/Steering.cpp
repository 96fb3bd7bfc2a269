#include "engine/history/Steering.h"

#include "engine/expression/Operations.h"

namespace sluice {
namespace {

std::size_t countOf(const std::map<NodeIndex, std::uint64_t>& counts, NodeIndex node)
{
    const auto found = counts.find(node);
    return found == counts.end() ? 0 : found->second;
}

/// The key under which `mocks` or `force` names this node, in whichever spelling; or else the one to give it.
std::string keyFor(const Session& session, const Value& table, NodeIndex node)
{
    for (const auto& [name, value] : table.members()) {
        if (std::ranges::count(session.names().findInOneWorkflow(name), node) > 0)
            return name;
    }
    return session.names().nameOf(node);
}

} // namespace

bool canBeForced(const CompiledNode& node)
{
    return node.exits.size() > 1 && node.kind != Kind::Event && node.kind != Kind::Parallel;
}

Value settingsForcing(const Session& session, NodeIndex node, const std::vector<FlowIndex>& flows)
{
    const Value& force = session.settings()["force"];
    const std::string key = keyFor(session, force, node);
    List visits = force[key].items();
    const auto settingsWith = [&] { return session.settings().with("force", force.with(key, visits)); };
    // The engine counts only the visits of nodes that are steered.
    const std::size_t past =
        countOf(session.replayedWith(session.program(), settingsWith()).session->engine().state.steerCounts, node);
    List ids;
    for (const FlowIndex flow : flows)
        ids.emplace_back(session.program()->flows[flow].source->id);
    visits.resize(std::max(visits.size(), past + 1));
    visits[past] = std::move(ids);
    return settingsWith();
}

Value settingsMockingNextJob(const Session& session, NodeIndex node, const Value& mock)
{
    const Value& mocks = session.settings()["mocks"];
    const std::string key = keyFor(session, mocks, node);
    const auto given = itemsOf(mocks[key]);
    List list(given.begin(), given.end());
    const std::size_t past = countOf(session.engine().state.jobCounts, node);
    const Value rest = list.empty() ? Value(Map()) : list.back();
    list.resize(std::max(list.size(), past + 2), rest);
    list[past] = mock;
    return session.settings().with("mocks", mocks.with(key, std::move(list)));
}

} // namespace sluice
