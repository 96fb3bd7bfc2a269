#pragma once

#include <QRectF>

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace sluice {

/// Whether their insides meet. Unlike `QRectF::intersects`, it takes a box without width or height as a line.
inline bool overlap(const QRectF& a, const QRectF& b)
{
    return a.left() < b.right() && b.left() < a.right() && a.top() < b.bottom() && b.top() < a.bottom();
}

/// The box that two points span, which may have no width or height.
inline QRectF spanOf(QPointF a, QPointF b)
{
    return {std::min(a.x(), b.x()), std::min(a.y(), b.y()), std::abs(a.x() - b.x()), std::abs(a.y() - b.y())};
}

/// Boxes that can be found by place, and changed one at a time. A search takes logarithmic time, even along a
/// line that runs the length of the diagram. Searching reorganises the index, so one thread must own it.
class Obstacles {
public:
    using Key = std::size_t;

    /// Keys count from 0.
    Key add(const QRectF& box);
    /// A null box is never found.
    void move(Key key, const QRectF& box);

    /// Of the boxes that overlap `area` and that count, the first from the top left. So the answer does not depend on
    /// the order in which they were added or moved.
    template <typename Predicate>
    std::optional<QRectF> find(const QRectF& area, const Predicate& counts) const
    {
        refresh();
        std::optional<QRectF> first;
        const auto consider = [&](const QRectF& box) {
            if (overlap(box, area) && !box.isNull() && (!first || rankOf(box) < rankOf(*first)) && counts(box))
                first = box;
        };
        for (std::size_t at = 0; at < m_branches.size();) {
            const Branch& branch = m_branches[at];
            if (!overlap(branch.bounds, area) || (first && rankOf(branch.bounds)[0] > rankOf(*first)[0])) {
                at = branch.next;
                continue;
            }
            ++at;
            for (std::size_t i = branch.begin; branch.next == at && i < branch.end; ++i)
                consider(m_boxes[m_order[i]]);
        }
        for (Key key = m_places.size(); key < m_boxes.size(); ++key)
            consider(m_boxes[key]);
        m_searches = {m_searches.area | area, m_searches.foundAny || first.has_value()};
        return first;
    }

    std::optional<QRectF> find(const QRectF& area) const
    {
        return find(area, [](const QRectF&) { return true; });
    }

    struct Searches {
        /// No change outside it can alter what they found.
        QRectF area;
        bool foundAny = false;
    };
    /// Those since the last call.
    Searches takeSearches() { return std::exchange(m_searches, {}); }

private:
    /// The tree is stored parents first. A branch holds `m_order[begin…end)`, and `next` follows all its children.
    struct Branch {
        QRectF bounds;
        std::uint32_t begin;
        std::uint32_t end;
        std::uint32_t next;
    };

    static std::array<double, 4> rankOf(const QRectF& box)
    {
        return {box.x() + box.y(), box.x(), box.width(), box.height()};
    }

    void refresh() const;
    void addBranch(std::uint32_t begin, std::uint32_t end) const;

    std::vector<QRectF> m_boxes;
    mutable std::vector<Branch> m_branches;
    mutable std::vector<std::uint32_t> m_order;
    /// Where each key is in `m_order`. Keys past its end were added since the tree was built.
    mutable std::vector<std::uint32_t> m_places;
    mutable std::size_t m_moves = 0;
    mutable Searches m_searches;
};

} // namespace sluice
