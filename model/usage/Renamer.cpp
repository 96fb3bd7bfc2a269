#include "model/usage/Renamer.h"

#include "model/rules/Profiles.h"
#include "model/schema/MappingKeys.h"
#include "model/schema/ProjectKeys.h"

namespace sluice {
namespace {

using Sort = Symbol::Type;

std::optional<Key::Meaning> meaningOf(Symbol::Type type)
{
    static const std::map<Symbol::Type, Key::Meaning> meanings{
        {Sort::Field, Key::Meaning::Field},     {Sort::Variable, Key::Meaning::Variable},
        {Sort::Profile, Key::Meaning::Profile}, {Sort::Workflow, Key::Meaning::Workflow},
        {Sort::Team, Key::Meaning::Team},       {Sort::Connection, Key::Meaning::Connection}};
    const auto found = meanings.find(type);
    return found == meanings.end() ? std::nullopt : std::optional(found->second);
}

Message within(const Message& outer, const Message& inner)
{
    return Message::tr("%1 › %2").arg(outer, inner);
}

Value withEntryRenamed(const Value& list, const std::string& from, const std::string& to)
{
    List entries = list.items();
    for (Value& entry : entries) {
        if (entry["name"].text() == from)
            entry = entry.with("name", to);
    }
    return entries;
}

} // namespace

Renamer::Renamer(Project& project, Symbol symbol, std::string name)
    : m_project(project), m_symbol(std::move(symbol)), m_name(std::move(name))
{
}

std::vector<Usage> Renamer::run()
{
    if (is(Sort::Variable))
        findSharingWorkflows();
    walkProfiles();
    const auto workflows = m_project.workflows;
    for (Workflow workflow : workflows) {
        const std::size_t before = m_usages.size();
        walkWorkflow(workflow);
        if (m_usages.size() > before)
            m_project.workflows.put(std::move(workflow));
    }
    walkScenarios();
    if (m_name != m_symbol.name)
        walkDeclarations();
    return std::move(m_usages);
}

std::string Renamer::renamed(const std::string& text, const std::string& excerpt)
{
    if (text != m_symbol.name)
        return text;
    m_usages.push_back(m_here);
    m_usages.back().text = excerpt.empty() ? text : excerpt;
    return m_name;
}

Value Renamer::withRenamedKeys(const Value& map)
{
    if (!map.members().contains(m_symbol.name))
        return map;
    Map result;
    for (const auto& [name, value] : map.members())
        result.set(renamed(name), value);
    return result;
}

/// A callee shares a variable with its caller, unless it declares one of that name itself.
void Renamer::findSharingWorkflows()
{
    std::multimap<std::string, std::string> neighbours;
    const auto lacksIt = [this](const auto& copy) { return !copy.keys["variables"].members().contains(m_symbol.name); };
    const auto addCalls = [&](const Graph& graph, const std::string& caller) {
        for (const Node& node : graph.nodes) {
            const auto* callee =
                node.kind == Kind::Connector ? m_project.workflows.find(node["workflow"].text()) : nullptr;
            if (callee != nullptr && (lacksIt(*callee) || std::ranges::any_of(callee->versions, lacksIt))) {
                neighbours.emplace(caller, callee->id);
                neighbours.emplace(callee->id, caller);
            }
        }
    };
    for (const Workflow& caller : m_project.workflows) {
        addCalls(caller, caller.id);
        for (const Version& version : caller.versions)
            addCalls(version, caller.id);
    }
    for (std::vector open{m_symbol.workflow}; !open.empty();) {
        const std::string next = std::move(open.back());
        open.pop_back();
        if (!m_sharingWorkflows.insert(next).second)
            continue;
        for (auto [at, end] = neighbours.equal_range(next); at != end; ++at)
            open.push_back(at->second);
    }
}

void Renamer::walkDeclarations()
{
    const std::string_view key = is(Sort::Profile)      ? "profiles"
                                 : is(Sort::Team)       ? "teams"
                                 : is(Sort::Connection) ? "connections"
                                                        : "";
    if (m_project.keys[key].isList())
        m_project.keys.set(key, withEntryRenamed(m_project[key], m_symbol.name, m_name));
    if (is(Sort::Workflow))
        moveWorkflow();
    if (is(Sort::Node))
        moveNode();
    if (!is(Sort::Field) || !m_project.keys.contains("sections"))
        return;
    List sections = m_project["sections"].items();
    for (Value& section : sections)
        section = section.with("fields", withEntryRenamed(section["fields"], m_symbol.name, m_name));
    m_project.keys.set("sections", sections);
}

void Renamer::walkWorkflow(Workflow& workflow)
{
    const Message place = Message::verbatim(workflow.label());
    walkVariables(workflow.keys, workflow, place);
    walkGraph(workflow, workflow, place);
    if (is(Sort::Profile) || is(Sort::Output) || is(Sort::Input) || is(Sort::Form))
        return;
    const std::size_t inWorkingCopy = m_usages.size();
    for (Version& version : workflow.versions) {
        const Message frozen = within(place, Message::tr("Version %1").arg(version.number()));
        walkVariables(version.keys, workflow, frozen);
        walkGraph(version, workflow, frozen);
    }
    for (Usage& usage : std::span(m_usages).subspan(inWorkingCopy))
        usage.isInVersion = true;
}

void Renamer::walkVariables(Map& keys, const Workflow& workflow, const Message& place)
{
    if (!is(Sort::Variable) || !m_sharingWorkflows.contains(workflow.id) || !keys.contains("variables"))
        return;
    m_here = {workflow.id, {}, within(place, findKey(workflowKeys(), "variables")->label)};
    keys.set("variables", withRenamedKeys(keys["variables"]));
}

void Renamer::walkGraph(Graph& graph, const Workflow& workflow, const Message& place)
{
    const bool isHome = workflow.id == m_symbol.workflow;
    if (!isHome && (is(Sort::Output) || is(Sort::Input) || is(Sort::Form)))
        return;
    const Graph before = graph;
    for (const Node& node : before.nodes) {
        if (Map keys = nodeKeysAfter(node, workflow, within(place, Message::verbatim(labelOf(node))));
            keys != node.keys)
            graph.nodes.put({node.id, node.kind, std::move(keys)});
    }
    for (const Flow& flow : before.flows) {
        m_here = {workflow.id, flow.id,
                  within(place, Message::tr("%1 → %2").arg(labelOf(before, flow.from), labelOf(before, flow.to)))};
        Map keys = rewriteTexts(flowKeys(), flow.keys, [&](const KeyText& found) {
            const bool isPort = (is(Sort::Output) && found.key.name == "out" && flow.from == m_symbol.node) ||
                                (is(Sort::Input) && found.key.name == "in" && flow.to == m_symbol.node);
            return isPort ? renamed(found.text) : textAfter(found, nullptr, workflow.id);
        });
        if (keys != flow.keys)
            graph.flows.put({flow.id, flow.from, flow.to, std::move(keys)});
    }
}

Map Renamer::nodeKeysAfter(const Node& node, const Workflow& workflow, const Message& place)
{
    const bool isOwner = node.id == m_symbol.node;
    Map keys = node.keys;
    if (isOwner && is(Sort::Input))
        keys.set("input", node["input"]);
    keys = rewriteTexts(describe(node.kind).keys, keys, [&](const KeyText& found) {
        m_here = {workflow.id, node.id, within(place, found.outer.label)};
        const bool isName = found.key.name == "name";
        const bool isDeclaration =
            (is(Sort::Output) && isName && found.outer.name == "outputs") ||
            (is(Sort::Input) && (found.key.name == "input" || (isName && found.outer.name == "lookups"))) ||
            (is(Sort::Form) && found.outer.name == "name");
        return isOwner && isDeclaration ? renamed(found.text) : textAfter(found, &node, workflow.id);
    });
    if (isOwner && is(Sort::Input) && keys["input"] == node["input"] && !node.keys.contains("input"))
        keys.remove("input");
    return keys;
}

std::string Renamer::textAfter(const KeyText& found, const Node* node, const std::string& workflow)
{
    if (is(Sort::Variable)) {
        // A connector's `map` writes the callee, and its `returns` read it.
        const bool isCallees = node != nullptr && found.outer.name == (found.isSource() ? "returns" : "map");
        const std::string& callee = isCallees ? (*node)["workflow"].text() : workflow;
        if (!m_sharingWorkflows.contains(callee))
            return found.text;
    }
    if (is(Sort::Node)) {
        const bool isModule = node != nullptr && found.names(Key::Meaning::Module);
        const bool isAtHome = (isModule ? (*node)["workflow"].text() : workflow) == m_symbol.workflow;
        return isAtHome && (isModule || found.names(Key::Meaning::Node)) ? renamed(found.text) : found.text;
    }
    if (found.isSource())
        return sourceAfter(found, node);
    const auto meaning = meaningOf(m_symbol.type);
    return meaning && found.names(*meaning) ? renamed(found.text) : found.text;
}

std::string Renamer::sourceAfter(const KeyText& found, const Node* node)
{
    if (!is(Sort::Field) && !is(Sort::Variable) && !is(Sort::Input))
        return found.text;
    std::string result;
    std::size_t done = 0;
    for (const Mention& mention : mentionsIn(found.text, found.isTemplate())) {
        if (mention.name != m_symbol.name || !isMeant(mention, found, node))
            continue;
        result += found.text.substr(done, mention.begin - done) + (is(Sort::Variable) ? "$" : "") + nameLiteral(m_name);
        done = mention.end;
    }
    if (done == 0)
        return found.text;
    renamed(m_symbol.name, found.text);
    return result + found.text.substr(done);
}

bool Renamer::isMeant(const Mention& mention, const KeyText& found, const Node* node) const
{
    if (is(Sort::Variable))
        return mention.role == Mention::Role::Variable;
    if (is(Sort::Input))
        return node != nullptr && node->id == m_symbol.node && mention.role == Mention::Role::Name;
    const Kind kind = node != nullptr ? node->kind : Kind::Unknown;
    // A mapping's filter and columns read the rows of its source.
    if (kind == Kind::Mapping && (found.outer.name == "filter" || found.outer.name == "columns"))
        return mention.role == Mention::Role::Member && mention.owner == processRecordName;
    const bool isGateway = kind == Kind::Expression;
    if (mention.role == Mention::Role::Member)
        return mention.owner == "in" || (isGateway && mention.owner == (*node)["input"].text()) ||
               (kind == Kind::Manual && mention.owner == "out");
    return mention.role == Mention::Role::Name && !(isGateway && entryNames((*node)["lookups"]).contains(mention.name));
}

/// Rules name a field by its GUID, which a rename leaves alone, and a form by its task's name.
void Renamer::walkProfiles()
{
    if (!is(Sort::Field) && !is(Sort::Form))
        return;
    const std::vector<DeclaredField> fields = declaredFields(m_project);
    const List profiles = m_project["profiles"].items();
    for (const Value& profile : profiles) {
        const std::string& name = profile["name"].text();
        const auto before = readableRules(profile);
        const auto isAtHome = [&](const GatewayPlace& user) { return user.workflow == m_symbol.workflow; };
        if (!before || (is(Sort::Form) && std::ranges::none_of(gatewaysUsing(m_project, name), isAtHome)))
            continue;
        RoutingRules rules = *before;
        for (RoutingRule& rule : rules.rules) {
            m_here = {{}, {}, Message::tr("Profile %1 › Rule %2").arg(name, rule.sequenceId)};
            for (RoutingCondition& condition : rule.conditions) {
                if (!condition.field)
                    continue;
                if (is(Sort::Form))
                    condition.field->form = renamed(condition.field->form, rule.description);
                else if (const auto* field = findField(fields, condition.field->sectionId, condition.field->fieldId))
                    renamed(field->name, rule.description);
            }
        }
        if (rules != *before)
            putProfile(m_project, name, rules);
    }
}

} // namespace sluice
