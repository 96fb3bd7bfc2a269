#include "model/geometry/Routing.h"

#include "model/geometry/Passage.h"

#include <cmath>

namespace sluice {
namespace {

using metrics::stub;

/// The least room that an arrowhead needs.
constexpr double shortestLeg = 10;

bool isLevel(Side side)
{
    return side == Side::Left || side == Side::Right;
}

double along(QPointF point, Side side)
{
    return QPointF::dotProduct(point, outward(side));
}

/// The point, moved along the axis of `side` until it is abreast of `mark`.
QPointF abreast(QPointF point, QPointF mark, Side side)
{
    return isLevel(side) ? QPointF(mark.x(), point.y()) : QPointF(point.x(), mark.y());
}

/// Tries the shapes that people draw, the most natural first, and keeps the first that is clear.
class WayFinder {
public:
    WayFinder(const FlowEnd& from, const FlowEnd& to, const Obstacles& obstacles)
        : m_from(from), m_to(to), m_passage(from, to, obstacles)
    {
    }

    Path find()
    {
        using enum Side;
        const bool isDownward = m_to.bounds.center().y() > m_from.bounds.center().y();
        const Side toward = isDownward ? Bottom : Top;
        const Side away = isDownward ? Top : Bottom;
        const bool isFound = (m_from.isTable && (across(toward, away) || across(Left, Right))) || across(Right, Left) ||
                             corner(toward, Left) || corner(Right, away) || across(toward, away) ||
                             around(away == Top ? Top : loopSide()) || around(Top) || around(Bottom) ||
                             (m_from.side && corner(*m_from.side, Right)) || detour(Top) || detour(Bottom);
        if (isFound)
            return std::move(m_path);
        if (Path found = m_passage.search(); !found.empty())
            return found;
        return m_path.empty() ? simplified(detourAt(m_from.bounds.united(m_to.bounds).top() - stub)) : m_path;
    }

private:
    Side loopSide() const { return m_to.bounds.center().y() < m_from.bounds.center().y() ? Side::Bottom : Side::Top; }

    /// The first shape is kept even if it is blocked, for when all are.
    bool offer(const Path& points)
    {
        Path path = simplified(points);
        const bool isClear = m_passage.isClear(path);
        if (isClear || m_path.empty())
            m_path = std::move(path);
        return isClear;
    }

    bool allows(Side exit, Side entry) const { return m_from.allows(exit) && m_to.allows(entry); }

    /// Between sides that face each other: straight, or by a trunk.
    bool across(Side exit, Side entry)
    {
        const QPointF start = middleOf(m_from.bounds, exit);
        const QPointF end = middleOf(m_to.bounds, entry);
        const double gap = along(end - start, exit);
        if (!allows(exit, entry) || gap < shortestLeg)
            return false;
        // A box takes up a slight offset, which would otherwise make an ugly jog.
        const double offset = (abreast(start, end, exit) - end).manhattanLength();
        if (offset == 0 || (offset < 8 && m_to.isBox))
            return offer({start, abreast(start, end, exit)});
        if (offset < 8 && m_from.isBox)
            return offer({abreast(end, start, exit), end});
        const double middle = std::floor(gap / 2);
        const double near = std::min(stub, middle);
        const double first = m_from.isShared ? near : m_to.isShared ? gap - near : middle;
        return std::ranges::any_of(std::array{first, near, gap - near, middle}, [&](double distance) {
            const QPointF turn = start + outward(exit) * distance;
            return offer({start, turn, abreast(end, turn, exit), end});
        });
    }

    bool corner(Side exit, Side entry)
    {
        const QPointF start = middleOf(m_from.bounds, exit);
        const QPointF end = middleOf(m_to.bounds, entry);
        const QPointF turn = abreast(start, end, exit);
        return allows(exit, entry) && isLevel(exit) != isLevel(entry) && along(turn - start, exit) >= shortestLeg &&
               along(turn - end, entry) >= shortestLeg && offer({start, turn, end});
    }

    /// The first level line from `y` on, going towards `side`, that is clear between two x.
    double clearLine(double y, double x1, double x2, Side side) const
    {
        constexpr int mostTries = 48;
        for (int tries = 0; tries < mostTries; ++tries) {
            const auto box = m_passage.obstacleBetween({x1, y}, {x2, y});
            if (!box)
                break;
            y = middleOf(grown(*box, metrics::grid), side).y();
        }
        return y;
    }

    /// Out of the top and into the top, or likewise below.
    bool around(Side side)
    {
        const QPointF start = middleOf(m_from.bounds, side);
        const QPointF end = middleOf(m_to.bounds, side);
        if (!allows(side, side) || std::abs(start.x() - end.x()) < shortestLeg)
            return false;
        const double first = middleOf(grown(m_from.bounds | m_to.bounds, stub), side).y();
        const double y = clearLine(first, start.x(), end.x(), side);
        return offer({start, {start.x(), y}, {end.x(), y}, end});
    }

    /// Out by the usual side, along a level line, and in by the usual side.
    Path detourAt(double y, double reach = stub) const
    {
        const Side exit = m_from.side.value_or(Side::Right);
        const Side entry = m_to.side.value_or(Side::Left);
        const QPointF start = middleOf(m_from.bounds, exit);
        const QPointF end = middleOf(m_to.bounds, entry);
        Path path{start, start + outward(exit) * reach};
        const QPointF last = end + outward(entry) * reach;
        if (!isLevel(exit) && along(QPointF(0, y) - start, exit) < reach)
            path.push_back(path.back() + QPointF(2 * stub, 0));
        path.insert(path.end(), {{path.back().x(), y}, {last.x(), y}, last, end});
        return path;
    }

