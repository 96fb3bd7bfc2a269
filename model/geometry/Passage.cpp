#include "model/geometry/Passage.h"

#include <array>
#include <queue>

namespace sluice {
namespace {

constexpr std::array allSides{Side::Left, Side::Top, Side::Right, Side::Bottom};
constexpr double searchMargin = 12;

Side opposite(Side side)
{
    return allSides[(std::size_t(side) + 2) % allSides.size()];
}

bool encloses(const QRectF& outer, const QRectF& inner)
{
    return outer.left() < inner.left() && inner.right() < outer.right() && outer.top() < inner.top() &&
           inner.bottom() < outer.bottom();
}

/// Where a flow may first turn after it has left an end.
struct Door {
    Side side;
    QPointF edge;
    QPointF outside;
};

/// The lines that run just outside some boxes and through some doors, and a search along them.
class LineGrid {
public:
    LineGrid(const std::vector<QRectF>& boxes, const std::vector<Door>& exits, const std::vector<Door>& entries)
        : m_exits(exits), m_entries(entries)
    {
        const auto addLines = [this](QPointF point) {
            m_xs.push_back(point.x());
            m_ys.push_back(point.y());
        };
        for (const QRectF& box : boxes) {
            addLines(grown(box, searchMargin).topLeft());
            addLines(grown(box, searchMargin).bottomRight());
        }
        for (const auto* doors : {&exits, &entries}) {
            for (const Door& door : *doors)
                addLines(door.outside);
        }
        for (std::vector<double>* lines : {&m_xs, &m_ys}) {
            std::ranges::sort(*lines);
            lines->erase(std::ranges::unique(*lines).begin(), lines->end());
        }
        m_closed.resize(m_xs.size() * m_ys.size() * allSides.size());
        for (const QRectF& box : boxes)
            close(grown(box, Passage::clearance));
    }

    Path cheapestWay() const
    {
        constexpr double cornerCost = 48;
        constexpr std::size_t none = SIZE_MAX;
        struct Step {
            double estimate;
            double cost;
            std::size_t state;
            std::size_t previous;
            bool operator<(const Step& other) const { return estimate > other.estimate; }
        };
        std::priority_queue<Step> open;
        std::vector<std::size_t> previous(m_closed.size(), none);
        const auto offer = [&](std::size_t state, double cost, std::size_t from) {
            if (previous[state] == none)
                open.push({cost + distanceLeft(pointOf(state)), cost, state, from == none ? state : from});
        };
        for (const Door& exit : m_exits)
            offer(stateAt(exit.outside, exit.side), 0, none);
        while (!open.empty()) {
            const Step step = open.top();
            open.pop();
            if (previous[step.state] != none)
                continue;
            previous[step.state] = step.previous;
            for (const Door& entry : m_entries) {
                if (step.state == stateAt(entry.outside, opposite(entry.side)))
                    return wayTo(entry, step.state, previous);
            }
            const Side heading = headingOf(step.state);
            const std::size_t crossing = step.state - std::size_t(heading);
            // No turn follows a turn, so a flow never doubles back on itself.
            const bool hasJustTurned = step.previous != step.state && pointOf(step.previous) == pointOf(step.state);
            for (const Side turn : allSides) {
                if (turn != heading && turn != opposite(heading) && !hasJustTurned)
                    offer(crossing + std::size_t(turn), step.cost + cornerCost, step.state);
            }
            if (const auto next = ahead(step.state))
                offer(*next, step.cost + (pointOf(*next) - pointOf(step.state)).manhattanLength(), step.state);
        }
        return {};
    }

private:
    // A state is a crossing and a heading.
    std::size_t stateOf(std::size_t column, std::size_t row, Side heading) const
    {
        return (row * m_xs.size() + column) * allSides.size() + std::size_t(heading);
    }
    std::size_t columnOf(std::size_t state) const { return state / allSides.size() % m_xs.size(); }
    std::size_t rowOf(std::size_t state) const { return state / allSides.size() / m_xs.size(); }
    static Side headingOf(std::size_t state) { return allSides[state % allSides.size()]; }
    QPointF pointOf(std::size_t state) const { return {m_xs[columnOf(state)], m_ys[rowOf(state)]}; }

    static std::size_t lineFrom(const std::vector<double>& lines, double at)
    {
        return std::size_t(std::ranges::lower_bound(lines, at) - lines.begin());
    }

    std::size_t stateAt(QPointF point, Side heading) const
    {
        return stateOf(lineFrom(m_xs, point.x()), lineFrom(m_ys, point.y()), heading);
    }

