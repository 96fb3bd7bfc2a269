#include "model/versions/Versions.h"

#include "model/edit/Names.h"
#include "model/rules/Profiles.h"
#include "model/schema/ProjectKeys.h"
#include "model/usage/Glossary.h"
#include "model/value/Members.h"

namespace sluice {
namespace {

const Version* versionOf(const Workflow& workflow, std::int64_t number)
{
    const auto found = std::ranges::find(workflow.versions, number, &Version::number);
    return found == workflow.versions.end() ? nullptr : &*found;
}

Version frozen(const Project& project, const Workflow& workflow)
{
    NameSet used;
    for (const Node& node : workflow.nodes) {
        if (node.kind == Kind::Generic)
            used.insert(node["profile"].text());
    }
    List profiles = project["profiles"].items();
    std::erase_if(profiles, [&](const Value& profile) { return !used.contains(profile["name"].text()); });
    return {workflow, {{"variables", workflow["variables"]}, {"profiles", profiles}}, project.diagramOf(workflow.id)};
}

/// Gives back the name under which the project now has it.
std::string restoreProfile(Project& project, const std::string& workflow, const Value& profile)
{
    std::string name = profile["name"].text();
    List profiles = project["profiles"].items();
    const auto current = std::ranges::find(profiles, entryNamed(project["profiles"], name));
    const auto isElsewhere = [&](const GatewayPlace& user) { return user.workflow != workflow; };
    if (current == profiles.end()) {
        profiles.push_back(profile);
    } else if (*current == profile || std::ranges::none_of(gatewaysUsing(project, name), isElsewhere)) {
        *current = profile;
    } else {
        name = NameGiver(profiles).take(name);
        profiles.push_back(profile.with("name", name));
    }
    project.keys.set("profiles", profiles);
    return name;
}

std::vector<Message> changedKeys(const Keys& keys, const Map& before, const Map& after)
{
    const Map older = canonical(keys, before);
    const Map newer = canonical(keys, after);
    std::vector<Message> labels;
    for (const auto& [name, value] : withAll(older, newer)) {
        const Key* key = findKey(keys, name);
        if (name != "audit" && older[name] != newer[name])
            labels.push_back(key != nullptr && !key->label.isEmpty() ? key->label : Message::verbatim(name));
    }
    return labels;
}

std::vector<Message> changesOf(const Node& before, const Node& after, const Version& older, const Version& newer)
{
    std::vector<Message> labels = changedKeys(describe(after.kind).keys, before.keys, after.keys);
    if (before.kind != after.kind)
        labels.insert(labels.begin(), Message::tr("Kind"));
    const auto rules = [](const Node& node, const Version& version) {
        return readableRules(entryNamed(version.keys["profiles"], node["profile"].text()));
    };
    if (after.kind == Kind::Generic && rules(before, older) != rules(after, newer))
        labels.push_back(Message::tr("Routing rules"));
    return labels;
}

std::vector<Message> changesOf(const Flow& before, const Flow& after, const Version& /*older*/,
                               const Version& /*newer*/)
{
    std::vector<Message> labels = changedKeys(flowKeys(), before.keys, after.keys);
    if (before.from != after.from || before.to != after.to)
        labels.insert(labels.begin(), Message::tr("Its ends"));
    return labels;
}

Message subjectOf(const Node& node, const Graph& /*graph*/)
{
    return Message::verbatim(labelOf(node));
}

Message subjectOf(const Flow& flow, const Graph& graph)
{
    return Message::tr("%1 → %2").arg(labelOf(graph, flow.from), labelOf(graph, flow.to));
}

template <typename Thing>
void compareAll(Collection<Thing> Graph::* things, const Version& older, const Version& newer,
                std::vector<Difference>& differences)
{
    for (const Thing& thing : older.*things) {
        if (!(newer.*things).contains(thing.id))
            differences.push_back({Difference::Change::Removed, thing.id, subjectOf(thing, older)});
    }
    for (const Thing& thing : newer.*things) {
        const Thing* before = (older.*things).find(thing.id);
        if (before == nullptr)
            differences.push_back({Difference::Change::Added, thing.id, subjectOf(thing, newer)});
        else if (auto keys = changesOf(*before, thing, older, newer); !keys.empty())
            differences.push_back({Difference::Change::Changed, thing.id, subjectOf(thing, newer), std::move(keys)});
    }
}

} // namespace

std::int64_t publishVersion(Project& project, const std::string& workflow)
{
    std::int64_t number = 1;
    project.workflows.change(workflow, [&](Workflow& changed) {
        for (const Version& version : changed.versions)
            number = std::max(number, version.number() + 1);
        changed.versions.push_back(frozen(project, changed));
        changed.versions.back().keys.set("number", number);
    });
    return number;
}

void setVersionTags(Project& project, const std::string& workflow, std::int64_t number, const List& tags)
{
    project.workflows.change(workflow, [&](Workflow& changed) {
        for (Version& version : changed.versions) {
            List kept = version.keys["tags"].items();
            std::erase_if(kept, [&](const Value& tag) { return std::ranges::count(tags, tag) > 0; });
            version.keys.set("tags", version.number() == number ? tags : kept);
        }
    });
}

void restoreVersion(Project& project, const std::string& workflow, std::int64_t number)
{
    const Workflow* current = project.workflows.find(workflow);
    const Version* found = current != nullptr ? versionOf(*current, number) : nullptr;
    if (found == nullptr)
        return;
    Version version = *found;
    std::map<std::string, std::string> profileNames;
    for (const Value& profile : version.keys["profiles"].items())
        profileNames[profile["name"].text()] = restoreProfile(project, workflow, profile);
    for (const Node& node : found->nodes) {
        const auto name = profileNames.find(node["profile"].text());
        if (name != profileNames.end() && name->first != name->second)
            version.nodes.change(node.id, [&](Node& gateway) { gateway.keys.set("profile", name->second); });
    }
    const Diagram& shown = project.diagramOf(workflow);
    version.diagram.id = shown.id.empty() ? workflow : shown.id;
    version.diagram.workflows = shown.id.empty() ? std::vector{workflow} : shown.workflows;
    // The other pools of a collaboration stay where they are.
    for (const std::string& id : version.diagram.workflows) {
        const Workflow* other = id != workflow ? project.workflows.find(id) : nullptr;
        for (const Node& node : other != nullptr ? other->nodes : Collection<Node>()) {
            if (const Shape* shape = shown.shapes.find(node.id))
                version.diagram.shapes.put(*shape);
        }
    }
    project.diagrams.put(version.diagram);
    project.workflows.change(workflow, [&](Workflow& changed) {
        static_cast<Graph&>(changed) = static_cast<const Graph&>(version);
        changed.keys.set("variables", version.keys["variables"]);
    });
}

void removeVersion(Project& project, const std::string& workflow, std::int64_t number)
{
    project.workflows.change(workflow, [number](Workflow& changed) {
        std::erase_if(changed.versions, [number](const Version& version) { return version.number() == number; });
    });
}

std::vector<Difference> compareVersions(const Project& project, const std::string& workflow,
                                        std::optional<std::int64_t> older, std::optional<std::int64_t> newer)
{
    const Workflow* current = project.workflows.find(workflow);
    if (current == nullptr)
        return {};
    const auto state = [&](std::optional<std::int64_t> number) {
        const Version* version = number ? versionOf(*current, *number) : nullptr;
        return version != nullptr ? *version : frozen(project, *current);
    };
    const Version before = state(older);
    const Version after = state(newer);
    std::vector<Difference> differences;
    if (before.keys["variables"].members() != after.keys["variables"].members())
        differences.push_back({.subject = Message::tr("Variables")});
    compareAll(&Graph::nodes, before, after, differences);
    compareAll(&Graph::flows, before, after, differences);
    return differences;
}

} // namespace sluice
