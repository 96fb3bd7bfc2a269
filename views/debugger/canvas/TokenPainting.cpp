#include "engine/explain/Waits.h"
#include "model/geometry/Metrics.h"
#include "views/canvas/CanvasView.h"
#include "views/debugger/Wording.h"
#include "views/debugger/canvas/Perches.h"
#include "views/debugger/canvas/TokenLayer.h"
#include "views/debugger/cells/Cell.h"
#include "views/theme/Icons.h"
#include "views/theme/Painting.h"

#include <QPainter>

namespace sluice {
namespace {

/// Tokens do not shrink with the diagram beyond this, so that they can still be found.
double tokenScale(const CanvasView& view)
{
    return std::max(view.zoom(), 0.6);
}

/// Whether a token has left the node, or has come to one that none can leave.
bool wasPassed(const Session& session, NodeIndex index)
{
    if (index == none)
        return false;
    const CompiledNode& node = session.program()->nodes[index];
    return std::ranges::any_of(node.exits.empty() ? node.entries : node.exits,
                               [&](FlowIndex flow) { return session.wasTravelled(flow); });
}

void paintPill(QPainter& painter, QPointF centre, double scale, const QString& text, const QColor& ink,
               const QColor& fill, const QColor& edge)
{
    const QFont font = uiFont(textSize::caption, QFont::Bold);
    const QRectF box = centredAt({}, {std::max(QFontMetricsF(font).horizontalAdvance(text) + 14, 24.0), 20});
    painter.save();
    painter.translate(centre);
    painter.scale(scale, scale);
    paintBox(painter, box, box.height() / 2, fill, edge);
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter, text);
    painter.restore();
}

} // namespace

void TokenLayer::emphasise(const std::string& id, Emphasis& emphasis) const
{
    const Session* session = m_debugger.session();
    if (m_unit == none || session == nullptr)
        return;
    const Colours& c = colours();
    const auto light = m_lights.find(id);
    const QColor colour = light == m_lights.end()         ? QColor()
                          : light->second.process == none ? c.error
                                                          : c.token(light->second.process);
    if (colour.isValid() && light->second.hasHalo)
        emphasis.halo = withAlpha(colour, 0.25);
    if (const auto flow = m_flows.find(id); flow == m_flows.end()) {
        if (colour.isValid()) {
            emphasis.stroke = colour;
            emphasis.width = 2;
        } else if (!emphasis.stroke.isValid() && wasPassed(*session, m_program->units[m_unit].findNode(id))) {
            emphasis.stroke = c.accent;
        }
    } else if (session->wasTravelled(flow->second)) {
        emphasis.stroke = c.accent;
        emphasis.width = 2;
    } else if (!emphasis.fill.isValid()) {
        emphasis.fill = c.sunken;
    }
}

void TokenLayer::paintAbove(QPainter& painter, const CanvasView& view) const
{
    const Session* session = m_debugger.session();
    if (m_unit == none || session == nullptr)
        return;
    constexpr std::size_t mostSprites = 2000;
    const std::pair look(tokenScale(view) * view.devicePixelRatioF(), colours().canvas.rgb());
    if (std::exchange(m_spriteLook, look) != look || m_sprites.size() > mostSprites)
        m_sprites.clear();
    // Pictures that need no scaling are stamped many times faster.
    painter.resetTransform();
    const QRectF area = grown(view.visibleArea(), 32 / view.zoom());
    // While the run races, the huddles lag behind the state, and tell nothing about it.
    const bool isCurrent = m_position == session->position();
    for (const Huddle& huddle : m_huddles) {
        if (area.contains(huddle.places.front()))
            paintHuddle(painter, huddle, isCurrent ? &session->engine().state : nullptr);
    }
    const double progress = m_animation.currentValue().toDouble();
    for (const Flight& flight : m_flights) {
        if (const QPointF point = pointAlong(flight.way, flight.length * progress); area.contains(point))
            stampDisc(painter, view.toWidget().map(point), flight.process);
    }
    if (isCurrent)
        paintProgress(painter, session->engine());
    paintLegend(painter);
}

void TokenLayer::stampDisc(QPainter& painter, QPointF centre, ProcessId process) const
{
    constexpr double outerRadius = discRadius + 2;
    constexpr ProcessId firstUnnumbered = 1002; // A multiple of the number of colours.
    const double ratio = m_view.devicePixelRatioF();
    QImage& sprite =
        m_sprites[process < firstUnnumbered ? process : firstUnnumbered + process % colours().tokens.size()];
    if (sprite.isNull()) {
        const int side = int(std::ceil(2 * outerRadius * m_spriteLook.first));
        sprite = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        sprite.fill(Qt::transparent);
        QPainter onSprite(&sprite);
        onSprite.translate(side / 2.0, side / 2.0);
        onSprite.scale(m_spriteLook.first, m_spriteLook.first);
        paintBox(onSprite, centredAt({}, QSizeF(2, 2) * (outerRadius - 0.5)), outerRadius, colours().canvas);
        paintDisc(onSprite, {}, process);
        onSprite.end();
        sprite.setDevicePixelRatio(ratio);
    }
    const QPointF corner = centre * ratio - QPointF(sprite.width(), sprite.height()) / 2;
    painter.drawImage(QPointF(corner.toPoint()) / ratio, sprite);
}

