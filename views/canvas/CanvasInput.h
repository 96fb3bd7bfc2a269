#pragma once

#include "views/canvas/gestures/Grip.h"

#include <QTimer>

class QDropEvent;
class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace sluice {

/// Turns a view's events into clicks and gestures. At most one gesture is under way.
class CanvasInput {
    Q_DECLARE_TR_FUNCTIONS(CanvasInput)

public:
    explicit CanvasInput(CanvasView& view);

    static bool concerns(const QEvent& event);
    /// True if the event was used up.
    bool handle(QEvent& event);

    Gesture* gesture() const { return m_gesture.get(); }
    /// It ends when the button is let go after a drag, or else with the next click.
    void begin(std::unique_ptr<Gesture> gesture);
    /// Says what the press that is being handled leads to, if it is dragged and if it is not.
    void beginOnDrag(GestureMaker drag, std::function<void()> click);
    /// The next drag makes space.
    void armSpaceTool();
    void cancel();

    /// Where the pointer is, if it is over the view.
    std::optional<QPointF> pointerPosition() const;

private:
    Pointer pointerAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const;
    void press(const QMouseEvent& event);
    void pressOnDiagram();
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void doubleClick(const QMouseEvent& event);
    void wheel(const QWheelEvent& event);
    bool key(QKeyEvent& event);
    void drag(QDropEvent& event);
    void showToolTip(QPoint pixel);
    void follow();
    void finish();
    void scrollAtEdge();

    CanvasView& m_view;
    std::unique_ptr<Gesture> m_gesture;
    GestureMaker m_onDrag;
    std::function<void()> m_onClick;
    Pointer m_pointer;
    /// Until the pointer has gone far enough from here, it is a click.
    std::optional<QPointF> m_pressedAt;
    bool m_isSpaceBarDown = false;
    bool m_isSpaceToolArmed = false;
    QTimer m_scrollTimer;
};

} // namespace sluice
