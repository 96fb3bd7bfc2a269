#pragma once

#include "model/edit/Rules.h"
#include "views/canvas/gestures/Snapper.h"

namespace sluice {

/// What adding and moving share: finding what lies under the pointer, lighting it, and saying why it will not do.
class DropGesture : public Gesture {
public:
    using Gesture::Gesture;

    bool isRefused() const { return m_refusal.has_value(); }
    Qt::CursorShape cursor() const override { return isRefused() ? Qt::ForbiddenCursor : Qt::ClosedHandCursor; }
    void paintBelow(QPainter& painter, const CanvasView& view) const override { m_snapper.paintGuides(painter, view); }
    void emphasise(const std::string& id, Emphasis& emphasis) const override;

protected:
    struct Abilities {
        bool attaches = false;
        bool inserts = false;
    };

    /// Sets `m_drop` for something whose centre would be at `centre`.
    void aim(QPointF centre, const Pointer& pointer, Abilities abilities);
    void judge(Refusal refusal, const Pointer& pointer);
    Emphasis ghostLook() const;

    Drop m_drop;
    Refusal m_refusal;
    /// What is in hand, and so no target.
    IdSet m_carried;

private:
    Snapper m_snapper;
};

/// Lights what a drop or a connection would land on.
void emphasiseTarget(Emphasis& emphasis, bool isRefused);

} // namespace sluice
