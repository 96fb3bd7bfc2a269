#pragma once

#include "model/edit/Rules.h"

namespace sluice {

class Draft;

/// From a new Split to its Join: room for one task between them.
constexpr double pairSpan = 288;

/// Adds a node, a Split with its Join, a lane, a note or another figure, and gives the workflow's new ids. None if
/// `refuseAdding` refuses.
Ids add(Project& project, const std::string& workflow, const Stencil& stencil, const Drop& drop);

/// Adds it behind a node, connected, or on a flow. Behind a Split it becomes a branch, and within a branch it stays
/// ahead of the Join. With no `at`, it finds a free place. None if `refuseAppending` refuses.
Ids append(Project& project, const std::string& workflow, const std::string& source, const Stencil& stencil,
           std::optional<QPointF> at = {}, const Value& port = {});

// Steps for other edits. They ask no rule.

/// Seats a boundary event on the edge of `host`, as near as can be to `at`.
void attach(Draft& draft, const std::string& boundary, const std::string& host, QPointF at);
/// Leads a flow through a chain of nodes, and makes room for them.
void insertOnFlow(Draft& draft, const std::string& flow, const Ids& chain);

} // namespace sluice
