#pragma once

#include "model/project/Project.h"

// BPMN 2.0 files. A project that came from one keeps its text under the key `bpmn`, and an export is that text with
// the project's changes worked in.

namespace sluice {

/// A fault in the file that did not stop the reading.
struct BpmnWarning {
    /// `Graph` is for those that the project has too, such as a dangling flow.
    enum class Topic { File, Graph, Waypoints };

    Message message;
    std::string subject; ///< The id of the node or flow that it is in, if any.
    Topic topic = Topic::File;
};

struct BpmnProject {
    Project project;
    std::vector<BpmnWarning> warnings;
};

/// By its extension.
bool isBpmnPath(const QString& path);

/// Takes a file's bytes, in any encoding. Throws an Error with the line and the cause.
BpmnProject parseBpmn(std::string bytes);
/// The bytes of a file. Throws Error.
std::string bpmnText(const Project& project);

/// Those of the text that the project keeps.
std::vector<BpmnWarning> sourceWarnings(const Project& project);
/// With the changes worked into the text that it keeps, which then holds nothing that was deleted or rewritten.
Project withCurrentSource(Project project);

} // namespace sluice
