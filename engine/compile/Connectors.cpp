#include "engine/compile/UnitBuilder.h"

#include "model/value/Conversion.h"
#include <set>

namespace sluice {
namespace {

class Linker {
public:
    Linker(std::vector<UnitBuilder>& builders, const std::vector<Paths>& paths)
        : m_builders(builders), m_paths(paths), m_program(builders.front().program)
    {
        for (UnitIndex unit = 0; unit < m_program.units.size(); ++unit)
            m_unitsOf[m_program.units[unit].workflow].push_back(unit);
    }

    void link()
    {
        std::set<UnitIndex> withGenericGateways;
        for (NodeIndex index = 0; index < m_program.nodes.size(); ++index) {
            const CompiledNode& node = m_program.nodes[index];
            if (node.kind == Kind::Connector)
                linkConnector(m_builders[node.unit], index);
            else if (node.kind == Kind::Start)
                m_entries.insert(index);
            else if (node.kind == Kind::Generic)
                withGenericGateways.insert(node.unit);
        }
        for (const UnitIndex unit : withGenericGateways) {
            const Unit& nodes = m_program.units[unit];
            findPartners(m_builders[unit], m_paths[unit],
                         {m_entries.lower_bound(nodes.firstNode), m_entries.lower_bound(nodes.endNode)});
        }
    }

private:
    Message whyUnknown(const std::string& id) const
    {
        if (id.empty())
            return Message::tr("It calls no workflow yet.");
        for (const Workspace::Member& member : m_program.workspace.members()) {
            if (!member.fault.isEmpty())
                return Message::tr("There is no workflow '%1'. A library is missing: %2").arg(id, member.fault);
        }
        return Message::tr("There is no workflow '%1'.").arg(id);
    }

    void linkConnector(UnitBuilder& builder, NodeIndex index)
    {
        const std::string& id = builder.source(index)["workflow"].text();
        const auto found = m_program.workspace.findWorkflow(id, builder.unit().member);
        if (!found) {
            if (m_program.nodes[index].isUnsupported)
                return;
            builder.report("unknown-workflow", whyUnknown(id), {index});
            if (id.empty())
                builder.unit().findings.back().fixes = {
                    {Fix::Type::AddCallee, Message::tr("Create its workflow"), builder.source(index).id}};
            return;
        }
        auto& connector = m_program.nodes[index].as<ConnectorSettings>();
        const std::vector<UnitIndex>& units = m_unitsOf[found->workflow];
        const auto number = [&](UnitIndex unit) {
            const Version* version = m_program.units[unit].version;
            return version != nullptr ? std::optional(version->number()) : std::nullopt;
        };
        // The working copy comes first, and counts as older than any version.
        connector.untagged = targetIn(found->member == 0 ? units.front() : std::ranges::max(units, {}, number), index);
        for (const UnitIndex unit : std::span(units).subspan(1)) {
            for (const Value& tag : m_program.units[unit].version->keys["tags"].items())
                connector.tagged.emplace_back(tag.text(), targetIn(unit, index));
        }
        const Row* tagRow = tagRowOf(connector);
        const bool isFixed = tagRow != nullptr && tagRow->value.code == Expression::Code::Constant;
        const std::string fixedTag = isFixed ? toText(tagRow->value.value) : "";
        if (fixedTag.empty())
            checkTarget(builder, index, connector.untagged);
        for (const auto& [tag, target] : connector.tagged) {
            if (tagRow != nullptr && (!isFixed || tag == fixedTag))
                checkTarget(builder, index, target);
        }
    }

    ConnectorSettings::Target targetIn(UnitIndex unit, NodeIndex connector)
    {
        const std::string& module = (*m_program.nodes[connector].source)["module"].text();
        const NodeIndex entry = module.empty() ? m_program.units[unit].start : m_program.units[unit].findNode(module);
        if (entry == none)
            return {unit, none};
        const CompiledNode& node = m_program.nodes[entry];
        if (node.parent != none || node.kind == Kind::Boundary || node.kind == Kind::Table || node.kind == Kind::Join)
            return {unit, none};
        m_entries.insert(entry);
        return {unit, entry};
    }

    void checkTarget(UnitBuilder& builder, NodeIndex connector, ConnectorSettings::Target target)
    {
        const std::string& callee = m_program.units[target.unit].workflow->label();
        const std::string& module = builder.source(connector)["module"].text();
        if (target.entry == none) {
            if (!module.empty())
                builder.report("bad-value",
                               Message::tr("'%1' has no node '%2' at which a call can begin.").arg(callee, module),
                               {connector});
            return;
        }
        if (m_program.units[target.unit].workflow->keys["implicitEnds"].isTrue())
            return;
        const auto [known, isNew] = m_deadEnds.emplace(target.entry, none);
        if (isNew)
            known->second = findDeadEnd(target);
        if (known->second != none)
            builder.report("no-well-defined-end",
                           Message::tr("'%1' has no well-defined end: no path leads from '%2' to an end event.")
                               .arg(callee, builder.source(known->second).label()),
                           {connector});
    }

    /// The last node that can be reached and has no path to an end event. A scope counts as one node.
    NodeIndex findDeadEnd(ConnectorSettings::Target target) const
    {
        const Unit& unit = m_program.units[target.unit];
        const Paths& paths = m_paths[target.unit];
        std::vector<NodeIndex> ends;
        for (NodeIndex node = unit.firstNode; node < unit.endNode; ++node) {
            if (m_program.nodes[node].kind == Kind::End)
                ends.push_back(node);
        }
        const std::vector<bool> ending = paths.leadingTo(ends);
        const std::vector<bool> reached = paths.reachableFrom({target.entry});
        for (NodeIndex node = unit.endNode; node-- > unit.firstNode;) {
            if (reached[node - unit.firstNode] && !ending[node - unit.firstNode])
                return node;
        }
        return none;
    }

    std::vector<UnitBuilder>& m_builders;
    const std::vector<Paths>& m_paths;
    Program& m_program;
    std::map<const Workflow*, std::vector<UnitIndex>> m_unitsOf;
    std::set<NodeIndex> m_entries;
    std::map<NodeIndex, NodeIndex> m_deadEnds;
};

} // namespace

void linkConnectors(std::vector<UnitBuilder>& builders, const std::vector<Paths>& paths)
{
    if (!builders.empty())
        Linker(builders, paths).link();
}

} // namespace sluice
