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
        if (is(Symbol::Type::Field))
            scenario = withChanged(scenario, {"mocks"}, std::bind_front(&Renamer::mocksAfter, this));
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
    // What a job is completed with are its outputs, and no fields.
    const bool endsJob = describe(nodeNamed(step["complete"].text()).kind).isJob;
    const Value changed = isField ? inBoth({"start", endsJob ? "" : "with", "set"}, {"record", "records"}, records)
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

/// The outputs of a placeholder go to the record.
Value Renamer::mocksAfter(const Value& mocks)
{
    const auto outputsAfter = [this](const Value& mock) {
        return withChanged(mock, {"outputs"}, std::bind_front(&Renamer::withRenamedKeys, this));
    };
    Value changed = mocks;
    for (const auto& [node, mock] : mocks.members()) {
        if (nodeNamed(node).keys.contains("placeholder"))
            changed = changed.with(node, withEachChanged(mock, outputsAfter));
    }
    return changed;
}

const Node& Renamer::nodeNamed(std::string_view name) const
{
    const auto nodeIn = [name](const Workflow& workflow) {
        return workflow.nodes.find(name.substr(name.starts_with(workflow.id + "/") ? workflow.id.size() + 1 : 0));
    };
    const Workflow* own = m_project.workflows.find(m_scenarioWorkflow);
    const Node* node = own != nullptr ? nodeIn(*own) : nullptr;
    for (auto other = m_project.workflows.begin(); node == nullptr && other != m_project.workflows.end(); ++other)
        node = nodeIn(*other);
    static const Node none;
    return node != nullptr ? *node : none;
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
