#include "engine/check/search/Repeats.h"

namespace sluice {

Repeats::Repeats(const Terrain& terrain, const Reduction& reduction, Index most)
    : m_terrain(terrain), m_program(terrain.program), m_most(most)
{
    std::vector<Index> pending;
    bool hasRepeats = terrain.hasTalk();
    for (NodeIndex index = 0; index < m_program.nodes.size(); ++index) {
        const CompiledNode& node = m_program.nodes[index];
        if (!reduction.isKept(index))
            continue;
        hasRepeats = hasRepeats || (eventAt(node) != nullptr && !eventAt(node)->isInterrupting);
        // Outside a loop, an inclusive join waits only for tokens that will come.
        if (terrain.joins(index) && (node.kind != Kind::Inclusive || terrain.isInLoop(index)))
            pending.push_back(together(index));
    }
    for (UnitIndex unit = 0; hasRepeats && unit < m_program.units.size(); ++unit)
        std::ranges::transform(inclusiveJoinsInBranches(terrain, unit), std::back_inserter(pending), together);
    if (pending.empty() || !hasRepeats)
        return;
    const std::vector<std::vector<Index>> ways = waysInto();
    m_leadsToJoin.resize(ways.size());
    while (!pending.empty()) {
        const Index place = pending.back();
        pending.pop_back();
        if (!m_leadsToJoin[place])
            std::ranges::copy(ways[place], std::back_inserter(pending));
        m_leadsToJoin[place] = true;
    }
}

/// The last place stands for all escalations.
std::vector<std::vector<Index>> Repeats::waysInto() const
{
    const Index escalations = together(NodeIndex(m_program.nodes.size()));
    std::vector<std::vector<Index>> ways(escalations + 1);
    for (NodeIndex index = 0; index < m_program.nodes.size(); ++index) {
        const CompiledNode& node = m_program.nodes[index];
        const auto leadTo = [&](Index place) {
            if (place != none)
                ways[place].insert(ways[place].end(), {together(index), apart(index)});
        };
        m_terrain.forEachNext(index, [&](NodeIndex next) {
            ways[together(next)].push_back(together(index));
            ways[apart(next)].push_back(apart(index));
        });
        for (const NodeIndex entry : entriesInside(node))
            leadTo(apart(entry));
        for (const NodeIndex recipient : node.recipients)
            leadTo(placeOfSent(recipient));
        const EventSettings* event = eventAt(node);
        if (event == nullptr || event->type != EventSettings::Type::Escalation)
            continue;
        if (node.kind == Kind::Throw || node.kind == Kind::End)
            leadTo(escalations);
        else if (!event->isInterrupting)
            ways[placeOfFired(index)].push_back(escalations);
    }
    return ways;
}

Index Repeats::placeOfFired(NodeIndex event) const
{
    return m_program.nodes[event].kind == Kind::Start ? apart(event) : together(event);
}

/// `none` where the event is passed just once, and so has no use for a second message.
Index Repeats::placeOfSent(NodeIndex recipient) const
{
    const CompiledNode& node = m_program.nodes[recipient];
    const bool takesOne = node.kind != Kind::Start && eventAt(node)->isInterrupting && node.parent == none &&
                          !node.each && !m_terrain.isInLoop(node.kind == Kind::Boundary ? node.host : recipient);
    return takesOne ? none : placeOfFired(recipient);
}

bool Repeats::messagesMatter(NodeIndex recipient) const
{
    return !m_leadsToJoin.empty() && placeOfSent(recipient) != none && m_leadsToJoin[placeOfSent(recipient)];
}

bool Repeats::matter(NodeIndex index) const
{
    const CompiledNode& node = m_program.nodes[index];
    if (m_leadsToJoin.empty())
        return false;
    if (!node.each)
        return m_leadsToJoin[placeOfFired(index)];
    if (node.kind == Kind::Split)
        return m_leadsToJoin[apart(index)];
    return std::ranges::any_of(entriesInside(node), [&](NodeIndex entry) { return m_leadsToJoin[apart(entry)]; }) ||
           std::ranges::any_of(node.recipients, [&](NodeIndex recipient) { return messagesMatter(recipient); });
}

Index Repeats::itemsToTry(NodeIndex index) const
{
    // Items have contexts of their own, so one shows all that several can do, unless they talk.
    return std::min(m_most, matter(index) ? usual : m_terrain.hasTalk() ? 2 : 1);
}

bool Repeats::triesTooFewItems(NodeIndex index) const
{
    const CompiledNode& node = m_program.nodes[index];
    const bool mayTalk =
        m_terrain.talks(index) || (m_terrain.hasTalk() && (node.kind == Kind::Split || !entriesInside(node).empty()));
    return (matter(index) || (mayTalk && m_most < 2)) &&
           fixedItemCount(m_program, *node.each).value_or(INT64_MAX) > m_most;
}

bool repeatsForEver(const CompiledNode& event)
{
    const EventSettings* settings = eventAt(event);
    if (settings == nullptr || settings->isInterrupting)
        return false;
    if (settings->type != EventSettings::Type::Timer)
        return true;
    return settings->every && !Cycle::parse(settings->every->value.text()).value_or(Cycle()).times;
}

} // namespace sluice
