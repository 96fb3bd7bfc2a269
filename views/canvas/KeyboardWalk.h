#pragma once

#include <QCoreApplication>
#include <QPointF>

class QKeyEvent;

namespace sluice {

class CanvasView;

/// What the arrow keys do: walk the graph, and move or resize what is selected.
class KeyboardWalk {
    Q_DECLARE_TR_FUNCTIONS(KeyboardWalk)

public:
    explicit KeyboardWalk(CanvasView& view) : m_view(view) {}

    static bool uses(const QKeyEvent& event);
    /// False for a key that it does not use.
    bool press(const QKeyEvent& event);

private:
    std::string nextFrom(const std::string& id, QPointF direction, bool stopsOnFlow) const;
    std::string flowBeside(const std::string& flow, QPointF direction) const;
    /// The flow out of a node, or into it, that runs most nearly level.
    std::string straightestFlow(const std::string& node, bool isOutgoing) const;
    std::string nearestTowards(const std::string& id, QPointF direction) const;

    CanvasView& m_view;
};

} // namespace sluice
