#pragma once

#include "engine/check/Decision.h"
#include "engine/program/Paths.h"

#include <set>

namespace sluice {

/// What can be told about a program's nodes and flows without running it. All analyses share it.
class Terrain {
public:
    explicit Terrain(const Program& program);

    const Program& program;

    const Paths& paths(UnitIndex unit) const { return m_paths[unit]; }
    /// Null for a node that decides nothing by data.
    const Decision* decision(NodeIndex node) const { return m_decisions[node].get(); }
    Decision::Spread spread(NodeIndex node) const;
    /// False for a flow that its node never takes.
    bool isLive(FlowIndex flow) const { return m_isLive[flow]; }

    /// A node's place in an order in which only loops lead back.
    Index rank(NodeIndex node) const { return m_places[node].rank; }
    /// The nodes of one loop share a stage, and no path leads to an earlier one.
    Index stage(NodeIndex node) const { return m_places[node].stage; }
    bool isInLoop(NodeIndex node) const { return m_places[node].isInLoop; }
    bool beginsLoop(NodeIndex node) const { return m_places[node].beginsLoop; }
    const std::vector<NodeIndex>& nodesByRank(UnitIndex unit) const { return m_nodesByRank[unit]; }

    /// Whether it throws a message, signal or escalation that the project catches, or catches one that it throws.
    bool talks(NodeIndex node) const { return m_talks[node]; }
    bool hasTalk() const { return m_hasTalk; }
    /// For the name of a message or signal that the project throws.
    bool isCaught(std::string_view ref) const { return m_caught.contains(ref); }
    /// Whether a boundary further out, around it or around a call to its workflow, may catch its failure.
    bool isGuarded(NodeIndex node) const { return m_isGuarded[node]; }
    /// Whether it holds tokens until others come.
    bool joins(NodeIndex node) const;
    /// The nodes at which calls begin, where that is not a start event.
    const std::vector<NodeIndex>& modules() const { return m_modules; }
    /// All that `access` names anywhere.
    const Value& groups() const { return m_groups; }

    /// Along live flows, to boundary events and triggered scopes, and through a link.
    template <typename Visit>
    void forEachNext(NodeIndex index, const Visit& visit) const
    {
        const CompiledNode& node = program.nodes[index];
        for (const FlowIndex exit : node.exits) {
            if (m_isLive[exit])
                visit(program.flows[exit].to);
        }
        for (const NodeIndex boundary : node.boundaries)
            visit(boundary);
        for (const NodeIndex handler : node.handlers)
            visit(handler);
        if (node.linkTarget != none)
            visit(node.linkTarget);
    }
    /// Marks these nodes, and all that can come after them or run inside them. It stops at nodes that are marked.
    void markOnwards(std::vector<NodeIndex> from, std::vector<bool>& marks) const;

private:
    struct Place {
        Index rank = 0;
        Index stage = none;
        bool isInLoop = false;
        bool beginsLoop = false;
    };

    void addDecision(NodeIndex node);
    void rankNodes(UnitIndex index);
    void findTalk();
    void findGuards();

    std::vector<Paths> m_paths;
    std::vector<std::unique_ptr<Decision>> m_decisions;
    std::vector<bool> m_isLive;
    std::vector<Place> m_places;
    std::vector<std::vector<NodeIndex>> m_nodesByRank;
    std::vector<bool> m_talks;
    std::set<std::string_view> m_caught;
    bool m_hasTalk = false;
    std::vector<bool> m_isGuarded;
    std::vector<NodeIndex> m_modules;
    Value m_groups;
};

/// Those that may lie in a branch of a parallel block. If two tokens enter the block, such a join can make one of
/// their two, and the block's own join then sticks.
std::vector<NodeIndex> inclusiveJoinsInBranches(const Terrain& terrain, UnitIndex unit);

/// Null for a node that is not an event.
const EventSettings* eventAt(const CompiledNode& node);
/// The rows that a task or job runs.
const Rows& rowsAt(const CompiledNode& node);
/// Where a scope's run, or any form of a connector's callee, begins.
std::vector<NodeIndex> entriesInside(const CompiledNode& node);
/// An end event that fails, or terminates.
bool endsAbruptly(const CompiledNode& node);
/// A task that does no more than run its rows.
inline bool isBotTask(const CompiledNode& node)
{
    return node.kind == Kind::Task && !node.isJob();
}
/// Whether its own work can fail on some data, or by what comes from outside.
bool canFail(const CompiledNode& node);

} // namespace sluice
