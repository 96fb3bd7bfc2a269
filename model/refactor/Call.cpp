#include "model/refactor/Call.h"

#include "model/base/Error.h"
#include "model/edit/Names.h"
#include "model/refactor/Branching.h"

namespace sluice::refactor {
namespace {

const Workflow& calleeOf(const Project& project, const Workflow& caller, const Node& connector)
{
    const std::string& id = connector["workflow"].text();
    const Workflow* callee = project.workflows.find(id);
    if (!callee)
        throw Error(id.empty() ? Message::tr("“%1” calls no workflow yet.").arg(connector.label())
                               : Message::tr("The workflow “%1” is not in this project.").arg(id));
    if (workflowsUsedBy(project, id).contains(caller.id))
        throw Error(Message::tr("“%1” leads back to this workflow, so it would contain itself.").arg(callee->label()));
    return *callee;
}

const Node& moduleOf(const Workflow& callee, const Node& connector)
{
    const std::string& wanted = connector["module"].text();
    const auto found = std::ranges::find_if(callee.nodes, [&](const Node& node) {
        return node.parent().empty() && (wanted.empty() ? node.kind == Kind::Start : node.id == wanted);
    });
    if (found == callee.nodes.end())
        throw Error(Message::tr("“%1” has no node at which this call can begin.").arg(callee.label()));
    return *found;
}

IdSet allNodesOf(const Graph& graph)
{
    IdSet ids;
    for (const Node& node : graph.nodes)
        ids.insert(node.id);
    return ids;
}

} // namespace

Call::Call(const Project& project, const Workflow& caller, const Node& connector)
    : project(project), caller(caller), connector(connector), callee(calleeOf(project, caller, connector)),
      callerWiring(caller, project), calleeWiring(callee, project), module(moduleOf(callee, connector))
{
    requirePlainSettings();
    const IdSet level = calleeWiring.reachedFrom({&module});
    ids = familyOf(callee, {level.begin(), level.end()});
    for (const Flow& flow : callee.flows) {
        const Node* source = callee.nodes.find(flow.from);
        if (!source || !ids.contains(flow.to))
            continue;
        if (source->kind == Kind::Table)
            ids.insert(source->id);
        else if (!ids.contains(flow.from) && calleeWiring.mayJoin(calleeWiring.targetOf(flow)))
            throw Error(Message::tr("“%1” waits for a flow that this call cannot reach.")
                            .arg(calleeWiring.targetOf(flow).label()));
    }
    const Branching branching(calleeWiring, {&module});
    isSingleTrack = !branching.disorder() && std::ranges::all_of(level, [&](const std::string& id) {
        const Node& node = *callee.nodes.find(id);
        if (isPlainEnd(node))
            return branching.openForkAfter(node) == nullptr;
        if (node.kind == Kind::End)
            return node["event"].text() == "error";
        return !calleeWiring.mayDrop(node) && (!calleeWiring.flowsFrom(node).empty() || calleeWiring.landingOf(node));
    });

    renameVariables();
    requireNothingHidden();
    requireNoMessageFlows(crossing());
    requireNoRivals(crossing(), sharedData());
    requireRulesToSeeTheSame(crossing(), false);
    requireFailuresToTravelAlike(crossing());
    requireScenariosBlindToCall(crossing());
    requireClearScenarios();
}

Crossing Call::crossing() const
{
    return {calleeWiring, callee.id, ids, callerWiring, caller.id, {connector.id}, connector};
}

void Call::requirePlainSettings() const
{
    if (connector["mode"].text() != "sync")
        throw Error(Message::tr("“%1” does not wait for its callee, as it would for nodes in its place.")
                        .arg(connector.label()));
    for (const Key& key : describe(Kind::Connector).keys) {
        const bool concernsFailures =
            key.name == "errorHandling" || key.name == "mindCallStack" || key.name == "useInputMessageInErrorBranch";
        if (concernsFailures && connector[key.name] != key.fallback)
            throw Error(Message::tr("The setting “%1” of “%2” needs a connector.").arg(key.label, connector.label()));
    }
    for (const Value& row : connector["map"].items()) {
        if (targetOf(row).empty())
            throw Error(Message::tr("“%1” maps “%2”, which only a call can do.")
                            .arg(connector.label(), row["property"].text() + row["key"].text()));
    }
    for (const Node& node : callee.nodes) {
        if (node.parent().empty() && node["triggered"].isTrue())
            throw Error(Message::tr("“%1” can be triggered while “%2” runs, which needs a connector.")
                            .arg(node.label(), callee.label()));
    }
    if (!callee["active"].isTrue())
        throw Error(Message::tr("“%1” is not active, but its nodes would run here.").arg(callee.label()));
    if (!callee["access"].items().empty())
        throw Error(
            Message::tr("Only some groups may run “%1”, and its nodes would lose that guard.").arg(callee.label()));
    if (callee["priority"] != caller["priority"] && !connector["overridePriority"].isTrue())
        throw Error(Message::tr("“%1” runs at another priority than this workflow.").arg(callee.label()));
}

void Call::renameVariables()
{
    NameGiver taken;
    DataNames elsewhere;
    for (const Workflow& workflow : project.workflows) {
        const DataUse use = Wiring(workflow, project).dataUseOf([&] {
            IdSet all = allNodesOf(workflow);
            all.erase(&workflow == &caller ? connector.id : "");
            return all;
        }());
        DataNames names = use.reads;
        names.add(use.writes);
        for (const auto& [name, value] : workflow["variables"].members())
            names.add("$" + name);
        for (const std::string& name : names)
            taken.take(name);
        if (&workflow != &callee && (workflowsUsedBy(project, workflow.id).contains(caller.id)))
            elsewhere.add(names);
    }
    DataUse mapping;
    for (const Value& row : connector["map"].items())
        mapping.addReadsOf(row);
    elsewhere.add(mapping.reads);
    for (const Value& row : connector["returns"].items())
        elsewhere.add(targetOf(row));
    for (const Value& scenario : project["scenarios"].items()) {
        for (const Value& step : scenario["steps"].items()) {
            elsewhere.add(namesCheckedBy(step["expect"]));
            elsewhere.add(namesCheckedBy(step.without("record")));
        }
    }

    const DataUse use = calleeWiring.dataUseOf(ids);
    bool mayBeCaught = false;
    std::set<const Node*> seen;
    for (const Node* node = &connector; node && seen.insert(node).second; node = callerWiring.scopeOf(*node)) {
        for (const Node* boundary : callerWiring.boundariesOf(*node))
            mayBeCaught = mayBeCaught || (*boundary)["event"].text() == "error";
    }
    for (const auto& [name, value] : callee["variables"].members()) {
        if (!elsewhere.contains("$" + name))
            continue;
        // An error branch, and a workflow further down, get the variable by its name.
        if (mayBeCaught || use.reads.contains("$*"))
            throw Error(Message::tr("“%1” has its own $%2, and that name is also in use here. Rename one of them.")
                            .arg(callee.label(), name));
        renames[name] = taken.take("$" + name, "_").substr(1);
    }
}

DataUse Call::sharedData() const
{
    DataUse use = calleeWiring.dataUseOf(ids);
    for (const auto& [name, value] : callee["variables"].members()) {
        use.reads.remove("$" + name);
        use.writes.remove("$" + name);
        // Calls that run side by side each had their own.
        use.writes.add("$" + (renames.contains(name) ? renames.at(name) : name));
    }
    for (const Value& row : connector["returns"].items())
        use.writes.add(targetOf(row));
    use.writes.remove("");
    return use;
}

void Call::requireNothingHidden() const
{
    const auto isOwn = [&](const std::string& name) {
        return name.starts_with('!') ||
               (name.starts_with('$') && callee["variables"].members().contains(name.substr(1)));
    };
    const bool isMapped = connector["pass"].text() == "mapped";
    const bool returnsAll = !isMapped && connector["returns"].isNull();
    if ((connector["each"].isMap() || connector["loop"].isMap()) &&
        (!returnsAll || !connector["map"].items().empty() || !callee["variables"].members().empty()))
        throw Error(Message::tr("Each item of “%1” has variables or a mapping of its own, which needs a connector.")
                        .arg(connector.label()));

    const DataUse use = calleeWiring.dataUseOf(ids);
    DataNames mapped;
    for (const Value& row : connector["map"].items()) {
        DataUse read;
        read.addReadsOf(row);
        if (const auto name = read.reads.commonWith(mapped); name && !isOwn(*name))
            throw Error(
                Message::tr("The mapping of “%1” both writes and reads %2.").arg(connector.label(), spoken(*name)));
        mapped.add(targetOf(row));
    }
    DataNames returned;
    for (const Value& row : connector["returns"].items()) {
        DataUse read;
        read.addReadsOf(row);
        if (const auto name = read.reads.commonWith(returned); name && !isOwn(*name))
            throw Error(
                Message::tr("The returns of “%1” both write and read %2.").arg(connector.label(), spoken(*name)));
        returned.add(targetOf(row));
    }
    DataNames hidden = mapped;
    hidden.add(returnsAll ? DataNames() : use.writes);
    for (const std::string& name : hidden) {
        if (!isOwn(name) && !returned.contains(name))
            throw Error(Message::tr("The call changes %1 only in its own copy. In its place, that would show here.")
                            .arg(spoken(name)));
    }
    for (const std::string& name : isMapped ? use.reads : DataNames()) {
        if (!isOwn(name) && !mapped.contains(name))
            throw Error(Message::tr("“%1” reads %2, which the connector does not pass to it.")
                            .arg(callee.label(), spoken(name)));
    }
}

bool Call::isOnlyCallOf(const Scenario& scenario) const
{
    return scenario.uses(caller.id) &&
           !workflowsUsedBy(project, scenario.workflow(), {caller.id, connector.id}).contains(callee.id);
}

void Call::requireClearScenarios() const
{
    const Place own{caller.id, connector.id};
    for (const Scenario& scenario : scenariosOf(project)) {
        if (!scenario.uses(caller.id))
            continue;
        for (const Place& place : scenario.places()) {
            if (place.workflow == callee.id && (!isOnlyCallOf(scenario) || !ids.contains(place.node)))
                throw Error(Message::tr("The scenario “%1” names “%2”, which need not be a node of this call.")
                                .arg(scenario.name(), scenario.nameOf(place)));
        }
        const List& steps = scenario.value()["steps"].items();
        for (std::size_t at = 0; at < steps.size(); ++at) {
            const bool isMirrored = at > 0 && steps[at - 1].without("at") == steps[at].without("expect");
            if (scenario.targetOf(steps[at]) == own ||
                std::ranges::count(scenario.placesIn(steps[at]["expect"]["incidents"]), own) > 0 ||
                (at > 0 && setsProcessData(steps[at]) && !isMirrored && mayRestWithin(crossing(), scenario, at - 1)))
                throw Error(Message::tr("Step %1 of the scenario “%2” depends on “%3” being a call.")
                                .arg(at + 1, scenario.name(), connector.label()));
        }
    }
}

bool Call::isCalleeUsedElsewhere() const
{
    const auto callsIt = [&](const Graph& graph) {
        return std::ranges::any_of(graph.nodes, [&](const Node& node) {
            return node.kind == Kind::Connector && node["workflow"].text() == callee.id &&
                   (&node != &connector || &graph != &caller);
        });
    };
    const auto usesIt = [&](const Workflow& workflow) {
        return callsIt(workflow) || std::ranges::any_of(workflow.versions, callsIt);
    };
    const auto beginsThere = [&](const Scenario& scenario) { return scenario.workflow() == callee.id; };
    const bool isTriggered = module.kind == Kind::Start && module["event"].text() != "none";
    // The first workflow is the one that runs when none is named.
    return ids.size() < callee.nodes.size() || isTriggered || !callee.versions.empty() ||
           &project.workflows[0] == &callee || std::ranges::any_of(project.workflows, usesIt) ||
           std::ranges::any_of(scenariosOf(project), beginsThere);
}

} // namespace sluice::refactor
