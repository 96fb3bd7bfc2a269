#include "engine/program/Program.h"

#include "model/value/Conversion.h"

#include "model/project/Collaboration.h"
#include <set>

namespace sluice {
namespace {

/// The tag that a call runs under: none (empty), a known one, or one that only the data decides (nothing).
using KnownTag = std::optional<std::string>;

KnownTag tagBelow(const ConnectorSettings& connector, const KnownTag& inherited)
{
    const Row* row = tagRowOf(connector);
    if (row == nullptr)
        return inherited;
    if (row->value.code != Expression::Code::Constant)
        return std::nullopt;
    return row->value.value.isNull() ? inherited : toText(row->value.value);
}

} // namespace

const Graph& Unit::graph() const
{
    return version != nullptr ? static_cast<const Graph&>(*version) : *workflow;
}

NodeIndex Unit::findNode(std::string_view id) const
{
    const NodeIndex index = firstNode + NodeIndex(graph().nodes.positionOf(id));
    return index < endNode ? index : none;
}

UnitIndex unitNamed(const Program& program, std::string_view workflow)
{
    const Collection<Workflow>& workflows = program.workspace.project().workflows;
    if (workflows.empty())
        throw Error(Message::tr("The project has no workflow."));
    const auto usual = std::ranges::find_if(workflows, [&](const Workflow& candidate) {
        return !candidate.nodes.empty() || collaborationOf(program.workspace.project(), candidate.id).isNull();
    });
    const UnitIndex unit = program.findUnit(!workflow.empty()          ? workflow
                                            : usual != workflows.end() ? usual->id
                                                                       : workflows[0].id);
    if (unit == none)
        throw Error(Message::tr("There is no workflow '%1'.").arg(workflow));
    return unit;
}

UnitIndex runnableUnit(const Program& program, std::string_view workflow)
{
    const UnitIndex unit = unitNamed(program, workflow);
    if (const std::vector<Finding> refusals = program.refusals(unit); !refusals.empty())
        throw Error(Message::tr("The workflow cannot run: %1").arg(refusals.front().message));
    if (program.units[unit].start == none)
        throw Error(Message::tr("The workflow cannot run: %1").arg(Message::tr("The workflow has no start event.")));
    return unit;
}

const Row* tagRowOf(const ConnectorSettings& connector)
{
    const auto found = std::find_if(connector.map.rbegin(), connector.map.rend(), [](const Row& row) {
        return row.target == Row::Target::Property && row.name == properties::tagName;
    });
    return found == connector.map.rend() ? nullptr : &*found;
}

UnitIndex Program::findUnit(std::string_view workflow) const
{
    // Versions stand between the working copies, so a unit is never before its workflow's own place.
    const Collection<Workflow>& workflows = workspace.project().workflows;
    const std::size_t place = workflows.positionOf(workflow);
    if (place == workflows.size())
        return none;
    const auto found = std::ranges::find(std::span(units).subspan(place), &workflows[place], &Unit::workflow);
    return UnitIndex(std::to_address(found) - units.data());
}

std::vector<UnitIndex> Program::unitsUsedBy(UnitIndex unit) const
{
    std::set<std::pair<UnitIndex, KnownTag>> seen{{unit, ""}};
    std::vector pending(seen.begin(), seen.end());
    std::set<UnitIndex> used;
    const auto reach = [&](UnitIndex callee, const KnownTag& tag) {
        if (callee != none && seen.emplace(callee, tag).second)
            pending.emplace_back(callee, tag);
    };
    for (const UnitIndex partner : units[unit].partners)
        reach(partner, "");
    while (!pending.empty()) {
        const auto [caller, inherited] = pending.back();
        pending.pop_back();
        used.insert(caller);
        for (NodeIndex node = units[caller].firstNode; node < units[caller].endNode; ++node) {
            if (nodes[node].kind != Kind::Connector)
                continue;
            const auto& connector = nodes[node].as<ConnectorSettings>();
            const KnownTag tag = tagBelow(connector, inherited);
            if (!tag || tag->empty())
                reach(connector.untagged.unit, "");
            for (const auto& [name, target] : connector.tagged) {
                if (!tag || tag == name)
                    reach(target.unit, name);
            }
        }
    }
    return {used.begin(), used.end()};
}

std::vector<Finding> Program::refusals(UnitIndex unit) const
{
    std::vector<Finding> all = sharedFindings;
    // Following the calls for each of many workflows is slow, and mostly there is nothing to find.
    if (std::ranges::all_of(units, [](const Unit& any) { return any.findings.empty(); }))
        return all;
    for (const UnitIndex used : unitsUsedBy(unit))
        all.insert(all.end(), units[used].findings.begin(), units[used].findings.end());
    return all;
}

} // namespace sluice
