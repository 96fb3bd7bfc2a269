#pragma once

#include <QRectF>

#include <cstdint>
#include <optional>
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

    /// A box that overlaps `area` and that `counts`.
    template <typename Predicate>
    std::optional<QRectF> find(const QRectF& area, const Predicate& counts) const
    {
        refresh();
        const auto isHit = [&](Key key) {
            return overlap(m_boxes[key], area) && !m_boxes[key].isNull() && counts(m_boxes[key]);
        };
        for (std::size_t at = 0; at < m_branches.size();) {
            const Branch& branch = m_branches[at];
            if (!overlap(branch.bounds, area)) {
                at = branch.next;
                continue;
            }
            ++at;
            for (std::size_t i = branch.begin; branch.next == at && i < branch.end; ++i) {
                if (isHit(m_order[i]))
                    return m_boxes[m_order[i]];
            }
        }
        for (Key key = m_places.size(); key < m_boxes.size(); ++key) {
            if (isHit(key))
                return m_boxes[key];
        }
        return std::nullopt;
    }

    std::optional<QRectF> find(const QRectF& area) const
    {
        return find(area, [](const QRectF&) { return true; });
    }

private:
    /// The tree is stored parents first. A branch holds `m_order[begin…end)`, and `next` follows all its children.
    struct Branch {
        QRectF bounds;
        std::uint32_t begin;
        std::uint32_t end;
        std::uint32_t next;
    };

    void refresh() const;
    void addBranch(std::uint32_t begin, std::uint32_t end) const;

    std::vector<QRectF> m_boxes;
    mutable std::vector<Branch> m_branches;
    mutable std::vector<std::uint32_t> m_order;
    /// Where each key is in `m_order`. Keys past its end were added since the tree was built.
    mutable std::vector<std::uint32_t> m_places;
    mutable std::size_t m_moves = 0;
};

} // namespace sluice
