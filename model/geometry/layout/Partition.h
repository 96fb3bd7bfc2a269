#pragma once

#include <numeric>
#include <vector>

namespace sluice::layout {

/// Numbers in sets that can be united. A set is known by its least member.
class Partition {
public:
    explicit Partition(std::size_t size) : m_leaders(size) { std::iota(m_leaders.begin(), m_leaders.end(), 0); }

    std::size_t setOf(std::size_t member)
    {
        while (m_leaders[member] != member)
            member = m_leaders[member] = m_leaders[m_leaders[member]];
        return member;
    }

    void unite(std::size_t a, std::size_t b)
    {
        a = setOf(a);
        b = setOf(b);
        m_leaders[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<std::size_t> m_leaders;
};

} // namespace sluice::layout
