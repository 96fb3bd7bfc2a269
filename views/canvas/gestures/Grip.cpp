#include "views/canvas/gestures/Grip.h"

#include "model/edit/Arrange.h"
#include "views/canvas/CanvasView.h"
#include "views/canvas/gestures/ConnectGesture.h"
#include "views/canvas/gestures/LinkGestures.h"
#include "views/canvas/gestures/MoveGesture.h"
#include "views/canvas/gestures/ShapingGestures.h"
#include "views/canvas/gestures/ViewGestures.h"
#include "views/canvas/layers/SelectionLayer.h"

namespace sluice {
namespace {

/// In pixels.
constexpr double gripReach = 6;

template <typename Type, typename... Arguments>
GestureMaker starting(CanvasView& view, const Arguments&... arguments)
{
    return [&view, arguments...] { return std::make_unique<Type>(view, arguments...); };
}

std::optional<Grip> handleAt(CanvasView& view, QPointF point)
{
    const Scene& scene = view.scene();
    const std::string id = view.soleSelection();
    const auto isAt = [&](QPointF handle) { return QLineF(handle, point).length() * view.zoom() <= gripReach + 1; };
    if (const Scene::FlowItem* flow = scene.flow(id)) {
        const Path& path = flow->drawing.path;
        if (isAt(path.front()) || isAt(path.back()))
            return Grip{id, Qt::CrossCursor,
                        starting<ConnectGesture>(view, *scene.graph().flows.find(id),
                                                 isAt(path.back()) ? Terminal::Target : Terminal::Source)};
    } else if (const Surroundings::LinkItem* link = scene.surroundings().link(id)) {
        if (isAt(link->path.front()) || isAt(link->path.back()))
            return Grip{id, Qt::CrossCursor,
                        starting<LinkGesture>(view, *findLink(view.shownProject(), view.workflow(), id),
                                              isAt(link->path.back()) ? Terminal::Target : Terminal::Source)};
    } else if (isResizable(scene.graph(), scene.diagram(), id)) {
        const QRectF frame = selectionFrame(scene, id);
        const std::array corners{frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()};
        if (const auto* found = std::ranges::find_if(corners, isAt); found != corners.end()) {
            const auto corner = Qt::Corner(found - corners.begin());
            return Grip{id, ResizeGesture::cursorAt(corner), starting<ResizeGesture>(view, id, corner, point)};
        }
    }
    return {};
}

Grip gripOnFlow(CanvasView& view, const Scene::FlowItem& item, QPointF point)
{
    if (item.drawing.text.chip.bounds.contains(point))
        return {item.id, Qt::OpenHandCursor,
                starting<ConnectGesture>(view, *view.scene().graph().flows.find(item.id), Terminal::Source)};
    const Path& path = item.drawing.path;
    const std::size_t segment = nearestOn(path, point).segment;
    const Qt::CursorShape sideways = path[segment].y() == path[segment + 1].y() ? Qt::SplitVCursor : Qt::SplitHCursor;
    return {item.id, view.isSelected(item.id) ? sideways : Qt::PointingHandCursor,
            starting<BendGesture>(view, item.id, point)};
}

/// A generic gateway's port gives the end of a flow that is on it, or else, if it is an output, a new flow.
std::optional<Grip> portAt(CanvasView& view, const Scene::NodeItem& gateway, QPointF point)
{
    const QRectF& bounds = gateway.drawing.bounds;
    const bool isOutput = point.x() > bounds.center().x();
    const int port = isOutput ? nearestOutputPort(bounds, point) : nearestInputPort(bounds, point);
    if (QLineF(portPosition(bounds, port), point).length() > metrics::portRadius)
        return {};
    const Flow* held = nullptr;
    for (const Flow& flow : view.scene().graph().flows) {
        const bool isOnPort = isOutput ? flow.from == gateway.id && outputPortOf(flow) == port
                                       : flow.to == gateway.id && inputPortOf(flow) == port;
        if (isOnPort && view.scene().flow(flow.id) != nullptr && (held == nullptr || view.isSelected(flow.id)))
            held = &flow;
    }
    if (held != nullptr)
        return Grip{held->id, Qt::OpenHandCursor,
                    starting<ConnectGesture>(view, *held, isOutput ? Terminal::Source : Terminal::Target)};
    if (isOutput)
        return Grip{gateway.id, Qt::CrossCursor, starting<ConnectGesture>(view, gateway.id, Value(port))};
    return {};
}

} // namespace

bool extendsSelection(const Pointer& pointer)
{
    return pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

Grip gripAt(CanvasView& view, const Pointer& pointer)
{
    const Scene& scene = view.scene();
    const QPointF point = pointer.at;
    const std::string id = scene.idAt(point, gripReach / view.zoom());
    if (view.isReadOnly())
        return {id, Qt::ArrowCursor, starting<PanGesture>(view, pointer.pixel), true};
    if (auto handle = handleAt(view, point))
        return *handle;
    const Scene::NodeItem* node = scene.node(id);
    // A scope is held by its rim and its name. Its inside is canvas, until it is selected.
    const bool isInside = node != nullptr && node->isOpenScope && !view.isSelected(id) &&
                          node->drawing.bounds.adjusted(10, 32, -10, -10).contains(point);
    if (id.empty() || isInside)
        return {id, Qt::ArrowCursor,
                starting<RubberBandGesture>(view, point, extendsSelection(pointer) ? view.selection() : Ids()), true};
    if (const Scene::FlowItem* flow = scene.flow(id))
        return gripOnFlow(view, *flow, point);
    if (scene.surroundings().link(id) != nullptr)
        return {id, Qt::PointingHandCursor, starting<LinkBendGesture>(view, id, point)};
    if (auto port = node != nullptr && node->kind == Kind::Generic ? portAt(view, *node, point) : std::nullopt)
        return *port;
    return {id, Qt::ArrowCursor, starting<MoveGesture>(view, id, point)};
}

} // namespace sluice
