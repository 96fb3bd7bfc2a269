#pragma once

#include "engine/run/Observer.h"

namespace sluice {

/// The flows that tokens took, and the rules and outputs that matched, with how often.
struct Taken {
    std::map<FlowIndex, std::uint64_t> flows;
    std::map<std::pair<NodeIndex, Index>, std::uint64_t> choices;

    void add(const Taken& other);
};

class CoverageObserver : public Observer {
public:
    explicit CoverageObserver(Taken& taken) : m_taken(taken) {}

    void moved(TokenId token, FlowIndex flow) override;
    void testedOutput(NodeIndex gateway, Index output, bool holds) override;
    void testedRule(NodeIndex gateway, Index rule, RuleOutcome outcome, Index lane) override;

private:
    Taken& m_taken;
};

/// What scenarios leave untried in the working copies of a project's own workflows.
struct Coverage {
    struct Gap {
        enum class Type { Flow, Rule, Output };

        Type type;
        std::string workflow;
        std::string node; ///< For a flow, the one that it leaves.
        std::string flow;
        Message message;
    };

    std::size_t total = 0; ///< Flows, rules and outputs.
    std::vector<Gap> gaps;
};

Coverage coverageOf(const Program& program, const Taken& taken);

} // namespace sluice