    std::optional<std::size_t> ahead(std::size_t state) const
    {
        const QPoint step = outward(headingOf(state)).toPoint();
        const std::size_t column = columnOf(state) + std::size_t(step.x());
        const std::size_t row = rowOf(state) + std::size_t(step.y());
        if (m_closed[state] || column >= m_xs.size() || row >= m_ys.size())
            return std::nullopt;
        return stateOf(column, row, headingOf(state));
    }

    void close(const QRectF& box)
    {
        const auto around = [](const std::vector<double>& lines, double low, double high) {
            return std::pair(std::max<std::size_t>(lineFrom(lines, low), 1) - 1,
                             std::min(lineFrom(lines, high) + 1, lines.size()));
        };
        const auto [firstColumn, endColumn] = around(m_xs, box.left(), box.right());
        const auto [firstRow, endRow] = around(m_ys, box.top(), box.bottom());
        for (std::size_t row = firstRow; row < endRow; ++row) {
            for (std::size_t column = firstColumn; column < endColumn; ++column) {
                for (const Side heading : allSides) {
                    const std::size_t state = stateOf(column, row, heading);
                    if (const auto next = ahead(state))
                        m_closed[state] = overlap(spanOf(pointOf(state), pointOf(*next)), box);
                }
            }
        }
    }

    double distanceLeft(QPointF point) const
    {
        double least = std::numeric_limits<double>::max();
        for (const Door& entry : m_entries)
            least = std::min(least, (entry.outside - point).manhattanLength());
        return least;
    }

    Path wayTo(const Door& entry, std::size_t state, const std::vector<std::size_t>& previous) const
    {
        Path path{entry.edge, pointOf(state)};
        for (; previous[state] != state; state = previous[state])
            path.push_back(pointOf(previous[state]));
        path.push_back(std::ranges::find(m_exits, headingOf(state), &Door::side)->edge);
        std::ranges::reverse(path);
        return simplified(path);
    }

    const std::vector<Door>& m_exits;
    const std::vector<Door>& m_entries;
    std::vector<double> m_xs;
    std::vector<double> m_ys;
    std::vector<bool> m_closed;
};

} // namespace

QPointF outward(Side side)
{
    constexpr std::array steps{QPointF(-1, 0), QPointF(0, -1), QPointF(1, 0), QPointF(0, 1)};
    return steps[std::size_t(side)];
}

Passage::Passage(const FlowEnd& from, const FlowEnd& to, const Obstacles& obstacles)
    : m_from(from), m_to(to), m_obstacles(obstacles)
{
}

std::optional<QRectF> Passage::obstacleIn(const QRectF& area) const
{
    return m_obstacles.find(
        area, [this](const QRectF& box) { return !encloses(box, m_from.bounds) && !encloses(box, m_to.bounds); });
}

std::optional<QRectF> Passage::obstacleBetween(QPointF a, QPointF b) const
{
    return obstacleIn(grown(spanOf(a, b), clearance));
}

std::optional<QRectF> Passage::obstacleOn(const Path& path, std::size_t index) const
{
    const QPointF along = path[index + 1] - path[index];
    const double length = along.manhattanLength();
    const QPointF trim = length > 0 ? along / length * (clearance + 1) : QPointF();
    return obstacleBetween(index == 0 ? path[index] + trim : path[index],
                           index + 2 == path.size() ? path[index + 1] - trim : path[index + 1]);
}

bool Passage::isClear(const Path& path) const
{
    for (std::size_t index = 0; index + 1 < path.size(); ++index) {
        if (obstacleOn(path, index))
            return false;
    }
    return true;
}

Path Passage::search() const
{
    const auto doorsOf = [this](const FlowEnd& end) {
        std::vector<Door> doors;
        for (const Side side : allSides) {
            const QPointF edge = middleOf(end.bounds, side);
            const QPointF outside = edge + outward(side) * searchMargin;
            if (end.allows(side) && !obstacleBetween(edge + outward(side) * (clearance + 1), outside))
                doors.push_back({side, edge, outside});
        }
        return doors;
    };
    const std::vector<Door> exits = doorsOf(m_from);
    std::vector<Door> entries = doorsOf(m_to);
    if (exits.empty() || entries.empty())
        return {};

    // Only boxes that an earlier try ran into shape the grid, which keeps it small in a diagram of any size.
    constexpr std::size_t mostBoxes = 40;
    std::vector<QRectF> boxes;
    while (boxes.size() <= mostBoxes) {
        Path path = LineGrid(boxes, exits, entries).cheapestWay();
        const std::size_t known = boxes.size();
        for (std::size_t index = 0; index + 1 < path.size(); ++index) {
            if (const auto box = obstacleOn(path, index))
                boxes.push_back(*box);
        }
        if (boxes.size() == known)
            return path;
    }
    return {};
}

} // namespace sluice
