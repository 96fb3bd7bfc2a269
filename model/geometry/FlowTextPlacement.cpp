#include "model/geometry/Passage.h"

namespace sluice {
namespace {

/// Offers `accept` the places for the text along one segment, until it takes one.
template <typename Find, typename Accept>
bool tryStretch(const FlowText& text, QPointF a, QPointF b, const Find& obstacleIn, const Accept& accept)
{
    const QRectF box = text.bounds();
    if (a.y() != b.y()) {
        // A chip stays on the line. Words alone stand beside it.
        const double y = (a.y() + b.y()) / 2 - box.center().y();
        if (std::abs(a.y() - b.y()) < box.height() + metrics::flowTextInset)
            return false;
        if (!text.chip.bounds.isNull())
            return accept({a.x() - text.chip.bounds.center().x(), y});
        return accept({a.x() + 8, y}) || accept({a.x() - 8 - box.width(), y});
    }
    constexpr int mostTries = 8;
    const bool isRightward = a.x() < b.x();
    const double least = std::min(a.x(), b.x()) + metrics::flowTextInset;
    const double most = std::max(a.x(), b.x()) - metrics::flowTextInset - box.width();
    double x = isRightward ? least : most;
    for (int tries = 0; tries < mostTries && least <= x && x <= most; ++tries) {
        if (accept({x, a.y()}))
            return true;
        const QRectF obstacle = obstacleIn(box.translated(x, a.y())).value_or(QRectF());
        x = isRightward ? obstacle.right() + 4 : obstacle.left() - 4 - box.width();
    }
    return false;
}

} // namespace

void placeFlowText(FlowText& text, const Path& path, const FlowEnd& from, const FlowEnd& to, const Obstacles& obstacles,
                   std::span<const QRectF> taken)
{
    const QRectF box = text.bounds();
    if (box.isNull() || path.size() < 2)
        return;
    const Passage passage(from, to, obstacles);
    const auto obstacleIn = [&](const QRectF& area) {
        const auto other = std::ranges::find_if(taken, [&](const QRectF& one) { return overlap(one, area); });
        return other != taken.end() ? *other : passage.obstacleIn(area);
    };
    std::optional<QPointF> place;
    const auto accept = [&](QPointF origin) {
        const bool isFree = !obstacleIn(box.translated(origin));
        if (isFree || !place)
            place = origin;
        return isFree;
    };
    const std::size_t count = path.size() - 1;
    const auto tryAll = [&](bool isLevel, std::size_t first, bool skipsTrunk) {
        for (std::size_t index = first; index < count; ++index) {
            QPointF start = path[index];
            const QPointF end = path[index + 1];
            if (index == 0 && skipsTrunk && end.x() > start.x() + from.trunk)
                start.rx() += from.trunk;
            if ((start.y() == end.y()) == isLevel && tryStretch(text, start, end, obstacleIn, accept))
                return true;
        }
        return false;
    };
    // Up to the trunk, a flow lies on top of its siblings; text there could be about any of them.
    const std::size_t firstOwn = from.isShared && count > 1 ? 1 : 0;
    const bool isPlaced = (from.isTable && tryAll(false, 0, false)) || tryAll(true, firstOwn, from.isShared) ||
                          tryAll(false, firstOwn, false) || tryAll(true, 0, false);
    if (!isPlaced) {
        // No stretch is long enough, so the text rises from the last one until it is clear.
        const QPointF middle = (path[count - 1] + path[count]) / 2 - QPointF(box.width() / 2, 0);
        for (int rise = 0; rise <= 64 && !accept(middle - QPointF(0, rise));)
            rise += 8;
    }
    text.translate(*place);
}

} // namespace sluice
