#include "model/edit/Links.h"

#include "model/edit/Names.h"
#include "model/geometry/Metrics.h"

namespace sluice {
namespace {

std::vector<std::string> workflowsOnSheet(const Project& project, const std::string& workflow)
{
    std::vector<std::string> ids{workflow};
    for (const Value& member : collaborationOf(project, workflow)["workflows"].items()) {
        if (member.text() != workflow)
            ids.push_back(member.text());
    }
    return ids;
}

/// An association names its ends by id alone. They are its own workflow's, or else a partner's.
Endpoint associationEnd(const Project& project, const std::string& owner, const std::string& id)
{
    for (const std::string& each : workflowsOnSheet(project, owner)) {
        const Workflow* graph = project.workflows.find(each);
        const Diagram& diagram = project.diagramOf(each);
        if ((graph != nullptr && (graph->nodes.contains(id) || graph->flows.contains(id))) ||
            diagram.notes.contains(id) || diagram.lanes.contains(id))
            return {each, id};
    }
    return {owner, id};
}

Link messageLink(const Value& collaboration, const Value& flow)
{
    return {flow, true, Endpoint::parse(collaboration, flow["from"].text()),
            Endpoint::parse(collaboration, flow["to"].text())};
}

Link associationLink(const Project& project, const std::string& owner, const Value& line)
{
    return {line, false, associationEnd(project, owner, line["from"].text()),
            associationEnd(project, owner, line["to"].text())};
}

/// One that is left without workflows goes.
void replaceCollaboration(Project& project, const Value& old, const Value& now)
{
    if (old == now)
        return;
    List all = project.keys["collaborations"].items();
    std::ranges::replace(all, old, now);
    std::erase_if(all, [](const Value& each) { return each["workflows"].items().empty(); });
    project.keys.set("collaborations", std::move(all));
}

/// Puts what `change` gives in each link's place. Null removes it.
void changeLinks(Project& project, const std::string& workflow, const std::function<Value(const Link&)>& change)
{
    const auto changed = [&](const Value& lines, const auto& linkOf) {
        List kept;
        for (const Value& line : lines.items()) {
            if (Value now = change(linkOf(line)); !now.isNull())
                kept.push_back(std::move(now));
        }
        return kept == lines.items() ? std::nullopt : std::optional(Value(std::move(kept)));
    };
    const Value collaboration = collaborationOf(project, workflow);
    if (const auto flows =
            changed(collaboration["messageFlows"], [&](const Value& flow) { return messageLink(collaboration, flow); }))
        replaceCollaboration(project, collaboration, collaboration.with("messageFlows", *flows));
    for (const std::string& id : workflowsOnSheet(project, workflow)) {
        const Workflow* owner = project.workflows.find(id);
        if (owner == nullptr)
            continue;
        if (const auto lines = changed(owner->keys["associations"],
                                       [&](const Value& line) { return associationLink(project, id, line); }))
            project.workflows.change(id, [&](Workflow& edited) { edited.keys.set("associations", *lines); });
    }
}

Value appended(const Value& list, Value item)
{
    List items = list.items();
    items.push_back(std::move(item));
    return items;
}

/// "node", "note", or the note's kind. Empty for all else, such as a flow.
std::string kindAt(const Project& project, const Endpoint& end)
{
    if (const Annotation* note = project.diagramOf(end.workflow).notes.find(end.id))
        return note->keys.contains("kind") ? note->keys["kind"].text() : "note";
    const Workflow* workflow = project.workflows.find(end.workflow);
    return workflow != nullptr && workflow->nodes.contains(end.id) ? "node" : "";
}

bool carriesMessages(const Project& project, const Endpoint& from, const Endpoint& to)
{
    const auto takesPart = [](const std::string& kind) { return kind == "node" || kind == "pool"; };
    return takesPart(kindAt(project, from)) && takesPart(kindAt(project, to));
}

Refusal refuseMessage(const Project& project, const Endpoint& from, const Endpoint& to)
{
    const auto isBlackBox = [&](const Endpoint& end) {
        const Annotation* pool = project.diagramOf(end.workflow).notes.find(end.id);
        return pool != nullptr && pool->keys["blackBox"].isTrue();
    };
    if (from.workflow == to.workflow && !isBlackBox(from) && !isBlackBox(to))
        return Message::tr("A message flow leads from one pool to another.");
    const auto isOneOf = [&](const Endpoint& end, std::initializer_list<Kind> events) {
        const Node* node = project.workflows.find(end.workflow)->nodes.find(end.id);
        return node == nullptr || figureOf(*node) == describe(Kind::Task).figure || describe(node->kind).isActivity() ||
               std::ranges::count(events, node->kind) > 0;
    };
    if (!isOneOf(from, {Kind::Throw, Kind::End}))
        return Message::tr("A message is sent by a pool, an activity, a throw event or an end event.");
    if (!isOneOf(to, {Kind::Start, Kind::Catch, Kind::Boundary}))
        return Message::tr("A message is taken by a pool, an activity, or a start, catch or boundary event.");
    return {};
}

} // namespace

std::vector<Link> linksAround(const Project& project, const std::string& workflow)
{
    std::vector<Link> links;
    const Value& collaboration = collaborationOf(project, workflow);
    for (const Value& flow : collaboration["messageFlows"].items())
        links.push_back(messageLink(collaboration, flow));
    for (const std::string& id : workflowsOnSheet(project, workflow)) {
        if (const Workflow* owner = project.workflows.find(id)) {
            for (const Value& line : owner->keys["associations"].items())
                links.push_back(associationLink(project, id, line));
        }
    }
    return links;
}

std::optional<Link> findLink(const Project& project, const std::string& workflow, const std::string& id)
{
    const std::vector<Link> links = linksAround(project, workflow);
    const auto found = std::ranges::find(links, id, &Link::id);
    return found == links.end() ? std::nullopt : std::optional(*found);
}

Refusal refuseLink(const Project& project, const Endpoint& from, const Endpoint& to, const Link* moved)
{
    const bool isMessage = carriesMessages(project, from, to);
    if (from == to)
        return Message::tr("A link joins two things.");
    if (moved != nullptr && moved->isMessage != isMessage)
        return isMessage ? Message::tr("An association has a note, a group or data at one end.")
                         : Message::tr("A message flow has a node or a pool at each end.");
    return isMessage ? refuseMessage(project, from, to) : Refusal();
}

std::string addLink(Project& project, const Endpoint& from, const Endpoint& to)
{
    const bool isMessage = carriesMessages(project, from, to);
    List taken;
    for (const Link& link : linksAround(project, from.workflow))
        taken.emplace_back(Map{{"name", link.id()}});
    std::string id = NameGiver(taken).take(isMessage ? "messageFlow" : "association", "");
    if (isMessage) {
        const Value collaboration = collaborationOf(project, from.workflow);
        const Map flow{{"id", id}, {"from", from.text()}, {"to", to.text()}};
        replaceCollaboration(project, collaboration,
                             collaboration.with("messageFlows", appended(collaboration["messageFlows"], flow)));
        return id;
    }
    Map line{{"id", id}, {"from", from.id}, {"to", to.id}};
    for (const std::string& kind : {kindAt(project, from), kindAt(project, to)}) {
        if (kind == "data" || kind == "store")
            line.set("directed", true);
    }
    project.workflows.change(from.workflow, [&](Workflow& owner) {
        owner.keys.set("associations", appended(owner.keys["associations"], line));
    });
    return id;
}

std::string reconnectLink(Project& project, const std::string& workflow, const std::string& id, Terminal end,
                          const Endpoint& target)
{
    const std::optional<Link> link = findLink(project, workflow, id);
    if (!link)
        return {};
    const Endpoint& from = end == Terminal::Source ? target : link->from;
    const Endpoint& to = end == Terminal::Target ? target : link->to;
    if ((from == link->from && to == link->to) || refuseLink(project, from, to, &*link))
        return id;
    if (!link->isMessage) {
        // BPMN keeps some associations inside their node, so one cannot simply be tied to another.
        std::string fresh = addLink(project, from, to);
        removeLinks(project, workflow, {id});
        return fresh;
    }
    const Value moved = link->keys.with("from", from.text()).with("to", to.text()).without("points").without("label");
    changeLinks(project, workflow, [&](const Link& each) { return each.id() == id ? moved : each.keys; });
    return id;
}

void straightenLinks(Project& project, const std::string& workflow,
                     const std::function<bool(const Endpoint&)>& hasMoved)
{
    changeLinks(project, workflow, [&](const Link& link) {
        return hasMoved(link.from) || hasMoved(link.to) ? link.keys.without("points").without("label") : link.keys;
    });
}

void setLinkKey(Project& project, const std::string& workflow, const std::string& id, std::string_view key,
                const Value& value)
{
    changeLinks(project, workflow, [&](const Link& link) {
        return link.id() != id ? link.keys : value.isNull() ? link.keys.without(key) : link.keys.with(key, value);
    });
}

void removeLinks(Project& project, const std::string& workflow, const IdSet& ids)
{
    const auto isDoomed = [&](const Endpoint& end) { return end.workflow == workflow && ids.contains(end.id); };
    changeLinks(project, workflow, [&](const Link& link) {
        return ids.contains(link.id()) || isDoomed(link.from) || isDoomed(link.to) ? Value() : link.keys;
    });
}

void joinCollaboration(Project& project, const std::string& workflow, const std::string& host)
{
    if (collaborationOf(project, host).isNull()) {
        List taken;
        for (const Value& other : project.keys["collaborations"].items())
            taken.emplace_back(Map{{"name", other["id"]}});
        const Map fresh{{"id", NameGiver(taken).take("collaboration", "")},
                        {"workflows", List{Value(host)}},
                        {"messageFlows", List()}};
        project.keys.set("collaborations", appended(project.keys["collaborations"], fresh));
    }
    if (const Value sheet = collaborationOf(project, host); collaborationOf(project, workflow).isNull())
        replaceCollaboration(project, sheet, sheet.with("workflows", appended(sheet["workflows"], workflow)));
}

void leaveCollaboration(Project& project, const std::string& workflow)
{
    changeLinks(project, workflow, [&](const Link& link) {
        return link.from.workflow == workflow || link.to.workflow == workflow ? Value() : link.keys;
    });
    const Value collaboration = collaborationOf(project, workflow);
    List members = collaboration["workflows"].items();
    if (std::erase(members, Value(workflow)) > 0)
        replaceCollaboration(project, collaboration, collaboration.with("workflows", std::move(members)));
}

} // namespace sluice
