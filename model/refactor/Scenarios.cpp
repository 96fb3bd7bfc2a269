#include "model/refactor/Scenarios.h"

#include "model/value/Members.h"

#include <array>

namespace sluice::refactor {
namespace {

constexpr std::array stepKeysNamingNodes{"complete", "fail", "choose", "restart", "skip", "fire", "at"};
constexpr std::array expectedLists{"waiting", "parked", "dropped", "order", "incidents", "jobs"};

/// An entry of an expected list is a node's name, "node:Code" for an incident, or a map with a `node`.
std::string nodeNameIn(const Value& entry, bool isIncident)
{
    const std::string& text = entry.isMap() ? entry["node"].text() : entry.text();
    return isIncident && !entry.isMap() ? text.substr(0, text.rfind(':')) : text;
}

} // namespace

IdSet workflowsUsedBy(const Project& project, const std::string& workflow, const Place& except)
{
    IdSet used;
    for (Ids open{workflow}; !open.empty();) {
        const Workflow* caller = project.workflows.find(open.back());
        open.pop_back();
        if (!caller || !used.insert(caller->id).second)
            continue;
        for (const Node& node : caller->nodes) {
            if (node.kind == Kind::Connector && Place{caller->id, node.id} != except)
                open.push_back(node["workflow"].text());
        }
    }
    return used;
}

Scenario::Scenario(const Project& project, Value scenario)
    : m_project(project), m_value(std::move(scenario)), m_workflow(m_value["workflow"].text())
{
    if (m_workflow.empty() && !project.workflows.empty())
        m_workflow = project.workflows[0].id;
    m_used = workflowsUsedBy(project, m_workflow);
}

Place Scenario::placeOf(const std::string& name) const
{
    if (const Workflow* own = m_project.workflows.find(m_workflow); own && own->nodes.contains(name))
        return {m_workflow, name};
    std::vector<Place> bare;
    for (const Workflow& workflow : m_project.workflows) {
        if (name.starts_with(workflow.id + "/") && workflow.nodes.contains(name.substr(workflow.id.size() + 1)))
            return {workflow.id, name.substr(workflow.id.size() + 1)};
        if (uses(workflow.id) && workflow.nodes.contains(name))
            bare.push_back({workflow.id, name});
    }
    return bare.size() == 1 ? bare.front() : Place{"", name};
}

std::string Scenario::nameOf(const Place& place) const
{
    return place.workflow == m_workflow ? place.node : place.workflow + "/" + place.node;
}

std::vector<Place> Scenario::places() const
{
    std::vector<Place> all;
    const auto same = [](const Place&, const std::string& id) { return id; };
    rewritten({[&all](const Place& place) { return all.emplace_back(place); }, same, same});
    return all;
}

Place Scenario::targetOf(const Value& step) const
{
    const auto* const key =
        std::ranges::find_if(stepKeysNamingNodes, [&](const char* name) { return step[name].isText(); });
    return key == stepKeysNamingNodes.end() ? Place() : placeOf(step[*key].text());
}

std::vector<Place> Scenario::placesIn(const Value& list) const
{
    std::vector<Place> found;
    for (const Value& entry : list.items()) {
        const Place place = placeOf(nodeNameIn(entry, false));
        found.push_back(place.workflow.empty() ? placeOf(nodeNameIn(entry, true)) : place);
    }
    return found;
}

Value Scenario::rewritten(const Moves& moves) const
{
    const auto renamed = [&](const std::string& name) {
        const Place old = placeOf(name);
        const Place now = old.workflow.empty() ? old : moves.node(old);
        return now == old ? name : nameOf(now);
    };
    const auto renamedValue = [&](const Value& name) { return name.isText() ? Value(renamed(name.text())) : name; };
    const auto renamedKeys = [&](const Value& map) {
        Map result;
        for (const auto& [name, value] : map.members())
            result.set(renamed(name), value);
        return map.isMap() ? Value(std::move(result)) : map;
    };
    const auto rewrittenExpect = [&](Value expect) {
        for (const std::string_view key : expectedLists) {
            expect = withChanged(expect, {key}, [&](const Value& list) {
                return withEachChanged(list, [&](const Value& entry) {
                    if (!entry.isText())
                        return withChanged(entry, {"node"}, renamedValue);
                    const std::string name = nodeNameIn(entry, key == "incidents");
                    return Value(renamed(name) + entry.text().substr(name.size()));
                });
            });
        }
        return withChanged(expect, {"visits"}, renamedKeys);
    };
    const auto rewrittenStep = [&](Value step) {
        const auto renamedNext = [&](const Value& to) {
            const Place chooser = targetOf(step);
            const bool isPrefixed = to.text().starts_with(chooser.workflow + "/");
            const std::string old = to.text().substr(isPrefixed ? chooser.workflow.size() + 1 : 0);
            const std::string now = moves.next(chooser, old);
            return now == old && moves.node(chooser) == chooser ? to : Value(now);
        };
        step = withChanged(step, {"to"}, [&](const Value& to) { return withEachChanged(to, renamedNext); });
        for (const char* key : stepKeysNamingNodes)
            step = withChanged(step, {key}, renamedValue);
        step = withChanged(step, {"pause"},
                           [&](const Value& pause) { return withChanged(pause, {"before"}, renamedValue); });
        return withChanged(step, {"expect"}, rewrittenExpect);
    };

    Value result = m_value;
    for (const auto& [name, visits] : m_value["force"].members()) {
        const auto renamedFlow = [&, place = placeOf(name)](const Value& flow) {
            return flow.isText() ? Value(moves.flow(place, flow.text())) : flow;
        };
        const Value renamedVisits =
            withEachChanged(visits, [&](const Value& flows) { return withEachChanged(flows, renamedFlow); });
        result = result.with("force", result["force"].with(name, renamedVisits));
    }
    result = withChanged(result, {"force", "mocks"}, renamedKeys);
    return withChanged(result, {"steps"}, [&](const Value& steps) { return withEachChanged(steps, rewrittenStep); });
}

std::vector<Scenario> scenariosOf(const Project& project)
{
    std::vector<Scenario> all;
    for (const Value& scenario : project["scenarios"].items())
        all.emplace_back(project, scenario);
    return all;
}

DataNames namesCheckedBy(const Value& expect)
{
    DataNames names;
    List records = expect["records"].items();
    records.push_back(expect["record"]);
    for (const Value& record : records) {
        for (const auto& [field, value] : record.members())
            names.add(field);
    }
    for (const auto& [variable, value] : expect["variables"].members())
        names.add("$" + variable);
    for (const Value& name : expect["absent"].items())
        names.add(name.text());
    return names;
}

} // namespace sluice::refactor
