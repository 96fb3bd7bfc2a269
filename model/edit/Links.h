#pragma once

#include "model/edit/Family.h"
#include "model/edit/Ports.h"
#include "model/edit/Rules.h"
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

/// `moved` is the link that is being reconnected, if one is.
Refusal refuseLink(const Project& project, const Endpoint& from, const Endpoint& to, const Link* moved = nullptr);
/// A message flow if both ends are nodes or pools, and else an association. Gives its id.
std::string addLink(Project& project, const Endpoint& from, const Endpoint& to);
/// Moves one end of a link, unless `refuseLink` refuses. Gives its id, which for an association may be new.
std::string reconnectLink(Project& project, const std::string& workflow, const std::string& id, Terminal end,
                          const Endpoint& target);
/// Drops the corners of the links that have such an end.
void straightenLinks(Project& project, const std::string& workflow,
                     const std::function<bool(const Endpoint&)>& hasMoved);
/// Null takes the key off.
void setLinkKey(Project& project, const std::string& workflow, const std::string& id, std::string_view key,
                const Value& value);
/// Those with these ids, and those that end at something of the workflow's with one of them.
void removeLinks(Project& project, const std::string& workflow, const IdSet& ids);
/// Puts a workflow on the sheet of `host`, which may be itself. The collaboration is made if there is none.
void joinCollaboration(Project& project, const std::string& workflow, const std::string& host);
/// For a workflow that is about to be removed.
void leaveCollaboration(Project& project, const std::string& workflow);

} // namespace sluice
