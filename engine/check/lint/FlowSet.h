#pragma once

#include "engine/check/Decision.h"

#include <set>

namespace sluice {

/// Some of the flows that leave one node. It tells whether they exclude one another without comparing each pair, by
/// the values of each subject for which none of them is taken.
class FlowSet {
public:
    explicit FlowSet(const Decision& decision);

    void add(FlowIndex flow);
    /// False only if no data takes two of them.
    bool mayOverlap() const { return m_mayOverlap; }

private:
    const Decision& m_decision;
    std::set<FlowIndex> m_flows;
    std::vector<IndexRuns> m_unclaimed; ///< By subject.
    bool m_mayOverlap = false;
};

} // namespace sluice
