#pragma once

#include "model/project/Project.h"
#include "views/theme/Theme.h"

#include <QPainterPath>

#include <QPainterPath>

class QPainter;

// BPMN's shapes, and the marks on them.

namespace sluice {

/// All that decides how a node looks, but for its place, its name and its colours.
struct NodeFigure {
    enum class Repetition : std::uint8_t { None, Parallel, Sequential, Loop };

    Kind kind = Kind::Task;
    double width = 0;
    double height = 0;
    std::string event;
    Repetition repetition = Repetition::None;
    bool isAsync = false;
    bool isInterrupting = true;
    bool isCollapsed = false;
    /// The name takes more than one line, so the row above it moves up.
    int extraLines = 0;
    /// What BPMN has it stand for, such as "service", "receive", "complex" or "triggered".
    std::string role;

    static NodeFigure of(const Node& node, QSizeF size, bool isCollapsed = false);
    auto operator<=>(const NodeFigure&) const = default;
};

/// How a node or a flow departs from its usual look. What is left unset stays as it is.
struct Emphasis {
    QColor stroke;
    QColor fill; ///< Of a node, or of a flow's chip.
    QColor halo; ///< A wide band under the stroke.
    double width = 0;
    double opacity = 1;
};

/// How far strokes, ports and badges reach past a node's bounds.
constexpr double figureOverhang = 12;

/// The figure is painted around the origin.
void paintFigure(QPainter& painter, const NodeFigure& figure, const Colours& colours, const Emphasis& emphasis = {});
QPainterPath silhouetteOf(Kind kind, const QRectF& bounds);
/// An event or gateway, small enough for a menu.
void paintEmblem(QPainter& painter, Kind kind, const QRectF& box, const QColor& colour);

/// Where a node that carries its name inside has room for it.
QRectF nameBoxOf(const NodeFigure& figure, const QRectF& bounds);
/// The button that collapses or expands a scope.
QRectF scopeToggleOf(const QRectF& bounds);

} // namespace sluice
