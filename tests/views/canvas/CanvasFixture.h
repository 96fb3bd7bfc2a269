#pragma once

#include "model/format/ProjectFile.h"
#include "tests/support/Sketch.h"
#include "tests/support/Testing.h"
#include "views/canvas/CanvasActions.h"
#include "views/canvas/CanvasView.h"
#include "views/canvas/layers/ContextPad.h"

namespace sluice::testing {

/// A canvas on the workflow "main", in an active window, with a hand to work it. Points are the diagram's.
class CanvasFixture {
public:
    explicit CanvasFixture(Project project, std::optional<std::int64_t> version = {});

    const Project& project() const { return document.project(); }
    QPointF centreOf(const std::string& id) const { return view.scene().bounds(id).center(); }
    QPoint pixelOf(QPointF point) const { return view.toWidget().map(point).toPoint(); }
    QPointF padButton(ContextPad::Button button) const;

    void click(QPointF point, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(QPointF point);
    /// Leaves the button down.
    void hold(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});
    void moveTo(QPointF point, Qt::KeyboardModifiers modifiers = {});
    void letGo(QPointF point, Qt::KeyboardModifiers modifiers = {});
    void drag(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});
    /// Whether the view took it.
    bool drop(const Stencil& stencil, QPointF point);

    // These go to whatever has the focus.
    static void press(const QKeySequence& keys);
    /// Types the text, and then Return.
    static void enter(const QString& text);

    void trigger(const QString& action) const;
    /// Opens the context menu at the point, and takes the entry with this text.
    void choose(QPointF point, const QString& entry);

    QString told() const { return view.accessibleDescription(); }
    QImage look() { return view.grab().toImage(); }
    QColor colourAt(QPointF point) { return look().pixelColor(pixelOf(point)); }
    /// Whether there were just so many steps, and undoing them gives the first file, byte for byte.
    bool undoes(int steps = 1);

    Document document;
    CanvasView view;
    CanvasActions actions;

private:
    std::string m_firstText;
};

} // namespace sluice::testing