void TokenLayer::paintHuddle(QPainter& painter, const Huddle& huddle, const State* state) const
{
    const Colours& c = colours();
    const double scale = tokenScale(m_view);
    if (huddle.isCrowd()) {
        if (const std::size_t count = huddle.tokens.size() - huddle.arriving; count > 0)
            paintPill(painter, m_view.toWidget().map(huddle.places.front()), scale, tr("×%L1").arg(count), c.canvas,
                      c.text, {});
        return;
    }
    for (std::size_t i = huddle.places.size(); i-- > 0;) {
        const TokenId id = huddle.tokens[i];
        if (huddle.arriving > 0 && state != nullptr && isMoving(state->tokens[id]))
            continue;
        const QPointF centre = m_view.toWidget().map(huddle.places[i]);
        stampDisc(painter, centre, huddle.processes[i]);
        if (state == nullptr || m_debugger.isRunning())
            continue;
        if (id == m_debugger.focus().token)
            paintBox(painter, centredAt(centre, QSizeF(24, 24) * scale), 12 * scale, {}, c.text);
        if (incidentOf(*state, id) != nullptr) {
            const QRectF badge = centredAt(centre + QPointF(8, -8) * scale, QSizeF(11, 11) * scale);
            paintBox(painter, grown(badge, 1), badge.width(), c.canvas);
            paintIcon(painter, "x-octagon-fill", badge, c.error);
        }
    }
}

void TokenLayer::paintProgress(QPainter& painter, const Engine& engine) const
{
    // For each join, that of the record in focus, or else of the one that has waited longest.
    const auto rankOf = [&](TokenId id) {
        return std::pair(focusOnToken(engine.state, id).process != m_debugger.focus().process,
                         engine.state.tokens[id].since);
    };
    std::map<NodeIndex, TokenId> joins;
    for (const Huddle& huddle : m_huddles) {
        for (const TokenId id : std::span(huddle.tokens).first(huddle.places.size())) {
            if (engine.state.tokens[id].status != Token::Status::Parked)
                continue;
            TokenId& best = joins.try_emplace(huddle.node, id).first->second;
            best = rankOf(id) < rankOf(best) ? id : best;
        }
    }
    for (const auto& [node, id] : joins) {
        const Scene::NodeItem* item = m_view.scene().node(engine.program.nodes[node].source->id);
        const Progress progress = progressAt(engine, id);
        if (item == nullptr || progress.needed == 0 || m_view.zoom() < 0.4 ||
            !item->extent.intersects(m_view.visibleArea()))
            continue;
        const ProcessId process = focusOnToken(engine.state, id).process;
        constexpr double padRoom = 44;
        const bool hasPad = !m_view.isReadOnly() && m_view.soleSelection() == item->id;
        const double top = std::min(item->drawing.bounds.top(),
                                    item->drawing.label.bounds.isNull() ? INFINITY : item->drawing.label.bounds.top());
        paintPill(painter,
                  m_view.toWidget().map(QPointF(item->drawing.bounds.center().x() + 8, top - 18)) -
                      QPointF(0, hasPad ? padRoom : 0),
                  tokenScale(m_view),
                  tr("%1 · %2 of %3").arg(recordName(process)).arg(progress.arrived).arg(progress.needed),
                  colours().token(process), colours().canvas, colours().token(process));
    }
}

void TokenLayer::paintLegend(QPainter& painter) const
{
    const Colours& c = colours();
    QRect rest(16, m_view.height() - 32, m_view.width() - 16, 20);
    const auto addEntry = [&](const QString& text, const QColor& colour, double thickness) {
        const QFont font = uiFont(textSize::hint);
        paintBox(painter,
                 QRectF(rest.left() - 6, rest.top(), QFontMetrics(font).horizontalAdvance(text) + 34, rest.height()), 4,
                 withAlpha(c.canvas, 0.85));
        paintBox(painter, centredAt({rest.left() + 8.0, rest.top() + 10.0}, {16, thickness}), thickness / 2, colour);
        rest.adjust(22, 0, 0, 0);
        rest.adjust(paintText(painter, rest, text, font, c.muted) + 16, 0, 0, 0);
    };
    addEntry(tr("Travelled"), c.accent, 2);
    addEntry(tr("Not taken"), c.flow, 1.5);
    if (const ProcessId process = m_debugger.focus().process; m_showsAwaited)
        addEntry(tr("Awaited by %1").arg(recordName(process)), withAlpha(c.token(process), 0.35), 8);
}

} // namespace sluice
