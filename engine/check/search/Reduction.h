#pragma once

#include "engine/check/Terrain.h"

namespace sluice {

/// Nodes between two flows that are in no neat blocks, but that a search has shown to act as a region does.
struct Shortcut {
    FlowIndex first;
    FlowIndex last;
};

/// The well-formed regions of a program: one flow leads in, one leads out, and whatever happens inside, a token that
/// goes in comes out once, and every node can run. The search takes a token across one without a step.
/// They are found in linear time, by folding sequences, matching blocks and simple loops.
class Reduction {
public:
    /// `keeps` marks nodes that must stay out of any region. It may be empty.
    Reduction(const Terrain& terrain, const std::vector<bool>& keeps, const std::vector<Shortcut>& shortcuts = {});

    /// The flow on which a token comes out that is put on this one; the same, if no region begins here.
    FlowIndex across(FlowIndex flow) const { return m_across[flow]; }
    /// Whether a token on this flow comes to an end without meeting any other.
    bool drains(FlowIndex flow) const { return m_drains[flow]; }
    /// The nodes of the region that begins with this flow, but for those in its scopes and callees.
    std::vector<NodeIndex> nodesBehind(FlowIndex flow) const;
    /// Whether the node lies outside all regions.
    bool isKept(NodeIndex node) const { return m_isKept[node]; }

    /// Whether it could be in one: tokens just pass it, and only its flows keep it out.
    bool isPlain(NodeIndex node) const { return m_isPlain[node]; }

    /// Where a token can be next, with the regions left out. The flow is `none` for a boundary or a link.
    template <typename Visit>
    void forEachNext(NodeIndex index, const Visit& visit) const
    {
        const CompiledNode& node = m_program.nodes[index];
        for (const FlowIndex exit : node.exits)
            visit(m_program.flows[across(exit)].to, across(exit));
        for (const NodeIndex boundary : node.boundaries)
            visit(boundary, none);
        if (node.linkTarget != none)
            visit(node.linkTarget, none);
    }

private:
    class Folder;

    const Program& m_program;
    std::vector<FlowIndex> m_across;
    std::vector<bool> m_drains;
    std::vector<bool> m_isKept;
    std::vector<bool> m_isPlain;
};

} // namespace sluice
