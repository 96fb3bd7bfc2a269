#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace sluice {

/// A hash index on a list that keeps its own order. It holds only positions, so it is small and a copy is flat.
class PositionIndex {
public:
    static constexpr std::size_t nowhere = SIZE_MAX;

    bool empty() const { return m_cells.empty(); }
    void clear() { m_cells.clear(); }

    /// The first position with this hash for which `matches` holds. The index must not be empty.
    template <typename Matches>
    std::size_t find(std::size_t hash, const Matches& matches) const
    {
        for (std::size_t cell = homeOf(hash); m_cells[cell] != vacant; cell = after(cell)) {
            if (matches(m_cells[cell]))
                return m_cells[cell];
        }
        return nowhere;
    }

    /// Takes in the last of `count` entries, or all of them if the index is empty or has to grow.
    template <typename HashAt>
    void addLast(std::size_t count, const HashAt& hashAt)
    {
        const bool grows = count * 2 > m_cells.size();
        if (grows)
            m_cells.assign(std::bit_ceil(count * 3), vacant);
        for (std::size_t position = grows ? 0 : count - 1; position < count; ++position)
            cellHolding(vacant, hashAt(position)) = std::uint32_t(position);
    }

    void removeLast(std::size_t count, std::size_t hash) { cellHolding(std::uint32_t(count - 1), hash) = vacant; }

private:
    static constexpr std::uint32_t vacant = UINT32_MAX;

    std::size_t homeOf(std::uint64_t hash) const { return ((hash * 0x9E3779B97F4A7C15) >> 32U) & (m_cells.size() - 1); }
    std::size_t after(std::size_t cell) const { return (cell + 1) & (m_cells.size() - 1); }

    std::uint32_t& cellHolding(std::uint32_t content, std::size_t hash)
    {
        std::size_t cell = homeOf(hash);
        while (m_cells[cell] != content)
            cell = after(cell);
        return m_cells[cell];
    }

    std::vector<std::uint32_t> m_cells;
};

} // namespace sluice
