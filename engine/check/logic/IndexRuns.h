#pragma once

#include "engine/data/Index.h"

#include <algorithm>
#include <vector>

namespace sluice {

/// A set of positions, kept as runs. A comparison with a constant picks a run or two, however many values there are.
class IndexRuns {
public:
    /// All positions below `count`.
    explicit IndexRuns(Index count = 0)
    {
        if (count > 0)
            m_edges = {0, count};
    }

    bool contains(Index position) const { return isInside(std::ranges::upper_bound(m_edges, position)); }

    bool overlaps(const IndexRuns& other) const
    {
        for (std::size_t run = 0; run < other.m_edges.size(); run += 2) {
            const auto next = std::ranges::upper_bound(m_edges, other.m_edges[run]);
            if (isInside(next) || (next != m_edges.end() && *next < other.m_edges[run + 1]))
                return true;
        }
        return false;
    }

    bool includes(const IndexRuns& other) const
    {
        for (std::size_t run = 0; run < other.m_edges.size(); run += 2) {
            const auto next = std::ranges::upper_bound(m_edges, other.m_edges[run]);
            if (!isInside(next) || *next < other.m_edges[run + 1])
                return false;
        }
        return true;
    }

    /// Takes out the positions from `begin` up to but not including `end`.
    void remove(Index begin, Index end)
    {
        const auto first = std::ranges::lower_bound(m_edges, begin);
        const auto last = std::ranges::upper_bound(m_edges, end);
        const bool cutsRunBefore = isInside(first);
        const bool cutsRunAfter = isInside(last);
        auto at = m_edges.erase(first, last);
        if (cutsRunAfter)
            at = m_edges.insert(at, end);
        if (cutsRunBefore)
            m_edges.insert(at, begin);
    }

    void remove(const IndexRuns& other)
    {
        for (std::size_t run = 0; run < other.m_edges.size(); run += 2)
            remove(other.m_edges[run], other.m_edges[run + 1]);
    }

private:
    bool isInside(std::vector<Index>::const_iterator nextEdge) const { return (nextEdge - m_edges.begin()) % 2 == 1; }

    std::vector<Index> m_edges; ///< Where each run begins, and where it has ended.
};

} // namespace sluice
