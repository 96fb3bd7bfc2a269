#pragma once

#include "engine/check/search/Search.h"

namespace sluice {

/// All that the search of one workflow looks at: the nodes outside well-formed regions, without their names, and how
/// they are linked. It outlives its program. An edit that leaves it as it was cannot change what the search finds.
class Outline {
public:
    Outline() = default;
    Outline(const Terrain& terrain, const Reduction& reduction, UnitIndex unit);

    bool operator==(const Outline& other) const { return m_facts == other.m_facts; }

    /// What was found in an equal outline's program, in terms of this one's, and without its witnesses. Nothing if it
    /// names a part of a region.
    std::optional<Exploration> adopt(const Outline& earlier, const Exploration& found) const;

private:
    void addNode(const Terrain& terrain, const Reduction& reduction, NodeIndex index);

    List m_facts;
    std::vector<NodeIndex> m_nodes;
    std::vector<FlowIndex> m_flows;
    std::size_t m_nodesOfProgram = 0;
};

/// The keys, but for those that are there only for people to read.
Map withoutProse(Map keys);

} // namespace sluice
