#include "views/canvas/CanvasInput.h"

#include "model/base/Text.h"
#include "views/canvas/Accessibility.h"
#include "views/canvas/CanvasCommands.h"
#include "views/canvas/CanvasView.h"
#include "views/canvas/ContextMenu.h"
#include "views/canvas/KeyboardWalk.h"
#include "views/canvas/StencilMime.h"
#include "views/canvas/gestures/AddGesture.h"
#include "views/canvas/gestures/LinkGestures.h"
#include "views/canvas/gestures/ShapingGestures.h"
#include "views/canvas/gestures/ViewGestures.h"
#include "views/canvas/layers/ContextPad.h"
#include "views/widgets/Label.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

namespace sluice {

CanvasInput::CanvasInput(CanvasView& view) : m_view(view)
{
    m_scrollTimer.setInterval(30);
    m_scrollTimer.callOnTimeout([this] { scrollAtEdge(); });
}

bool CanvasInput::concerns(const QEvent& event)
{
    const QEvent::Type type = event.type();
    return event.isInputEvent() || type == QEvent::ToolTip || type == QEvent::WindowDeactivate ||
           (type >= QEvent::DragEnter && type <= QEvent::Drop);
}

bool CanvasInput::handle(QEvent& event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
        press(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseMove:
        move(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseButtonDblClick:
        doubleClick(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::Wheel:
        wheel(static_cast<QWheelEvent&>(event));
        return true;
    case QEvent::NativeGesture:
        if (const auto& pinch = static_cast<QNativeGestureEvent&>(event); pinch.gestureType() == Qt::ZoomNativeGesture)
            m_view.zoomAround(pinch.position(), m_view.zoom() * (1 + pinch.value()));
        return true;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return key(static_cast<QKeyEvent&>(event));
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop:
        drag(static_cast<QDropEvent&>(event));
        return true;
    case QEvent::DragLeave:
        cancel();
        m_view.tell({});
        return true;
    case QEvent::WindowDeactivate:
        m_isSpaceBarDown = false;
        return false;
    case QEvent::ContextMenu:
        cancel();
        openContextMenu(m_view, static_cast<QContextMenuEvent&>(event));
        return true;
    case QEvent::ToolTip:
        showToolTip(static_cast<QHelpEvent&>(event).pos());
        return true;
    default:
        return false;
    }
}

Pointer CanvasInput::pointerAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const
{
    return {m_view.toDiagram(pixel), pixel, modifiers};
}

std::optional<QPointF> CanvasInput::pointerPosition() const
{
    return m_view.underMouse() ? std::optional(m_view.toDiagram(m_pointer.pixel)) : std::nullopt;
}

void CanvasInput::begin(std::unique_ptr<Gesture> gesture)
{
    m_gesture = std::move(gesture);
    m_scrollTimer.start();
    follow();
}

void CanvasInput::beginOnDrag(GestureMaker drag, std::function<void()> click)
{
    m_onDrag = std::move(drag);
    m_onClick = std::move(click);
}

void CanvasInput::armSpaceTool()
{
    m_isSpaceToolArmed = true;
    m_view.setCursor(Qt::SplitHCursor);
    m_view.tell(tr("Drag right or down to make space, and left or up to take it away."));
}

void CanvasInput::follow()
{
    m_pointer.at = m_view.toDiagram(m_pointer.pixel);
    m_gesture->move(m_pointer);
    m_view.setCursor(m_gesture->cursor());
    m_view.update();
}

void CanvasInput::finish()
{
    const std::unique_ptr<Gesture> gesture = std::move(m_gesture);
    cancel();
    gesture->finish();
    m_view.preview({});
}

void CanvasInput::cancel()
{
    beginOnDrag({}, {});
    m_pressedAt.reset();
    m_isSpaceToolArmed = false;
    m_scrollTimer.stop();
    m_view.unsetCursor();
    if (std::exchange(m_gesture, nullptr))
        m_view.preview({});
}

void CanvasInput::press(const QMouseEvent& event)
{
    m_pointer = pointerAt(event.position(), event.modifiers());
    m_view.setFocus();
    m_view.tell({});
    if (m_gesture)
        return;
    if (event.button() == Qt::MiddleButton || (event.button() == Qt::LeftButton && m_isSpaceBarDown)) {
        begin(std::make_unique<PanGesture>(m_view, m_pointer.pixel));
    } else if (event.button() == Qt::LeftButton && m_isSpaceToolArmed) {
        begin(std::make_unique<SpaceGesture>(m_view, m_pointer.at));
    } else if (event.button() == Qt::LeftButton) {
        m_pressedAt = m_pointer.pixel;
        const std::vector<CanvasLayer*> layers = m_view.layers();
        const auto takesPress = [this](CanvasLayer* layer) { return layer->press(m_pointer.at, m_view); };
        if (std::none_of(layers.rbegin(), layers.rend(), takesPress) && !enterPartnerAt(m_view, m_pointer.at))
            pressOnDiagram();
    }
}

void CanvasInput::pressOnDiagram()
{
    const Grip grip = gripAt(m_view, m_pointer);
    const bool extends = extendsSelection(m_pointer);
    Ids afterClick = extends ? m_view.selection() : Ids();
    if (std::erase(afterClick, grip.id) == 0 && !grip.id.empty())
        afterClick.push_back(grip.id);
    // What is selected already stays so until the click is complete, since the whole selection may be dragged.
    if (!grip.isBackground && !m_view.isSelected(grip.id))
        m_view.select(afterClick);
    const Scene::NodeItem* node = m_view.scene().node(grip.id);
    const bool isToggle = node != nullptr && node->kind == Kind::Scope && !extends &&
                          scopeToggleOf(node->drawing.bounds).contains(m_pointer.at);
    beginOnDrag(grip.drag, [&view = m_view, id = grip.id, afterClick, isToggle] {
        view.select(afterClick);
        if (isToggle)
            CanvasCommands(view).toggleCollapsed();
        Q_EMIT view.clicked(id);
    });
}

void CanvasInput::move(const QMouseEvent& event)
{
    m_pointer = pointerAt(event.position(), event.modifiers());
    if (m_pressedAt && (m_pointer.pixel - *m_pressedAt).manhattanLength() >= QApplication::startDragDistance() / 2.0) {
        m_pressedAt.reset();
        m_onClick = {};
        if (const GestureMaker make = std::exchange(m_onDrag, {})) {
            begin(make());
            return;
        }
    }
    if (m_gesture) {
        follow();
    } else if (event.buttons() == Qt::NoButton && !m_isSpaceToolArmed && !m_isSpaceBarDown) {
        if (m_view.pad().hover(m_pointer.at, m_view))
            m_view.update();
        m_view.setCursor(m_view.pad().isHovered() ? Qt::ArrowCursor : gripAt(m_view, m_pointer).cursor);
    }
}

void CanvasInput::release(const QMouseEvent& event)
{
    if (event.button() == Qt::RightButton)
        return;
    const bool wasClick = std::exchange(m_pressedAt, std::nullopt).has_value();
    const auto click = std::exchange(m_onClick, {});
    m_onDrag = {};
    m_pointer = pointerAt(event.position(), event.modifiers());
    if (m_gesture && !wasClick) {
        follow();
        finish();
    } else if (click) {
        click();
    }
}

void CanvasInput::doubleClick(const QMouseEvent& event)
{
    m_pointer = pointerAt(event.position(), event.modifiers());
    if (event.button() != Qt::LeftButton || m_gesture || !m_view.pad().toolTipAt(m_pointer.at, m_view).isEmpty())
        return;
    const Grip grip = gripAt(m_view, m_pointer);
    const Scene::NodeItem* node = m_view.scene().node(grip.id);
    if (node != nullptr && node->kind == Kind::Scope && scopeToggleOf(node->drawing.bounds).contains(m_pointer.at))
        return;
    const bool isInScope = node != nullptr && node->isOpenScope && m_pointer.at.y() > node->drawing.bounds.top() + 32;
    // Not before the release, which would close a list that had popped up.
    if (grip.id.empty() || isInScope)
        m_onClick = [&view = m_view, at = m_pointer.at] { CanvasCommands(view).offerToAddAt(at); };
    else
        m_onClick = [&view = m_view, id = grip.id] { CanvasCommands(view).open(id); };
}

void CanvasInput::wheel(const QWheelEvent& event)
{
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        m_view.zoomAround(event.position(), m_view.zoom() * std::pow(1.2, event.angleDelta().y() / 120.0));
    } else {
        const QPointF distance = event.pixelDelta().isNull() ? QPointF(event.angleDelta()) * 0.6 : event.pixelDelta();
        const bool turnsSideways = event.modifiers().testFlag(Qt::ShiftModifier) && distance.x() == 0;
        m_view.panBy(turnsSideways ? distance.transposed() : distance);
    }
    if (m_gesture)
        follow();
}

bool CanvasInput::key(QKeyEvent& event)
{
    const bool isBusy = m_gesture || m_isSpaceToolArmed;
    if (event.type() == QEvent::ShortcutOverride) {
        event.setAccepted(isBusy || KeyboardWalk::uses(event));
        return true;
    }
    const bool isPress = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Space) {
        if (!event.isAutoRepeat()) {
            m_isSpaceBarDown = isPress;
            m_view.setCursor(isPress ? Qt::OpenHandCursor : Qt::ArrowCursor);
        }
        return true;
    }
    if (isPress && event.key() == Qt::Key_Escape) {
        cancel();
        m_view.tell({});
        if (!isBusy && !CanvasCommands(m_view).stopTidying())
            m_view.select({});
        return true;
    }
    return isPress && (isBusy || KeyboardWalk(m_view).press(event));
}

void CanvasInput::drag(QDropEvent& event)
{
    m_pointer = pointerAt(event.position(), event.modifiers());
    if (event.type() == QEvent::DragEnter) {
        cancel();
        if (auto stencil = stencilIn(*event.mimeData()))
            m_gesture = std::make_unique<AddGesture>(m_view, std::move(*stencil));
    }
    const auto* adding = dynamic_cast<const AddGesture*>(m_gesture.get());
    if (adding == nullptr) {
        event.ignore();
        return;
    }
    m_scrollTimer.start();
    follow();
    // A drag that is refused on entering would send no further events.
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(event.type() == QEvent::DragEnter || !adding->isRefused());
    if (event.type() == QEvent::Drop)
        finish();
}

void CanvasInput::scrollAtEdge()
{
    const QRectF inner = grown(m_view.rect(), -16);
    const QPointF pixel = m_pointer.pixel;
    const auto speed = [](double before, double after) {
        return std::clamp(std::max(before, 0.0) + std::min(after, 0.0), -32.0, 32.0);
    };
    const QPointF distance(speed(inner.left() - pixel.x(), inner.right() - pixel.x()),
                           speed(inner.top() - pixel.y(), inner.bottom() - pixel.y()));
    if (!m_gesture || !m_gesture->scrollsAtEdge() || distance.isNull())
        return;
    m_view.panBy(distance);
    follow();
}

void CanvasInput::showToolTip(QPoint pixel)
{
    const QPointF point = m_view.toDiagram(pixel);
    const std::vector<CanvasLayer*> layers = m_view.layers();
    QString text;
    for (auto layer = layers.rbegin(); layer != layers.rend() && text.isEmpty(); ++layer)
        text = (*layer)->toolTipAt(point, m_view);
    const std::string id = m_view.scene().idAt(point, 4 / m_view.zoom());
    if (const Scene::NodeItem* node = m_view.scene().node(id);
        text.isEmpty() && (node == nullptr || !node->isOpenScope))
        text = (spokenName(m_view.scene(), id) + '\n' + spokenDetail(m_view.scene(), id)).trimmed();
    QToolTip::showText(m_view.mapToGlobal(pixel), text.isEmpty() ? text : plainToolTip(text), &m_view,
                       QRect(pixel - QPoint(8, 8), QSize(16, 16)));
}

} // namespace sluice
