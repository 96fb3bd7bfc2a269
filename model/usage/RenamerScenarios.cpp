#include "model/usage/Renamer.h"
#include "model/value/Members.h"

namespace sluice {

void Renamer::walkCollaborations()
{
    const auto id = [this](const Value& workflow) {
        return is(Symbol::Type::Workflow) ? Value(renamed(workflow.text())) : workflow;
    };
    const auto ends = [this](const Value& flow) {
        return withChanged(flow, {"from", "to"}, std::bind_front(&Renamer::nodeNamesAfter, this));
    };
    const auto one = [&](const Value& collaboration) {
        const Value named =
            withChanged(collaboration, {"workflows"}, [&](const Value& ids) { return withEachChanged(ids, id); });
        return withChanged(named, {"messageFlows"}, [&](const Value& flows) { return withEachChanged(flows, ends); });
    };
    m_project.keys = withChanged(m_project.keys, {"collaborations"}, [&](const Value& all) {
                         return withEachChanged(all, one);
                     }).members();
}

void Renamer::walkScenarios()
{
    const bool isInNodeNames = is(Symbol::Type::Workflow) || is(Symbol::Type::Node);
    if (!is(Symbol::Type::Field) && !is(Symbol::Type::Variable) && !isInNodeNames)
        return;
    const std::size_t before = m_usages.size();
    List scenarios = m_project["scenarios"].items();
    for (Value& scenario : scenarios) {
        m_here = {{}, {}, Message::tr("Scenario %1").arg(scenario["name"].text())};
        const bool isOfFirst = scenario["workflow"].isNull() && !m_project.workflows.empty();
        m_scenarioWorkflow = isOfFirst ? m_project.workflows[0].id : scenario["workflow"].text();
        const bool shares = m_sharingWorkflows.contains(m_scenarioWorkflow);
        scenario = withChanged(scenario, {"steps"}, [&](const Value& steps) {
            return withEachChanged(steps, [&](const Value& step) { return stepAfter(step, shares); });
        });
        if (!isInNodeNames)
            continue;
        if (is(Symbol::Type::Workflow))
            scenario = withChanged(scenario, {"workflow"}, [&](const Value& id) { return Value(renamed(id.text())); });
        const auto nodeNames = std::bind_front(&Renamer::nodeNamesAfter, this);
        scenario = withChanged(scenario, {"mocks", "force"}, nodeNames);
        scenario =
            withChanged(scenario, {"schedule"}, [&](const Value& rows) { return withEachChanged(rows, nodeNames); });
    }
    if (m_usages.size() > before)
        m_project.keys.set("scenarios", scenarios);
}

Value Renamer::stepAfter(const Value& step, bool sharesVariable)
{
    const auto inBoth = [&](std::initializer_list<std::string_view> ofStep,
                            std::initializer_list<std::string_view> ofExpect, const auto& change) {
        return withChanged(withChanged(step, ofStep, change), {"expect"},
                           [&](const Value& expect) { return withChanged(expect, ofExpect, change); });
    };
    if (is(Symbol::Type::Workflow) || is(Symbol::Type::Node))
        return inBoth({"complete", "fail", "choose", "to", "restart", "skip", "fire", "at", "pause"},
                      {"waiting", "parked", "dropped", "incidents", "visits", "order", "jobs"},
                      std::bind_front(&Renamer::nodeNamesAfter, this));
    const bool isField = is(Symbol::Type::Field);
    if (!isField && !sharesVariable)
        return step;
    const auto records = std::bind_front(&Renamer::recordsAfter, this);
    const Value changed = isField ? inBoth({"start", "with", "set"}, {"record", "records"}, records)
                                  : inBoth({"variables"}, {"variables"}, records);
    const std::string sign = isField ? "" : "$";
    const auto absent = [&](const Value& name) {
        return name.text() == sign + m_symbol.name ? Value(sign + renamed(m_symbol.name)) : name;
    };
    return withChanged(changed, {"expect"}, [&](const Value& expect) {
        return withChanged(expect, {"absent"}, [&](const Value& names) { return withEachChanged(names, absent); });
    });
}

Value Renamer::recordsAfter(const Value& records)
{
    return withEachChanged(records, std::bind_front(&Renamer::withRenamedKeys, this));
}

/// A node is named by a text, by the key of a map, or by a job's `node`, a pause's `before` or a schedule's `at`.
Value Renamer::nodeNamesAfter(const Value& value)
{
    return withEachChanged(value, [&](const Value& item) -> Value {
        if (!item.isMap())
            return item.isText() ? nodeNameAfter(item.text()) : item;
        for (const std::string_view key : {"node", "before", "at"}) {
            if (item[key].isText())
                return item.with(key, nodeNameAfter(item[key].text()));
        }
        Map result;
        for (const auto& [name, member] : item.members())
            result.set(nodeNameAfter(name), member);
        return result;
    });
}

} // namespace sluice
