#pragma once

#include "engine/history/ViewExpression.h"

namespace sluice {

struct Breakpoint {
    enum class Type {
        Node,     ///< Before a token enters it.
        Flow,     ///< After a token is put on it.
        Change,   ///< After a field, or a `$variable`, gets another value.
        Incident, ///< After a failure that nothing catches.
        Drop,
    };

    Type type = Type::Node;
    std::string workflow; ///< Of the node or flow; it holds in all versions.
    std::string subject;  ///< The id, or the name.
    std::string condition;
    /// It stops from this hit on.
    std::uint64_t fromHit = 1;
    bool isEnabled = true;

    bool operator==(const Breakpoint&) const = default;
};

/// Finds where in a run each breakpoint is hit. That depends on the run alone, so it holds backwards as forwards.
class BreakpointWatcher : public Observer {
public:
    struct Hit {
        std::uint64_t position;
        ProcessId process;
        NodeIndex node;
    };
    struct Watched {
        Breakpoint breakpoint;
        std::vector<Hit> hits;
        /// Why its condition cannot be read, or last failed. It then does not hold.
        Message fault;
        std::optional<Syntax> condition;
        /// For each place from which it has been tested.
        std::vector<ViewExpression> compiled;
    };
    struct Stop {
        std::size_t breakpoint;
        Hit hit;
    };

    explicit BreakpointWatcher(Engine& engine) : m_engine(engine) {}

    /// Forgets all hits.
    void watch(const std::vector<Breakpoint>& breakpoints);
    const std::vector<Watched>& watched() const { return m_watched; }

    /// Call these around each move that was not watched yet, with the position that it leads to.
    void beforeMove(std::uint64_t position)
    {
        m_position = position;
        m_lastVisitor = none;
    }
    void afterMove(const Engine::Upcoming& upcoming)
    {
        if (m_failedNode != none || (upcoming.node != none && !m_onNode.empty() && !m_onNode[upcoming.node].empty()))
            testAfterMove(upcoming);
    }
    /// Forgets the hits after this position.
    void truncate(std::uint64_t position);

    /// The first stop after a position, or the last before it.
    std::optional<Stop> firstStopAfter(std::uint64_t position) const;
    std::optional<Stop> lastStopBefore(std::uint64_t position) const;
    /// The latest position with a stop; 0 if there is none.
    std::uint64_t lastStopPosition() const { return m_lastStop; }

    void visited(TokenId token, NodeIndex node) override;
    void moved(TokenId token, FlowIndex flow) override;
    void dropped(TokenId token) override;
    void failed(TokenId token, const Failure& failure) override;
    void wrote(StoreId store, bool isVariable, Slot slot, const Value* before) override;

private:
    using Indexes = std::vector<std::size_t>;

    void place(std::size_t index);
    void testAfterMove(const Engine::Upcoming& upcoming);
    /// `near` is the node whose lookups the conditions see first; by default, that of the hit.
    void test(const Indexes& candidates, ContextId context, NodeIndex node, NodeIndex near = none);
    bool conditionHolds(Watched& watched, ContextId id, NodeIndex near);
    ContextId ownerOf(StoreId store, bool isVariable) const;

    Engine& m_engine;
    std::vector<Watched> m_watched;
    std::vector<Indexes> m_onNode;
    std::vector<Indexes> m_onFlow;
    std::map<std::pair<bool, Slot>, Indexes> m_onChange;
    Indexes m_onIncident;
    Indexes m_onDrop;
    std::uint64_t m_position = 0;
    std::uint64_t m_lastStop = 0;
    NodeIndex m_failedNode = none;
    TokenId m_failedToken = none;
    TokenId m_lastVisitor = none;
};

} // namespace sluice
