#pragma once

#include "views/debugger/Debugger.h"

#include <QAbstractSlider>

namespace sluice {

/// The run from left to right, with a lane for each of a few processes, or one for many. Dragging moves the cursor.
class TimelineTrack : public QAbstractSlider {
    Q_OBJECT

public:
    explicit TimelineTrack(Debugger& debugger);

    double xOf(std::uint64_t position) const;
    QSize sizeHint() const override { return {400, 66}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double pitch() const;
    /// The moves that are drawn: all, or as many as there is room for.
    std::vector<std::uint64_t> sample() const;
    void paintRuler(QPainter& painter) const;
    void paintLanes(QPainter& painter, const Session& session) const;
    void paintCursor(QPainter& painter) const;

    Debugger& m_debugger;
};

} // namespace sluice
