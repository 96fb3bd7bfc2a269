#include "views/canvas/layers/ContextPad.h"

#include "model/edit/Keys.h"
#include "views/canvas/CanvasCommands.h"
#include "views/canvas/CanvasInput.h"
#include "views/canvas/CanvasView.h"
#include "views/canvas/gestures/ConnectGesture.h"
#include "views/canvas/gestures/LinkGestures.h"
#include "views/theme/Icons.h"
#include "views/theme/Painting.h"

#include <QPainter>

namespace sluice {
namespace {

constexpr double buttonPitch = 29;
constexpr double buttonSide = 26;
constexpr double padInset = 4;
constexpr double breadcrumbRoom = 36;

} // namespace

void ContextPad::follow(const CanvasView& view)
{
    m_buttons.clear();
    const Annotation* figure = view.scene().diagram().notes.find(view.soleSelection());
    if (figure != nullptr && figure->keys.contains("kind") && !view.isReadOnly())
        m_buttons = {Button::Connect, Button::Delete};
    const Node* node = view.scene().graph().nodes.find(view.soleSelection());
    if (node == nullptr || view.isReadOnly())
        return;
    if (!refuseSource(*node))
        m_buttons = {Button::Append, Button::Connect};
    if (CanvasCommands::canChangeKind(*node))
        m_buttons.push_back(Button::ChangeKind);
    m_buttons.push_back(Button::Delete);
}

QRectF ContextPad::plateIn(const CanvasView& view) const
{
    const Scene::NodeItem* item = view.scene().node(view.soleSelection());
    const QRectF bounds = view.scene().bounds(view.soleSelection());
    const QRectF extent = item != nullptr ? item->extent : grown(bounds, 8);
    if (bounds.isNull() || m_buttons.empty() || !extent.intersects(view.visibleArea()))
        return {};
    const QRectF node = view.toWidget().mapRect(extent);
    QRectF plate(0, 0, double(m_buttons.size() - 1) * buttonPitch + buttonSide + 2 * padInset + 2,
                 buttonSide + 2 * padInset);
    plate.moveCenter(view.toWidget().map(bounds.center()));
    plate.moveBottom(node.top() - 6);
    if (plate.top() < breadcrumbRoom || (item != nullptr && item->kind == Kind::Boundary))
        plate.moveTop(node.bottom() + 6);
    plate.moveLeft(std::max(padInset, std::min(plate.left(), view.width() - plate.width() - padInset)));
    if (const QRectF covered = view.coveredPixels(); plate.intersects(covered))
        plate.moveRight(covered.left() - padInset);
    return plate.toRect();
}

QRectF ContextPad::rectOf(Button button, const CanvasView& view) const
{
    const QRectF plate = plateIn(view);
    const auto found = std::ranges::find(m_buttons, button);
    if (plate.isNull() || found == m_buttons.end())
        return {};
    return {plate.left() + padInset + 1 + double(found - m_buttons.begin()) * buttonPitch, plate.top() + padInset,
            buttonSide, buttonSide};
}

std::optional<ContextPad::Button> ContextPad::buttonAt(QPointF point, const CanvasView& view) const
{
    for (const Button button : m_buttons) {
        if (const QRectF box = rectOf(button, view);
            !box.isNull() && grown(box, 2).contains(view.toWidget().map(point)))
            return button;
    }
    return {};
}

bool ContextPad::hover(QPointF point, const CanvasView& view)
{
    const auto button = buttonAt(point, view);
    return std::exchange(m_hovered, button) != button;
}

void ContextPad::paintAbove(QPainter& painter, const CanvasView& view) const
{
    constexpr std::array icons{"plus-lg", "arrow-up-right", "arrow-repeat", "trash"};
    const QRectF plate = plateIn(view);
    if (plate.isNull())
        return;
    painter.resetTransform();
    paintBox(painter, plate, cardRadius, colours().panel, colours().edge);
    for (const Button button : m_buttons) {
        const QRectF box = rectOf(button, view);
        const bool isLit = button == m_hovered.value_or(Button::Append);
        if (isLit)
            paintBox(painter, box, controlRadius, colours().selection);
        paintIcon(painter, icons[std::size_t(button)], grown(box, -6), isLit ? colours().accent : colours().muted);
    }
}

bool ContextPad::press(QPointF point, CanvasView& view)
{
    const auto button = buttonAt(point, view);
    if (button == Button::Append)
        view.input().beginOnDrag([&view] { return std::make_unique<ConnectGesture>(view, view.soleSelection()); },
                                 [&view] { CanvasCommands(view).offerToAdd(); });
    else if (button == Button::Connect && view.scene().node(view.soleSelection()) == nullptr)
        view.input().begin(std::make_unique<LinkGesture>(view, view.soleSelection()));
    else if (button == Button::Connect)
        view.input().begin(std::make_unique<ConnectGesture>(view, view.soleSelection()));
    else if (button == Button::ChangeKind)
        view.input().beginOnDrag({}, [&view] { CanvasCommands(view).offerOtherKinds(); });
    else if (button == Button::Delete)
        view.input().beginOnDrag({}, [&view] { CanvasCommands(view).remove(); });
    return button.has_value();
}

QString ContextPad::toolTipAt(QPointF point, const CanvasView& view) const
{
    const std::array tips{tr("Append (Tab)"), tr("Connect (C)"), tr("Change kind (K)"), tr("Delete (Del)")};
    const auto button = buttonAt(point, view);
    return button ? tips[std::size_t(*button)] : QString();
}

} // namespace sluice
