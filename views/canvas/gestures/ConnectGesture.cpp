#include "views/canvas/gestures/ConnectGesture.h"

#include "model/edit/Flows.h"
#include "views/canvas/CanvasCommands.h"
#include "views/canvas/CanvasView.h"
#include "views/canvas/gestures/DropGesture.h"
#include "views/canvas/gestures/LinkGestures.h"
#include "views/canvas/paint/ScenePainter.h"
#include "views/theme/Painting.h"

#include <QPainter>

namespace sluice {

ConnectGesture::ConnectGesture(CanvasView& view, const std::string& from, const Value& port)
    : ConnectGesture(view, Flow{{}, from, {}, {{"out", port}}}, Terminal::Target)
{
}

ConnectGesture::ConnectGesture(CanvasView& view, Flow flow, Terminal loose)
    : Gesture(view), m_flow(std::move(flow)), m_loose(loose)
{
    m_target = looseNode();
    m_sockets = socketsOfTarget();
}

std::string ConnectGesture::targetAt(QPointF point) const
{
    const Scene& scene = m_view.scene();
    QRectF fan = m_sockets.empty() ? QRectF() : scene.bounds(m_target);
    for (const Socket& socket : m_sockets)
        fan |= grown(socket.bounds, 6);
    if (fan.contains(point))
        return m_target;
    if (const Scene::NodeItem* item = scene.nodeAt(point, 6))
        return item->id;
    // The scope that the flow lies in is bare canvas to it.
    const std::string scope = scene.scopeAt(point);
    return scope == scopeOf(scene.graph(), *scene.graph().nodes.find(fixedNode())) ? "" : scope;
}

std::vector<ConnectGesture::Socket> ConnectGesture::socketsOfTarget() const
{
    const Scene::NodeItem* item = m_view.scene().node(m_target);
    if (item == nullptr)
        return {};
    const QRectF& node = item->drawing.bounds;
    const List all = portsFor(m_view.scene().graph(), m_flow, m_loose);
    constexpr double pitch = metrics::chipHeight + 4;
    double width = 0;
    for (const Value& port : all)
        width = std::max(width, textWidth(port.text(), metrics::flowTextSize) + 4 * metrics::chipPadding);
    QRectF chip(node.right() + 16, node.center().y() - double(all.size()) * pitch / 2 + 2, width, metrics::chipHeight);
    std::vector<Socket> sockets;
    for (const Value& port : all) {
        const QRectF disc(portPosition(node, int(port.integer().value_or(ports::firstInput))), QSizeF(0, 0));
        sockets.push_back({port, item->kind == Kind::Generic ? grown(disc, metrics::portRadius + 2) : chip});
        chip.translate(0, pitch);
    }
    return sockets;
}

void ConnectGesture::move(const Pointer& pointer)
{
    m_pointer = pointer;
    m_target = targetAt(pointer.at);
    m_hasLeft =
        m_hasLeft || (m_target != fixedNode() && !grown(m_view.scene().bounds(fixedNode()), 56).contains(pointer.at));
    if (!m_hasLeft && m_target == fixedNode())
        m_target.clear();
    looseNode() = m_target;
    m_refusal = m_target.empty() ? Refusal() : refuseFlow(m_view.scene().graph(), m_flow.from, m_flow.to, m_flow.id);
    if (const auto end = m_target.empty() && m_flow.id.empty() ? linkTargetAt(m_view, pointer.at) : std::nullopt)
        m_refusal = refuseLink(m_view.shownProject(), {m_view.workflow(), m_flow.from}, *end);
    m_sockets = m_refusal ? std::vector<Socket>() : socketsOfTarget();
    m_port = {};
    for (const Socket& socket : m_sockets) {
        if (socket.bounds.contains(pointer.at))
            m_port = socket.port;
    }
    m_flow.keys.set(portKey(m_loose), m_port);
    m_view.tell(m_refusal ? m_refusal->translated() : QString(), pointer.at);
}

void ConnectGesture::finish()
{
    const std::string& workflow = m_view.workflow();
    if (m_refusal)
        return;
    if (const auto end = m_target.empty() && m_flow.id.empty() ? linkTargetAt(m_view, m_pointer.at) : std::nullopt) {
        m_view.create(tr("Connect"),
                      [&](Project& project) { return Ids{addLink(project, {workflow, m_flow.from}, *end)}; });
    } else if (m_target.empty()) {
        const QRectF source = m_view.scene().bounds(m_flow.from);
        if (m_flow.id.empty() && !source.contains(m_pointer.at))
            CanvasCommands(m_view).offerToAppend(m_flow.from, Snapper().snap(m_pointer.at, m_pointer, m_view),
                                                 m_flow["out"]);
    } else if (m_flow.id.empty()) {
        m_view.create(tr("Connect"), [&](Project& project) {
            return Ids{connectNodes(project, workflow, m_flow.from, m_flow.to, m_flow["out"], m_port)};
        });
    } else {
        m_view.edit(tr("Reconnect"),
                    [&](Project& project) { reconnect(project, workflow, m_flow.id, m_loose, m_target, m_port); });
    }
}

Path ConnectGesture::route() const
{
    const Scene& scene = m_view.scene();
    const auto endAt = [&](const std::string& id, auto make) {
        const Scene::NodeItem* item = scene.node(id);
        if (item == nullptr)
            return FlowEnd{QRectF(m_pointer.at, QSizeF(0, 0))};
        const QRectF host =
            item->kind == Kind::Boundary ? scene.bounds(holderOf(*scene.graph().nodes.find(id))) : QRectF();
        return make(item->kind, item->drawing.bounds, m_flow, host);
    };
    return routeFlow(endAt(m_flow.from, &FlowEnd::leaving), endAt(m_flow.to, &FlowEnd::entering), scene.obstacles());
}

void ConnectGesture::paintAbove(QPainter& painter, const CanvasView& view) const
{
    ScenePainter ghost(painter, colours(), {.zoom = view.zoom()});
    ghost.paintArrow(route(), QPen(m_refusal ? colours().error : colours().accent, 1.5,
                                   m_target.empty() || m_refusal ? Qt::DashLine : Qt::SolidLine));
    if (m_sockets.empty())
        return;
    if (m_sockets.front().port.isText())
        paintBox(painter, grown(m_sockets.front().bounds | m_sockets.back().bounds, 5), cardRadius, colours().panel,
                 colours().edge);
    for (std::size_t i = 0; i < m_sockets.size(); ++i) {
        const auto& [port, bounds] = m_sockets[i];
        if (port.isText()) {
            ghost.paintChip({bounds, i + 1, port.text()}, {.stroke = port == m_port ? colours().accent : QColor()});
        } else if (port == m_port) {
            painter.setPen(QPen(colours().accent, 2));
            painter.setBrush(withAlpha(colours().accent, 0.2));
            painter.drawEllipse(bounds);
        }
    }
}

void ConnectGesture::emphasise(const std::string& id, Emphasis& emphasis) const
{
    if (id == m_target)
        emphasiseTarget(emphasis, m_refusal.has_value());
    else if (id == m_flow.id)
        emphasis.opacity = 0.25;
}

} // namespace sluice
