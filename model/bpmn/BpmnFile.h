#pragma once

#include "model/project/Project.h"

// BPMN 2.0 files. A project that came from one keeps its text under the key `bpmn`, and an export is that text with
// the project's changes worked in.

namespace sluice {

struct BpmnProject {
    Project project;
    /// Faults in the file that did not stop the reading.
    std::vector<Message> warnings;
};

/// By its extension.
bool isBpmnPath(const QString& path);

/// Takes a file's bytes, in any encoding. Throws an Error with the line and the cause.
BpmnProject parseBpmn(std::string bytes);
/// The bytes of a file. Throws Error.
std::string bpmnText(const Project& project);

} // namespace sluice
