#pragma once

#include <QTimer>
#include <QWidget>

namespace sluice {

class CanvasView;

/// The whole diagram in the corner of its view, with a frame around what is shown. Pressing or dragging goes there.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(CanvasView& view);

    void setWanted(bool isWanted);
    /// It gives way in a view that is small or empty, and where it would crowd a diagram that is all in view.
    void keepInCorner();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { m_isHeld = false; }

private:
    void redraw();

    CanvasView& m_view;
    QPixmap m_picture;
    QTransform m_toMap;
    /// Holds back redrawing while edits come quickly.
    QTimer m_delay;
    QRectF m_extent;
    bool m_isWanted = true;
    bool m_isHeld = false;
};

} // namespace sluice
