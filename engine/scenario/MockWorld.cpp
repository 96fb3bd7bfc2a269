#include "engine/scenario/MockWorld.h"

#include "engine/data/Failure.h"
#include "engine/expression/Operations.h"
#include "engine/scenario/Shape.h"
#include "model/value/Conversion.h"

namespace sluice {
namespace {

Schedule scheduleOf(const NodeNames& names, const Value& scenario)
{
    Schedule schedule;
    for (const Value& row : typedMember(scenario, "schedule", Value::Type::List).items()) {
        std::vector<Turn>& turns = schedule.emplace_back();
        for (const Value& entry : itemsOf(row)) {
            const Value turn = entry.isText() ? Value(Map{{"at", entry}}) : entry;
            allowKeys(turn, {"at", "nth"});
            turns.push_back({names.find(typedMember(turn, "at", Value::Type::Text).text()),
                             countMember(turn, "nth", 1).value_or(1) - 1});
        }
    }
    return schedule;
}

} // namespace

bool canBeMocked(const CompiledNode& node)
{
    return node.isJob() || node.kind == Kind::Table;
}

MockWorld::MockWorld(const Program& program, const NodeNames& names, const Value& scenario) : World(program)
{
    for (const auto& [name, mocks] : typedMember(scenario, "mocks", Value::Type::Map).members()) {
        std::vector<NodeIndex> nodes = names.findInOneWorkflow(name);
        std::erase_if(nodes, [&](NodeIndex node) { return !canBeMocked(program.nodes[node]); });
        if (nodes.empty())
            throw Error(Message::tr("'%1' is not a job or a table, so it cannot be mocked.").arg(name));
        for (const NodeIndex node : nodes)
            addMocks(node, mocks);
    }
    const Value& force = typedMember(scenario, "force", Value::Type::Map);
    for (const auto& [name, visits] : force.members())
        addForce(names.findInOneWorkflow(name), typedMember(force, name, Value::Type::List));
    setSchedule(scheduleOf(names, scenario));
}

void MockWorld::addMocks(NodeIndex node, const Value& mocks)
{
    for (const Value& mock : itemsOf(mocks)) {
        if (program().nodes[node].kind == Kind::Table)
            allowKeys(mock, {"rows"});
        else
            allowKeys(mock, {"outputs", "fail", "message", "times", "wait"});
        typedMember(mock, "rows", Value::Type::List);
        typedMember(mock, "outputs", Value::Type::Map);
        typedMember(mock, "wait", Value::Type::Boolean);
        countMember(mock, "times", 0);
        m_mocks[node].push_back(mock);
    }
}

void MockWorld::addForce(const std::vector<NodeIndex>& versions, const Value& visits)
{
    for (const NodeIndex node : versions)
        steer(node);
    for (const Value& visit : visits.items()) {
        if (visit.isMap()) {
            allowKeys(visit, {"fail"});
            for (const NodeIndex node : versions)
                m_forced[node].push_back({.failure = typedMember(visit, "fail", Value::Type::Text).text()});
            continue;
        }
        bool fitsOne = false;
        for (const NodeIndex node : versions) {
            const std::vector<FlowIndex>& exits = program().nodes[node].exits;
            std::vector<FlowIndex> flows;
            for (const Value& id : itemsOf(visit)) {
                const auto exit = std::ranges::find(exits, id.text(),
                                                    [&](FlowIndex flow) { return program().flows[flow].source->id; });
                if (exit != exits.end())
                    flows.push_back(*exit);
            }
            const bool fits = flows.size() == itemsOf(visit).size();
            fitsOne = fitsOne || fits;
            m_forced[node].push_back({fits && !visit.isNull() ? std::optional(flows) : std::nullopt});
        }
        if (!fitsOne)
            throw Error(Message::tr("%1 are not all flows that leave '%2'.")
                            .arg(describeValue(visit), program().nodes[versions[0]].source->id));
    }
}

JobResult MockWorld::perform(NodeIndex job, std::uint64_t occurrence, const Value& /*inputs*/)
{
    const auto mocks = m_mocks.find(job);
    if (mocks == m_mocks.end())
        return {};
    const Value& mock = mocks->second[std::min<std::size_t>(occurrence, mocks->second.size() - 1)];
    const bool fails = !mock["fail"].isNull() && mock["fail"] != Value(false) &&
                       occurrence < countMember(mock, "times", 0).value_or(UINT64_MAX);
    if (fails)
        return {JobResult::Outcome::Failed, mock["outputs"].members(), mock["fail"].text(), toText(mock["message"])};
    return {mock["wait"].isTrue() ? JobResult::Outcome::Pending : JobResult::Outcome::Done, mock["outputs"].members()};
}

std::optional<std::vector<FlowIndex>> MockWorld::forcedExits(NodeIndex node, std::uint64_t occurrence)
{
    const std::vector<Forced>& visits = m_forced[node];
    if (occurrence >= visits.size())
        return std::nullopt;
    if (!visits[occurrence].failure.empty())
        throw Failure(visits[occurrence].failure, Message::tr("The scenario makes it fail."));
    return visits[occurrence].exits;
}

Value MockWorld::rowsOf(NodeIndex table)
{
    const auto mocks = m_mocks.find(table);
    return mocks == m_mocks.end() ? World::rowsOf(table) : mocks->second.front()["rows"];
}

} // namespace sluice
