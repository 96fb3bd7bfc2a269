#include "views/scenarios/editing/ScenarioForms.h"

#include "engine/history/Steering.h"
#include "model/base/Text.h"
#include "model/value/Conversion.h"
#include "views/debugger/Wording.h"
#include "views/editors/TableEditor.h"
#include "views/scenarios/editing/SmallEditors.h"

namespace sluice {
namespace {

using enum FormPart::Presence;

QStringList listOfNames(const NameSet& names)
{
    QStringList list;
    std::ranges::transform(names, std::back_inserter(list), [](const std::string& name) { return qs(name); });
    return list;
}

Value withOutcome(const Value& mock)
{
    const bool fails = !mock["fail"].isNull() && mock["fail"] != Value(false);
    return mock.with("outcome", fails ? "fails" : mock["wait"].isTrue() ? "waits" : "succeeds");
}

Value withoutOutcome(const Value& shown)
{
    const Value mock = shown.without("outcome");
    if (shown["outcome"] == Value("fails"))
        return mock["fail"].isNull() ? mock.with("fail", "Error") : mock;
    const Value plain = mock.without("fail").without("message").without("times");
    return shown["outcome"] == Value("waits") ? plain.with("wait", true) : plain.without("wait");
}

} // namespace

ScenarioForms::ScenarioForms(std::shared_ptr<const Program> program, const Value& scenario)
    : m_program(std::move(program)), m_unit(m_program->findUnit(scenario["workflow"].text()))
{
    if (m_unit == none)
        m_unit = unitNamed(*m_program, {});
    const Glossary glossary = glossaryAt(m_program->workspace.project(), m_program->units[m_unit].workflow->id);
    m_fields = listOfNames(glossary.fields);
    m_variables = listOfNames(glossary.variables);
}

const CompiledNode* ScenarioForms::nodeNamed(const Value& name) const
{
    try {
        return &m_program->nodes[NodeNames(*m_program, m_unit).find(name.text()).front()];
    } catch (const Error&) {
        return nullptr;
    }
}

ScenarioForms::Choices ScenarioForms::nodes(const NodeTest& fits) const
{
    const NodeNames names(*m_program, m_unit);
    std::vector<UnitIndex> units = m_program->unitsUsedBy(m_unit);
    std::ranges::stable_partition(units, [this](UnitIndex unit) { return unit == m_unit; });
    Choices choices;
    NameSet listed;
    for (const UnitIndex index : units) {
        const Unit& unit = m_program->units[index];
        for (NodeIndex node = unit.firstNode; node < unit.endNode; ++node) {
            if ((fits && !fits(m_program->nodes[node])) || !listed.insert(names.nameOf(node)).second)
                continue;
            const QString name = nodeName(*m_program, node);
            choices.push_back({index == m_unit ? name : tr("%1, in %2").arg(name, unitName(unit)), names.nameOf(node)});
        }
    }
    return choices;
}

ScenarioForms::Choices ScenarioForms::exitsOf(const Value& node) const
{
    Choices choices;
    if (const CompiledNode* found = nodeNamed(node)) {
        for (const FlowIndex exit : found->exits)
            choices.push_back({exitName(*m_program, exit), m_program->flows[exit].source->id});
    }
    return choices;
}

ValueEditor* ScenarioForms::bareIfOne(ValueEditor* list)
{
    return reshaped(list, std::identity(),
                    [](const Value& items) { return items.items().size() == 1 ? items.items().front() : items; });
}

std::function<Value(const List&)> ScenarioForms::always(const Value& blank)
{
    return [blank](const List&) { return blank; };
}

ValueEditor* ScenarioForms::fields(const QString& noun, const QStringList& suggestions) const
{
    const auto makeEntry = [noun, suggestions] {
        return lineEditor({"name", {}, Usual, [=](const Value&) { return textEditor(noun, noun, suggestions); }},
                          {"value", {}, Usual, [](const Value&) { return typedEditor(tr("Value"), "null"); }});
    };
    return entriesEditor({noun}, makeEntry, always(Map()));
}

ValueEditor* ScenarioForms::record() const
{
    return fields(tr("Field"), m_fields);
}

ValueEditor* ScenarioForms::variables() const
{
    return fields(tr("Variable"), m_variables);
}

ValueEditor* ScenarioForms::byNode(const QString& noun, const NodeTest& fits, const Value& blank,
                                   const std::function<ValueEditor*(const Value&)>& make) const
{
    const Choices choices = nodes(fits);
    const auto makeEntry = [choices, make] {
        return formEditor({{"name", {}, Leading, [choices](const Value&) { return pickEditor(tr("Node"), choices); }},
                           {"value", {}, Leading, [make](const Value& entry) { return make(entry["name"]); }}});
    };
    const auto firstUnused = [choices, blank](const List& entries) {
        const NameSet used = entryNames(entries);
        const auto found =
            std::ranges::find_if(choices, [&](const auto& choice) { return !used.contains(choice.value.text()); });
        return Map{{"name", found != choices.end() ? found->value : Value()}, {"value", blank}};
    };
    return entriesEditor({noun, true}, makeEntry, firstUnused);
}

ValueEditor* ScenarioForms::mockOfJob() const
{
    const auto ifItFails = [](const std::function<ValueEditor*()>& make) {
        return [make](const Value& mock) { return mock["outcome"] == Value("fails") ? make() : nullptr; };
    };
    const Choices outcomes{{tr("Succeeds"), "succeeds"}, {tr("Fails"), "fails"}, {tr("Waits for you"), "waits"}};
    const QStringList outputs{"status", "text", "json", "exitCode", "stdout", "sourceRows", "targetRows", "errorRows"};
    ValueEditor* form = formEditor({
        {"outcome", tr("The job"), Leading, [=](const Value&) { return pickEditor(tr("The job"), outcomes); }},
        {"fail", tr("Code"), Usual, ifItFails([] { return textEditor(tr("Code"), "Error"); })},
        {"message", tr("Message", "of an error"), Usual,
         ifItFails([] { return textEditor(tr("Message", "of an error")); })},
        {"times", tr("Times"), Usual,
         ifItFails([] { return typedEditor(tr("Times"), tr("every time"), Value::Type::Number); })},
        {"outputs", tr("Outputs", "of a job"), Usual,
         [*this, outputs](const Value&) { return fields(tr("Output"), outputs); }},
    });
    return reshaped(form, withOutcome, withoutOutcome);
}

ValueEditor* ScenarioForms::mocks() const
{
    return byNode(tr("Mock"), canBeMocked, Map(), [*this](const Value& name) -> ValueEditor* {
        if (const CompiledNode* node = nodeNamed(name); node != nullptr && node->kind == Kind::Table)
            return reshaped(
                new TableEditor, [](const Value& mock) { return mock["rows"]; },
                [](const Value& rows) { return Map{{"rows", rows}}; });
        return bareIfOne(listEditor({tr("Answer to the jobs after")}, [*this] { return mockOfJob(); }, always(Map())));
    });
}

ValueEditor* ScenarioForms::forcedExits() const
{
    return byNode(tr("Node"), canBeForced, List{Value()}, [*this](const Value& node) {
        const Choices exits = exitsOf(node);
        const Value first = exits.empty() ? Value() : exits.front().value;
        const auto makeVisit = [exits, first] {
            ValueEditor* flows =
                listEditor({tr("Flow")}, [exits] { return pickEditor(tr("Flow"), exits); }, always(first));
            // A visit with no flows is left to the node's conditions.
            return reshaped(
                flows, [](const Value& visit) { return visit.isMap() ? Value() : visit; },
                [](const Value& chosen) { return chosen.items().empty() ? Value() : chosen; });
        };
        return listEditor({tr("Visit"), true}, makeVisit, always(List{first}));
    });
}

ValueEditor* ScenarioForms::schedule() const
{
    const Choices all = nodes();
    const auto makeTurn = [all] {
        ValueEditor* line =
            lineEditor({"at", {}, Usual, [all](const Value&) { return pickEditor(tr("Node"), all); }},
                       {"nth", {}, Usual, [](const Value&) {
                            return typedEditor(tr("Which in line"), tr("Which in line"), Value::Type::Number);
                        }});
        return reshaped(
            line, [](const Value& turn) { return turn.isText() ? Value(Map{{"at", turn}}) : turn; },
            [](const Value& turn) { return turn["nth"].isNull() ? turn["at"] : turn; });
    };
    const auto makeStep = [makeTurn, first = all.empty() ? Value() : all.front().value] {
        return listEditor({tr("Token")}, makeTurn, always(first));
    };
    return listEditor({tr("Step"), true}, makeStep, always(List()));
}

ValueEditor* ScenarioForms::settings() const
{
    Choices workflows;
    for (const Workflow& workflow : m_program->workspace.project().workflows)
        workflows.push_back({qs(workflow.label()).simplified(), workflow.id});
    return formEditor({
        {"workflow", tr("Workflow"), Usual, [=](const Value&) { return pickEditor(tr("Workflow"), workflows); }},
        {"description", tr("Description"), Usual, [](const Value&) { return textEditor(tr("Description")); }},
        {"clock", tr("Clock starts at"), Usual,
         [](const Value&) { return textEditor(tr("Clock starts at"), "1970-01-01T00:00"); }},
        {"seed", tr("Random seed"), Usual,
         [](const Value&) { return typedEditor(tr("Random seed"), "1", Value::Type::Number); }},
        {"simulate", tr("Tasks take time"), Usual, [](const Value&) { return flagEditor(tr("Tasks take time")); }},
    });
}

} // namespace sluice
