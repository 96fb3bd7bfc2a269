#include "model/refactor/CallEffects.h"

#include "model/base/Error.h"
#include "model/edit/Links.h"
#include "model/refactor/Branching.h"
#include "model/rules/Profiles.h"
#include "model/rules/RoutingRules.h"
#include "model/usage/Glossary.h"

namespace sluice::refactor {
namespace {

template <typename Predicate>
const Node* findAmong(const Crossing& crossing, const Predicate& fits)
{
    for (const Node& node : crossing.wiring.graph().nodes) {
        if (crossing.ids.contains(node.id) && fits(node))
            return &node;
    }
    return nullptr;
}

bool isAmong(const Crossing& crossing, const Place& place)
{
    return place.workflow == crossing.workflow && crossing.ids.contains(place.node);
}

/// What may run at the same time as the nodes, on their level and on each around it.
struct Rivals {
    IdSet sharingRecord;
    IdSet sharingVariables;
    /// Something that can discard them halfway.
    const Node* interrupter = nullptr;

    explicit Rivals(const Crossing& crossing)
    {
        const Wiring& wiring = crossing.caller;
        std::unordered_map<const Node*, Nodes> starts;
        std::unordered_map<const Node*, Nodes> triggered;
        for (const Node& node : wiring.graph().nodes) {
            if (node.kind == Kind::Start)
                starts[wiring.scopeOf(node)].push_back(&node);
            else if (node.kind == Kind::Scope && node["triggered"].isTrue())
                triggered[wiring.scopeOf(node)].push_back(&node);
        }
        Ids record;
        Ids variables;
        std::set<const Node*> seen;
        for (const Node* node = &crossing.entry; node && seen.insert(node).second; node = wiring.scopeOf(*node)) {
            const Node* scope = wiring.scopeOf(*node);
            const Branching::Company company = Branching(wiring, starts[scope]).companyOf(*node);
            std::ranges::copy(company.sharingRecord, std::back_inserter(record));
            std::ranges::copy(company.sharingVariables, std::back_inserter(variables));
            for (const Node* handler : triggered[scope]) {
                if (handler == node)
                    continue;
                const auto interrupts = [](const Node* start) { return (*start)["interrupting"].isTrue(); };
                const auto takesErrors = [](const Node* start) { return (*start)["event"].text() == "error"; };
                if (std::ranges::none_of(starts[handler], interrupts))
                    record.push_back(handler->id);
                else if (!std::ranges::all_of(starts[handler], takesErrors))
                    interrupter = handler;
            }
            if (!scope)
                break;
            if (const Value& each = (*scope)["each"]; each.isMap() && !each["sequential"].isTrue()) {
                variables.push_back(scope->id);
                interrupter = each["until"].isNull() ? interrupter : scope;
            }
            for (const Node* boundary : wiring.boundariesOf(*scope)) {
                if ((*boundary)["event"].text() != "error" || !record.empty() || !variables.empty())
                    interrupter = boundary;
            }
        }
        sharingRecord = familyOf(wiring.graph(), record);
        sharingVariables = familyOf(wiring.graph(), variables);
    }

