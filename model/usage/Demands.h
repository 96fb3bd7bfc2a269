#pragma once

#include "model/project/Project.h"

#include <map>

// What workflows ask of the data that they are given, as far as their text tells.

namespace sluice {

struct FieldDemands {
    /// Those that are read before anything writes them, in the order of their first use.
    std::vector<std::string> given;
    std::vector<std::string> computed;
};

/// Of a workflow, and of the callees to which it passes its record.
FieldDemands fieldDemands(const Project& project, const Workflow& workflow);

/// By field, the values that expressions test it for, each once. A field that stands as a condition has true and false.
std::map<std::string, List> testedValues(const Project& project);

} // namespace sluice
