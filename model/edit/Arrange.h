#pragma once

#include "model/edit/Rules.h"

namespace sluice {

/// Moves nodes, lanes and notes, with all that they hold. Scopes grow to keep their nodes inside.
void moveElements(Project& project, const std::string& workflow, const Ids& ids, QPointF distance);
/// Moves them and then, as `drop` says, nests them in a scope, attaches one to an activity or inserts it on a flow.
/// It does nothing that `refuseMoving` refuses.
void putDown(Project& project, const std::string& workflow, const Ids& ids, QPointF distance, const Drop& drop);

/// `side` is one flag, such as Qt::AlignLeft or Qt::AlignVCenter.
void align(Project& project, const std::string& workflow, const Ids& ids, Qt::AlignmentFlag side);
/// Evens out the gaps between the outermost two.
void distribute(Project& project, const std::string& workflow, const Ids& ids, Qt::Orientation direction);
/// Moves all that lies to the right of a line, or below it. A negative amount takes space away.
void makeSpace(Project& project, const std::string& workflow, Qt::Orientation direction, double line, double amount);

/// Whether this is an activity that is not collapsed, a table, a lane or a note.
bool isResizable(const Graph& graph, const Diagram& diagram, const std::string& id);
/// A scope never becomes too small for what it holds. The lanes below a lane follow its lower edge.
void resize(Project& project, const std::string& workflow, const std::string& id, const QRectF& bounds);
void setCollapsed(Project& project, const std::string& workflow, const std::string& scope, bool isCollapsed);

} // namespace sluice
