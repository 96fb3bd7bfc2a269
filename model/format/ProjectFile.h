#pragma once

#include "model/project/Project.h"

#include <QString>

// The `.sluice` format. Reading refuses only what cannot be held as a project, with an Error that gives the line;
// all other faults are kept as they are, for the checker to report.

namespace sluice {

constexpr std::string_view projectFormat = "sluice/1";

Project parseProject(std::string_view text);
/// Canonical: fixed key order, one node or flow to a line, no defaults.
std::string projectText(const Project& project);

/// The same, as JSON values.
Value projectValue(const Project& project);
Project projectFromValue(const Value& value);

/// These two take a `.bpmn` file too, by its extension.
Project loadProject(const QString& path);
/// Either all is written, or the old file stays as it was.
void saveProject(const Project& project, const QString& path);

} // namespace sluice
