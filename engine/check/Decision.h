#pragma once

#include "engine/check/logic/Assumptions.h"

namespace sluice {

/// What one node's conditions, outputs or rules can come to, on any data. It needs nothing but the compiled node, so an
/// editor can ask it about a gateway while that is being changed.
class Decision {
public:
    /// A flow, an output or a rule. They stand in the order in which they are tried.
    struct Way {
        Conditions::Id condition = Conditions::always;
        std::span<const FlowIndex> flows;
        bool isDefault = false;  ///< Taken only if no other is.
        unsigned arrivals = ~0U; ///< A rule's: a bit for each input whose tokens it applies to,
        unsigned needs = 0;      ///< and for each that must have a token.

        bool canBeTaken = false;
        /// For one that cannot: an earlier way that takes its data, or `none` if no data fits it at all.
        Index shadowedBy = none;
    };
    /// One condition, as the engine asks about it: an Expression, or a generic gateway's Condition.
    struct Test {
        const void* source;
        Conditions::Id condition;
        Index way;
    };
    /// How many tokens leave, where any do.
    enum class Spread { One, All, Some };
    /// Data for which no token leaves.
    struct Gap {
        /// By subject.
        List example;
        /// An output without a flow that takes the data, if that is the cause.
        Index way = none;
        /// An input of a generic gateway.
        Index lane = 0;
    };

    Decision(const Program& program, NodeIndex node);
    /// Whether the node has anything to decide by data.
    static bool isNeededFor(const Program& program, NodeIndex node);

    const Conditions& conditions() const { return m_conditions; }
    const std::vector<Way>& ways() const { return m_ways; }
    /// Null if the condition is not one of this node's.
    const Test* testOf(const void* source) const;
    bool takesFirstOnly() const { return m_takesFirstOnly; }
    Spread spread() const { return m_spread; }
    const std::optional<Gap>& gap() const { return m_gap; }
    bool canTakeBoth(FlowIndex first, FlowIndex second) const;
    /// The flow with each way that takes it.
    std::span<const std::pair<FlowIndex, Index>> waysOf(FlowIndex flow) const;

private:
    void addFlows(const Program& program, const CompiledNode& node);
    void addOutputs(const ExpressionGatewaySettings& gateway);
    void addRules(const GenericGatewaySettings& gateway, unsigned lanes);
    void addWay(const Expression* condition, std::span<const FlowIndex> flows);
    /// For a token on one input, while there are tokens on the inputs `present`.
    void tryWays(Index lane, unsigned present);
    void findShadows();
    Spread findSpread(std::size_t exits) const;
    bool overlap(const Way& first, const Way& second) const;

    Conditions m_conditions;
    std::vector<Way> m_ways;
    std::vector<Test> m_tests; ///< By source.
    std::vector<std::pair<FlowIndex, Index>> m_waysByFlow;
    bool m_takesFirstOnly = false;
    Spread m_spread = Spread::Some;
    std::optional<Gap> m_gap;
};

/// Whether the gateway can hold a token until another comes.
bool mergesTokens(const GenericGatewaySettings& gateway);

} // namespace sluice