    bool detour(Side side)
    {
        // It hugs the source if the target lies beyond that line, as when a long row wraps.
        const Path trial = detourAt(0);
        const double first = middleOf(grown(m_from.bounds, stub), side).y();
        const double y = clearLine(first, trial[1].x(), trial[trial.size() - 2].x(), side);
        return offer(detourAt(y)) || offer(detourAt(y, stub / 2));
    }

    const FlowEnd& m_from;
    const FlowEnd& m_to;
    Passage m_passage;
    Path m_path;
};

/// Where a straight line from `point` meets the end, if one can.
std::optional<QPointF> dock(const FlowEnd& end, QPointF point)
{
    const Side side = nearestSide(end.bounds, point);
    const QPointF middle = middleOf(end.bounds, side);
    const QPointF met = abreast(point, middle, side);
    const double length = isLevel(side) ? end.bounds.height() : end.bounds.width();
    const double leeway = end.isBox ? length / 2 - 8 : 0.5;
    if (!end.allows(side) || along(point - middle, side) <= 0 || (met - middle).manhattanLength() > leeway)
        return std::nullopt;
    return met;
}

/// Leads the last of the points on to the end.
void attach(Path& path, const FlowEnd& end, const Obstacles& obstacles)
{
    if (!dock(end, path.back()) && path.size() > 1) {
        const QPointF before = path[path.size() - 2];
        const Side heading = before.y() == path.back().y() ? Side::Right : Side::Bottom;
        const QPointF slid = abreast(path.back(), end.bounds.center(), heading);
        if (dock(end, slid))
            path.back() = slid;
        else if (dock(end, before))
            path.pop_back();
    }
    if (const auto met = dock(end, path.back())) {
        path.push_back(*met);
        return;
    }
    const FlowEnd loose{QRectF(path.back(), QSizeF(0, 0))};
    Path rest = Passage(loose, end, obstacles).search();
    if (rest.empty())
        rest = routeFlow(loose, end, obstacles);
    path.insert(path.end(), rest.begin(), rest.end());
}

/// A single bend stays a single corner for as long as one can join the ends.
std::optional<Path> viaOneCorner(const FlowEnd& from, const FlowEnd& to, QPointF bend)
{
    const QPointF start = from.bounds.center();
    const QPointF end = to.bounds.center();
    std::array corners{bend, QPointF(end.x(), start.y()), QPointF(start.x(), end.y())};
    std::ranges::stable_sort(corners, {}, [bend](QPointF corner) { return (corner - bend).manhattanLength(); });
    for (const QPointF corner : corners) {
        const bool isInLine = corner.x() == bend.x() || corner.y() == bend.y();
        if (const auto exit = dock(from, corner), entry = dock(to, corner); exit && entry && isInLine)
            return Path{*exit, corner, *entry};
    }
    return std::nullopt;
}

FlowEnd endAt(Kind kind, const QRectF& bounds, int port, const QRectF& host)
{
    if (kind == Kind::Generic)
        return {centredAt(portPosition(bounds, port), QSizeF(2, 2) * metrics::portRadius),
                port >= ports::firstOutput ? Side::Right : Side::Left};
    if (kind == Kind::Boundary && !host.isNull())
        return {bounds, nearestSide(host, bounds.center())};
    const bool isTable = kind == Kind::Table;
    return {.bounds = bounds, .isBox = isTable || describe(kind).isActivity(), .isTable = isTable};
}

} // namespace

FlowEnd FlowEnd::leaving(Kind kind, const QRectF& bounds, const Flow& flow, const QRectF& host)
{
    return endAt(kind, bounds, outputPortOf(flow), host);
}

FlowEnd FlowEnd::entering(Kind kind, const QRectF& bounds, const Flow& flow, const QRectF& host)
{
    return endAt(kind, bounds, inputPortOf(flow), host);
}

Path routeFlow(const FlowEnd& from, const FlowEnd& to, const Obstacles& obstacles)
{
    return WayFinder(from, to, obstacles).find();
}

Path routeFlow(const FlowEnd& from, const FlowEnd& to, std::span<const QPointF> bends, const Obstacles& obstacles)
{
    Path path;
    for (const QPointF bend : bends) {
        if (!path.empty() && path.back().x() != bend.x() && path.back().y() != bend.y())
            path.emplace_back(bend.x(), path.back().y());
        path.push_back(bend);
    }
    if (const auto corner = path.size() == 1 ? viaOneCorner(from, to, path.front()) : std::nullopt)
        return simplified(*corner);
    for (const FlowEnd* end : {&from, &to}) {
        std::ranges::reverse(path);
        while (!path.empty() && end->bounds.contains(path.back()))
            path.pop_back();
    }
    if (path.empty())
        return routeFlow(from, to, obstacles);
    for (const FlowEnd* end : {&from, &to}) {
        std::ranges::reverse(path);
        attach(path, *end, obstacles);
    }
    return simplified(path);
}

Path simplified(const Path& path)
{
    Path result;
    result.reserve(path.size());
    for (const QPointF point : path) {
        if (result.size() > 1) {
            const QPointF before = result[result.size() - 2];
            const QPointF last = result.back();
            if ((before.x() == last.x() && last.x() == point.x()) || (before.y() == last.y() && last.y() == point.y()))
                result.pop_back();
        }
        if (result.empty() || (result.back() - point).manhattanLength() > 0)
            result.push_back(point);
    }
    if (result.size() == 1)
        result.push_back(result.back());
    return result;
}

QRectF boundsOf(const Path& path)
{
    if (path.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(path, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax(path, {}, &QPointF::y);
    return {QPointF(left.x(), top.y()), QPointF(right.x(), bottom.y())};
}

} // namespace sluice
