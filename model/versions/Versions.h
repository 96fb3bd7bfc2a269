#pragma once

#include "model/project/Project.h"

namespace sluice {

/// Freezes the working copy and the profiles that it uses. Gives back the new version's number.
std::int64_t publishVersion(Project& project, const std::string& workflow);
/// Gives the version exactly these tags, and takes them from the workflow's other versions.
void setVersionTags(Project& project, const std::string& workflow, std::int64_t number, const List& tags);
/// Makes the working copy what the version was. A profile that has changed since, and that other workflows use, comes
/// back under a new name.
void restoreVersion(Project& project, const std::string& workflow, std::int64_t number);
void removeVersion(Project& project, const std::string& workflow, std::int64_t number);

/// One way in which two states of a workflow differ in meaning. Where things are drawn does not count.
struct Difference {
    enum class Change { Added, Removed, Changed };

    Change change = Change::Changed;
    std::string id; ///< Of a node or flow; empty for the workflow's variables.
    Message subject;
    std::vector<Message> keys; ///< The labels of what changed.
};

/// Nothing for a number stands for the working copy.
std::vector<Difference> compareVersions(const Project& project, const std::string& workflow,
                                        std::optional<std::int64_t> older, std::optional<std::int64_t> newer);

} // namespace sluice