    bool contains(const std::string& id) const { return sharingRecord.contains(id) || sharingVariables.contains(id); }
};

/// What the nodes write before the last of them is done.
DataNames earlyWrites(const Crossing& crossing)
{
    const Wiring& wiring = crossing.wiring;
    const bool forks = findAmong(crossing, [&](const Node& node) { return wiring.mayFork(node); }) != nullptr;
    const auto goesOn = [&](const Node* next) {
        return crossing.ids.contains(next->id) && !(isPlainEnd(*next) && next->parent().empty());
    };
    IdSet early;
    for (const std::string& id : crossing.ids) {
        const Node* node = wiring.graph().nodes.find(id);
        if (node && (forks || std::ranges::any_of(wiring.successorsOf(*node), goesOn)))
            early.insert(id);
    }
    return wiring.dataUseOf(early).writes;
}

/// A scenario checks the data of processes, so only of a workflow in which one begins.
bool seesCallersData(const Crossing& crossing, const Scenario& scenario)
{
    const auto beginsProcess = [&](const Node& node) {
        return node["newProcessId"].isTrue() && node["workflow"].text() == crossing.callerId;
    };
    return scenario.workflow() == crossing.callerId ||
           std::ranges::any_of(crossing.caller.project().workflows, [&](const Workflow& workflow) {
               return scenario.uses(workflow.id) && std::ranges::any_of(workflow.nodes, beginsProcess);
           });
}

bool isErrorVariable(const std::string& name)
{
    return name.starts_with("$ISError");
}

std::vector<std::string> formsReadBy(const Node& gateway, const Project& project)
{
    std::vector<std::string> forms;
    const auto rules = readableRules(entryNamed(project["profiles"], gateway["profile"].text()));
    if (!rules)
        return forms;
    for (const RoutingRule& rule : rules->rules) {
        for (const RoutingCondition& condition : rule.conditions) {
            if (condition.field && !condition.field->form.empty())
                forms.push_back(condition.field->form);
        }
    }
    return forms;
}

} // namespace

void requireNoRivals(const Crossing& crossing, const DataUse& use)
{
    const Rivals rivals(crossing);
    if (rivals.interrupter && !use.writes.empty())
        throw Error(Message::tr("“%1” can stop these nodes halfway. What they wrote until then stays, but what a "
                                "sub-workflow wrote is lost.")
                        .arg(rivals.interrupter->label()));
    const Node* join = findAmong(crossing, [&](const Node& node) { return crossing.wiring.mayJoin(node); });
    if (join && rivals.sharingRecord.contains(crossing.entry.id))
        throw Error(
            Message::tr("Several tokens can be at “%1” at once. It joins them only if they are in the same call.")
                .arg(join->label()));
    for (const Node& node : crossing.caller.graph().nodes) {
        if (!rivals.contains(node.id))
            continue;
        DataUse other = crossing.caller.dataUseOf({node.id});
        if (!rivals.sharingRecord.contains(node.id) && node.kind != Kind::End)
            other = {other.reads.withoutFields(), other.writes.withoutFields()};
        if (const auto name = use.conflictWith(other))
            throw Error(Message::tr("“%1” can run at the same time, and also uses %2. A sub-workflow works on a copy, "
                                    "so the result could differ.")
                            .arg(node.label(), spoken(*name)));
    }
}

void requireNoMessageFlows(const Crossing& crossing)
{
    const auto requireNone = [&](const Wiring& wiring, const std::string& workflow, const IdSet& ids) {
        for (const Link& link : linksAround(wiring.project(), workflow)) {
            for (const Endpoint& end : {link.from, link.to}) {
                if (link.isMessage && end.workflow == workflow && ids.contains(end.id))
                    throw Error(
                        Message::tr("A message flow ties “%1” to its pool.").arg(labelOf(wiring.graph(), end.id)));
            }
        }
    };
    requireNone(crossing.wiring, crossing.workflow, crossing.ids);
    requireNone(crossing.caller, crossing.callerId, crossing.inCaller);
}

void requireFailuresToTravelAlike(const Crossing& crossing)
{
    const Project& project = crossing.caller.project();
    for (const Workflow& workflow : project.workflows) {
        for (const Node& node : workflow.nodes) {
            if (node.kind == Kind::Connector && node["workflow"].text() == crossing.callerId &&
                node["mode"].text() == "sync" && (node["errorHandling"].isTrue() || !node["mindCallStack"].isTrue()))
                throw Error(Message::tr("“%1” in “%2” reacts to this workflow's own failures, but not to those of a "
                                        "sub-workflow.")
                                .arg(node.label(), workflow.label()));
        }
    }

    const Node* catcher = findAmong(crossing, [](const Node& node) {
        return node.kind == Kind::Boundary ? node["event"].text() == "error"
                                           : node.kind == Kind::Connector && !node["mindCallStack"].isTrue();
    });
    if (!catcher)
        return;
    IdSet later = crossing.caller.reachedFrom({&crossing.entry});
    later = familyOf(crossing.caller.graph(), {later.begin(), later.end()});
    std::erase_if(later, [&](const std::string& id) { return crossing.inCaller.contains(id); });
    DataNames wanted = crossing.caller.dataUseOf(later).reads;
    for (const Scenario& scenario : scenariosOf(project)) {
        for (const Value& step : scenario.value()["steps"].items())
            wanted.add(seesCallersData(crossing, scenario) ? namesCheckedBy(step["expect"]) : DataNames());
    }
    if (const auto name = std::ranges::find_if(wanted, isErrorVariable); name != wanted.end())
        throw Error(Message::tr("“%1” sets %2, which a later node or a scenario reads. It does not come back from a "
                                "sub-workflow.")
                        .arg(catcher->label(), *name));
}

void requireScenariosBlindToCall(const Crossing& crossing)
{
    const Rivals rivals(crossing);
    const DataNames early = earlyWrites(crossing);
    const auto isRival = [&](const Place& place) {
        return (place.workflow == crossing.callerId && rivals.contains(place.node)) ||
               (isAmong(crossing, place) && rivals.contains(crossing.entry.id));
    };
    for (const Scenario& scenario : scenariosOf(crossing.caller.project())) {
        if (scenario.uses(crossing.callerId) && !scenario.value()["schedule"].items().empty())
            throw Error(Message::tr("The scenario “%1” has a schedule of steps, and a call changes the steps.")
                            .arg(scenario.name()));
        const List& steps = scenario.value()["steps"].items();
        for (std::size_t at = 0; at < steps.size() && scenario.uses(crossing.callerId); ++at) {
            const Value& expect = steps[at]["expect"];
            const auto name = early.commonWith(namesCheckedBy(expect));
            if (name && seesCallersData(crossing, scenario) && mayRestWithin(crossing, scenario, at))
                throw Error(Message::tr("Step %1 of the scenario “%2” checks %3 before these nodes are done. A "
                                        "sub-workflow hands its data over only at its end.")
                                .arg(at + 1, scenario.name(), spoken(*name)));
            if (std::ranges::any_of(scenario.placesIn(expect["order"]), isRival))
                throw Error(Message::tr("Step %1 of the scenario “%2” checks the order of parallel branches, which a "
                                        "call changes.")
                                .arg(at + 1, scenario.name()));
            if (std::ranges::any_of(expect["incidents"].items(),
                                    [](const Value& incident) { return incident.text().ends_with("Limit"); }))
                throw Error(Message::tr("Step %1 of the scenario “%2” runs into a limit, and a call changes the count.")
                                .arg(at + 1, scenario.name()));
        }
    }
}

void requireRulesToSeeTheSame(const Crossing& crossing, bool movesKeys)
{
    const Project& project = crossing.caller.project();
    const bool writesKeys = movesKeys && crossing.wiring.dataUseOf(crossing.ids).writesKeys;
    const auto requireFormWithGateway = [&](const Node& gateway, bool crosses) {
        for (const std::string& form : formsReadBy(gateway, project)) {
            const auto isTheTask = [&](const Node& node) {
                return node.kind == Kind::Manual && node["name"].text() == form;
            };
            if ((findAmong(crossing, isTheTask) != nullptr) != crosses)
                throw Error(
                    Message::tr("“%1” reads the form of “%2”, so the two must be in one workflow, with no other "
                                "task of that name.")
                        .arg(gateway.label(), form));
        }
    };
    for (const Workflow& workflow : project.workflows) {
        for (const Node& node : workflow.nodes) {
            if (node.kind != Kind::Generic)
                continue;
            const bool crosses = isAmong(crossing, {workflow.id, node.id});
            if (writesKeys && !crosses)
                throw Error(Message::tr("These nodes set a routing key, which “%1” may test. Keys do not come back "
                                        "from a sub-workflow.")
                                .arg(node.label()));
            if (crosses || workflow.id == crossing.callerId)
                requireFormWithGateway(node, crosses);
        }
    }
}

bool mayRestWithin(const Crossing& crossing, const Scenario& scenario, std::size_t step)
{
    const List& steps = scenario.value()["steps"].items();
    const Value& expect = steps[step]["expect"];
    std::vector<Place> known;
    for (const char* key : {"waiting", "parked", "incidents"})
        std::ranges::copy(scenario.placesIn(expect[key]), std::back_inserter(known));
    for (std::size_t next = step + 1; next < steps.size(); ++next) {
        if (Place target = scenario.targetOf(steps[next]); !target.node.empty())
            known.push_back(std::move(target));
        if (!setsProcessData(steps[next]))
            break;
    }
    const IdSet below = workflowsUsedBy(crossing.caller.project(), crossing.workflow);
    const bool calls = findAmong(crossing, [](const Node& node) { return node.kind == Kind::Connector; }) != nullptr;
    const auto isWithin = [&](const Place& place) {
        return isAmong(crossing, place) ||
               (calls && place.workflow != crossing.workflow && below.contains(place.workflow));
    };
    if (!known.empty())
        return std::ranges::any_of(known, isWithin);

    List statuses = expect["statuses"].items();
    if (expect["status"].isText())
        statuses.push_back(expect["status"]);
    if (!statuses.empty())
        return std::ranges::any_of(statuses,
                                   [](const Value& status) { return status != "completed" && status != "dropped"; });
    return calls || findAmong(crossing, [&](const Node& node) {
               return node.kind == Kind::Manual || node.kind == Kind::Catch || describe(node.kind).isJob ||
                      !node["duration"].isNull();
           });
}

bool setsProcessData(const Value& step)
{
    return step["start"].isNull() && step["at"].isNull() && (step["set"].isMap() || step["variables"].isMap());
}

} // namespace sluice::refactor
