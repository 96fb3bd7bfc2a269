#pragma once

#include "model/edit/Ports.h"
#include "model/edit/Rules.h"
#include "model/geometry/Routing.h"
#include "views/canvas/gestures/Gesture.h"

namespace sluice {

/// Drags the loose end of a new flow, or one end of a flow that is there, to a node or to one of its ports.
class ConnectGesture : public Gesture {
public:
    ConnectGesture(CanvasView& view, const std::string& from, const Value& port = {});
    ConnectGesture(CanvasView& view, Flow flow, Terminal loose);

    void move(const Pointer& pointer) override;
    void finish() override;
    Qt::CursorShape cursor() const override { return m_refusal ? Qt::ForbiddenCursor : Qt::CrossCursor; }
    void paintAbove(QPainter& painter, const CanvasView& view) const override;
    void emphasise(const std::string& id, Emphasis& emphasis) const override;

    /// Where the loose end can be put on the node that it is over. An expression gateway fans its outputs or lookups
    /// out beside it.
    struct Socket {
        Value port;
        QRectF bounds;
    };
    const std::vector<Socket>& sockets() const { return m_sockets; }

private:
    std::string& looseNode() { return m_loose == Terminal::Source ? m_flow.from : m_flow.to; }
    const std::string& fixedNode() const { return m_loose == Terminal::Source ? m_flow.to : m_flow.from; }
    std::string targetAt(QPointF point) const;
    std::vector<Socket> socketsOfTarget() const;
    Path route() const;

    Flow m_flow; ///< As it would be. A new one has no id.
    Terminal m_loose = Terminal::Target;
    std::string m_target;
    Value m_port;
    std::vector<Socket> m_sockets;
    Refusal m_refusal;
    Pointer m_pointer;
    /// Until the pointer has been off the fixed node, letting go there is no wish for a loop.
    bool m_hasLeft = false;
};

} // namespace sluice
