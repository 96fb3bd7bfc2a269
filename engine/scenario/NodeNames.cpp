#include "engine/scenario/NodeNames.h"

namespace sluice {

bool NodeNames::isOwn(NodeIndex node) const
{
    return m_program.units[m_program.nodes[node].unit].workflow == m_program.units[m_main].workflow;
}

std::string NodeNames::nameOf(NodeIndex node) const
{
    const std::string& id = m_program.nodes[node].source->id;
    return isOwn(node) ? id : m_program.units[m_program.nodes[node].unit].workflow->id + "/" + id;
}

std::vector<NodeIndex> NodeNames::find(const std::string& name) const
{
    std::vector<NodeIndex> found;
    for (const Unit& unit : m_program.units) {
        const std::string prefix = unit.workflow->id + "/";
        NodeIndex node = unit.findNode(name);
        if (node == none && name.starts_with(prefix))
            node = unit.findNode(name.substr(prefix.size()));
        if (node != none)
            found.push_back(node);
    }
    if (found.empty())
        throw Error(Message::tr("There is no node '%1'.").arg(name));
    std::ranges::stable_partition(found, [this](NodeIndex node) { return isOwn(node); });
    return found;
}

std::vector<NodeIndex> NodeNames::findInOneWorkflow(const std::string& name) const
{
    std::vector<NodeIndex> found = find(name);
    const auto isElsewhere = [&, first = nameOf(found.front())](NodeIndex node) { return nameOf(node) != first; };
    if (!isOwn(found.front()) && std::ranges::any_of(found, isElsewhere)) {
        const std::vector<UnitIndex> used = m_program.unitsUsedBy(m_main);
        const auto isUnused = [&](NodeIndex node) {
            return !std::ranges::binary_search(used, m_program.nodes[node].unit);
        };
        if (!std::ranges::all_of(found, isUnused))
            std::erase_if(found, isUnused);
        if (nameOf(found.front()) != nameOf(found.back()))
            throw Error(Message::tr("'%1' could be %2 or %3.").arg(name, nameOf(found.front()), nameOf(found.back())));
        return found;
    }
    std::erase_if(found, isElsewhere);
    return found;
}

} // namespace sluice
