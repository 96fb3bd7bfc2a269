#pragma once

#include "model/project/Project.h"

namespace sluice {

/// The members of a node's `audit`. The times are ISO 8601 text.
namespace audit {
constexpr std::string_view createdBy = "createdBy";
constexpr std::string_view created = "created";
constexpr std::string_view changedBy = "changedBy";
constexpr std::string_view changed = "changed";
} // namespace audit

/// Notes on each node that is new or different since `before` who made it so, and when. Where it is drawn does not
/// count.
void stampAudit(Project& project, const Project& before, const std::string& author, const std::string& time);

} // namespace sluice
