#include "model/geometry/Obstacles.h"

#include <algorithm>
#include <numeric>

namespace sluice {

Obstacles::Key Obstacles::add(const QRectF& box)
{
    m_boxes.push_back(box);
    return m_boxes.size() - 1;
}

void Obstacles::move(Key key, const QRectF& box)
{
    if (m_boxes[key] == box)
        return;
    m_boxes[key] = box;
    if (key >= m_places.size())
        return;
    ++m_moves;
    for (std::size_t at = 0; at < m_branches.size();) {
        Branch& branch = m_branches[at];
        const bool holdsKey = branch.begin <= m_places[key] && m_places[key] < branch.end;
        if (holdsKey)
            branch.bounds |= box;
        at = holdsKey ? at + 1 : branch.next;
    }
}

void Obstacles::refresh() const
{
    // A move only widens branches and an addition stays outside the tree, so many of either slow a search down.
    const std::size_t added = m_boxes.size() - m_places.size();
    if (m_moves <= 64 + m_boxes.size() / 4 && (added <= 16 || added * added <= 16 * m_boxes.size()))
        return;
    m_moves = 0;
    m_order.resize(m_boxes.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    m_branches.clear();
    addBranch(0, std::uint32_t(m_order.size()));
    m_places.resize(m_order.size());
    for (std::uint32_t place = 0; place < m_order.size(); ++place)
        m_places[m_order[place]] = place;
}

void Obstacles::addBranch(std::uint32_t begin, std::uint32_t end) const
{
    constexpr std::uint32_t leafSize = 6;
    QRectF bounds;
    for (std::uint32_t i = begin; i < end; ++i)
        bounds |= m_boxes[m_order[i]];
    const std::size_t at = m_branches.size();
    m_branches.push_back({bounds, begin, end, 0});
    if (end - begin > leafSize) {
        const std::uint32_t middle = std::midpoint(begin, end);
        const bool isWide = bounds.width() > bounds.height();
        std::ranges::nth_element(m_order.begin() + begin, m_order.begin() + middle, m_order.begin() + end, {},
                                 [&](Key key) { return isWide ? m_boxes[key].x() : m_boxes[key].y(); });
        addBranch(begin, middle);
        addBranch(middle, end);
    }
    m_branches[at].next = std::uint32_t(m_branches.size());
}

} // namespace sluice
