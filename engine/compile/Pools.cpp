#include "engine/compile/UnitBuilder.h"
#include "model/project/Collaboration.h"

#include <set>

namespace sluice {
namespace {

NodeIndex nodeAt(const Program& program, const Value& collaboration, const Value& end)
{
    const Endpoint endpoint = Endpoint::parse(collaboration, end.text());
    const UnitIndex unit = program.findUnit(endpoint.workflow);
    return unit == none ? none : program.units[unit].findNode(endpoint.id);
}

bool takesMessages(const CompiledNode& node)
{
    return (node.kind == Kind::Start || node.kind == Kind::Catch || node.kind == Kind::Boundary) &&
           (node.as<EventSettings>().type == EventSettings::Type::Message ||
            (node.kind == Kind::Start && node.parent == none));
}

void linkMessageFlows(Program& program, const Value& collaboration)
{
    for (const Value& flow : collaboration["messageFlows"].items()) {
        const NodeIndex from = nodeAt(program, collaboration, flow["from"]);
        const NodeIndex to = nodeAt(program, collaboration, flow["to"]);
        if (from == none)
            continue;
        program.nodes[from].hasMessageFlows = true;
        if (to != none && takesMessages(program.nodes[to])) {
            program.nodes[from].recipients.push_back(to);
            program.nodes[to].awaitsPool = true;
        }
    }
}

NodeIndex ownBeginning(const Program& program, const Unit& unit)
{
    for (NodeIndex index = unit.firstNode; index < unit.endNode; ++index) {
        const CompiledNode& node = program.nodes[index];
        if (node.kind == Kind::Start && node.parent == none && !node.awaitsPool)
            return index;
    }
    return none;
}

/// The workflows that take part in a run: those that can begin, and that no other among them calls.
std::vector<UnitIndex> poolsOf(const Program& program, const Value& collaboration)
{
    std::vector<UnitIndex> pools;
    std::set<UnitIndex> called;
    for (const Value& id : collaboration["workflows"].items()) {
        const UnitIndex index = program.findUnit(id.text());
        if (index == none || program.units[index].start == none || std::ranges::count(pools, index) > 0)
            continue;
        pools.push_back(index);
        for (NodeIndex node = program.units[index].firstNode; node < program.units[index].endNode; ++node) {
            if (program.nodes[node].kind == Kind::Connector)
                called.insert(program.nodes[node].as<ConnectorSettings>().untagged.unit);
        }
    }
    std::erase_if(pools, [&](UnitIndex unit) { return called.contains(unit); });
    return pools;
}

} // namespace

void linkPools(Program& program)
{
    for (const Value& collaboration : program.workspace.project()["collaborations"].items()) {
        linkMessageFlows(program, collaboration);
        const std::vector<UnitIndex> pools = poolsOf(program, collaboration);
        for (const UnitIndex index : pools) {
            Unit& unit = program.units[index];
            unit.poolStart = ownBeginning(program, unit);
            std::ranges::remove_copy(pools, std::back_inserter(unit.partners), index);
        }
    }
}

} // namespace sluice
