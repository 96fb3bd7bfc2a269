#pragma once

#include "model/project/Project.h"

// A collaboration is an entry of the project's `collaborations`: workflows that are drawn on one sheet, run as one
// process, and send one another messages along its `messageFlows`.

namespace sluice {

/// Null if the workflow stands alone.
const Value& collaborationOf(const Project& project, std::string_view workflow);

/// One end of a message flow: a node or a pool, spelt `workflow/id`.
struct Endpoint {
    std::string workflow;
    std::string id;

    /// Empty if the text names no workflow of the collaboration.
    static Endpoint parse(const Value& collaboration, std::string_view text);
    std::string text() const { return workflow + "/" + id; }
    bool operator==(const Endpoint&) const = default;
};

} // namespace sluice
