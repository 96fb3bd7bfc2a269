#pragma once

#include "model/refactor/Wiring.h"

namespace sluice::refactor {

/// Follows one token through a level of a graph, and notes in which branch of which fork each node lies.
/// It errs on the safe side: only forks that are joined again in full, and in order, count as orderly.
class Branching {
public:
    /// The token begins at one of `entries`, and is not followed out of `within`, if that is given.
    Branching(const Wiring& wiring, const Nodes& entries, const IdSet* within = nullptr);

    /// The first node at which tokens cannot be counted; null if there is none.
    const Node* disorder() const { return m_disorder; }
    /// The innermost fork that is not yet joined when the token leaves this node; null if it is then alone.
    const Node* openForkAfter(const Node& node) const;

    /// The nodes of the level that may hold a token at the same time as one node.
    struct Company {
        Ids sharingRecord;
        /// In other branches of a Split.
        Ids sharingVariables;
    };
    Company companyOf(const Node& node) const;

private:
    /// The first, which has no fork, is the whole token.
    struct Branch {
        std::size_t trunk = 0;
        const Node* fork = nullptr;
    };

    void arrive(const Node& node, std::size_t branch);
    void leave(const Node& node);
    std::size_t joined(const Node& join, const std::set<std::size_t>& branches);
    void noteDisorder(const Node& node) { m_disorder = m_disorder ? m_disorder : &node; }

    const Wiring& m_wiring;
    const IdSet* m_within;
    Nodes m_entries;
    std::vector<Branch> m_branches{{}};
    std::unordered_map<const Node*, std::size_t> m_branchOf;
    /// At each join that still waits.
    std::unordered_map<const Node*, std::vector<std::size_t>> m_arrivals;
    Nodes m_reached;
    const Node* m_disorder = nullptr;
};

} // namespace sluice::refactor
