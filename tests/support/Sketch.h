#pragma once

#include "model/project/Project.h"

#include <QStringList>

// Small projects for tests of drawing, and short ways to say what they hold. Their one workflow is "main".

namespace sluice::testing {

/// `nodes` and `flows` are the insides of the JSON lists; `more` are further members of the workflow.
Project sketch(const std::string& nodes, const std::string& flows = {}, const std::string& more = {});
/// s → a → b → e, level and 200 apart, by the flows f1 to f3.
Project chainSketch();
/// A Split with two branches, a decision, a connector with a boundary event, a scope, a generic gateway and a note.
Project richSketch();

const Workflow& mainOf(const Project& project);
/// Throws if there is none.
const Node& nodeOf(const Project& project, const std::string& id);
const Flow& flowOf(const Project& project, const std::string& id);
/// Of a node, lane or note.
QRectF placeOf(const Project& project, const std::string& id);
/// The flows, sorted: "a>b s>a". One that names ports has them too: "g:11>h:2".
QString wiringOf(const Project& project);

} // namespace sluice::testing
