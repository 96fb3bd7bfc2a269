#pragma once

#include "model/edit/Family.h"
#include "model/project/Collaboration.h"

#include <functional>

// Links are the lines that carry no tokens: message flows between pools, and associations with notes and data.

namespace sluice {

struct Link {
    Value keys; ///< As the file has them: `id`, `name`, `points`…
    bool isMessage = false;
    Endpoint from;
    Endpoint to;

    const std::string& id() const { return keys["id"].text(); }
};

/// Those on the workflow's sheet, which it shares with the rest of its collaboration.
std::vector<Link> linksAround(const Project& project, const std::string& workflow);
std::optional<Link> findLink(const Project& project, const std::string& workflow, const std::string& id);

/// A message flow if the ends are nodes or pools of two workflows, and else an association. Gives its id.
std::string addLink(Project& project, const Endpoint& from, const Endpoint& to);
/// Null takes the key off.
void setLinkKey(Project& project, const std::string& workflow, const std::string& id, std::string_view key,
                const Value& value);
/// Those with these ids, and those that end at something of the workflow's with one of them.
void removeLinks(Project& project, const std::string& workflow, const IdSet& ids);
/// For a workflow that is about to be removed.
void leaveCollaboration(Project& project, const std::string& workflow);

} // namespace sluice
