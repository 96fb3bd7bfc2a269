#include "views/debugger/Wording.h"

#include "engine/history/Lookups.h"
#include "model/base/Text.h"
#include "model/project/DeclaredFields.h"
#include "model/refactor/DataUse.h"
#include "model/value/Conversion.h"
#include "model/value/Readable.h"
#include "views/debugger/Debugger.h"
#include "views/document/Document.h"
#include "views/scenarios/editing/ScenarioForms.h"

#include <QTime>

namespace sluice {
namespace {

bool isReadAsExpression(const QString& text)
{
    return !text.isEmpty() && QStringView(u"[{'\"").contains(text.front());
}

Value valueOfLiteral(const QString& source)
{
    try {
        return Sandbox().evaluate(source.toStdString());
    } catch (const Failure& failure) {
        throw Error(failure.message);
    }
}

} // namespace

QString recordName(ProcessId process)
{
    return Debugger::tr("R%1").arg(process + 1);
}

QString nodeName(const Program& program, NodeIndex node)
{
    return node == none ? QString() : qs(labelOf(program, node)).simplified();
}

QString exitName(const Program& program, FlowIndex exit)
{
    const Flow& flow = *program.flows[exit].source;
    const QString way = qs(toText(flow["name"].text().empty() ? flow.keys["out"] : flow["name"]));
    const QString target = nodeName(program, program.flows[exit].to);
    return way.isEmpty() ? Debugger::tr("To %1").arg(target) : Debugger::tr("%1, to %2").arg(way, target);
}

QStringList messageNames(const Program& program)
{
    QStringList known;
    for (const CompiledNode& node : program.nodes) {
        const auto* event = node.settings ? std::get_if<EventSettings>(node.settings.get()) : nullptr;
        if (event != nullptr &&
            (event->type == EventSettings::Type::Message || event->type == EventSettings::Type::Signal))
            known << qs(event->ref);
    }
    known.removeDuplicates();
    return known;
}

QString unitName(const Unit& unit)
{
    const QString name = qs(unit.workflow->label()).simplified();
    return unit.version != nullptr ? Debugger::tr("%1 · v%2").arg(name, QString::number(unit.version->number())) : name;
}

QString clockText(Milliseconds time)
{
    constexpr Milliseconds day = 86'400'000;
    const QString clock = QTime::fromMSecsSinceStartOfDay(int(time % day)).toString("hh:mm:ss");
    return time < day ? clock : Debugger::tr("%1 d %2").arg(time / day).arg(clock);
}

QString spanText(Milliseconds time)
{
    return describeTime(double(time) / 1000).translated();
}

QString nextInputName(const Session& session)
{
    return ScenarioForms::actionOf(session.scenario()["steps"].items()[session.player().inputsDone()]).label;
}

std::string workflowOf(const Value& scenario, const Project& project)
{
    const std::string& named = scenario["workflow"].text();
    return named.empty() && !project.workflows.empty() ? project.workflows[0].id : named;
}

List recordsOf(const Value& scenario)
{
    const List& steps = scenario["steps"].items();
    const Value start = steps.empty() ? Value() : steps.front()["start"];
    return start.isMap() ? List{start} : start.items();
}

Glossary glossaryInView(const Debugger& debugger)
{
    Glossary glossary = glossaryAt(debugger.document().project(), debugger.document().selection().workflow);
    if (const Session* session = debugger.session(); session != nullptr && !debugger.isRunning()) {
        const Sandbox data = sandboxOf(session->engine(), debugger.focus());
        for (const auto& [name, value] : data.record)
            glossary.fields.insert(name);
        for (const auto& [name, value] : data.variables)
            glossary.variables.insert(name);
        const Program& program = *session->program();
        for (const auto& place : lookupsInView(session->engine(), debugger.focus())) {
            const auto& lookup = lookupAt(program, place);
            const auto columns = columnsOf((*program.nodes[lookup.table].source)["rows"].items());
            glossary.groups[lookup.name].insert(columns.begin(), columns.end());
        }
    }
    return glossary;
}

QString sourceOfValue(const Value& value)
{
    return qs(refactor::literalOf(value));
}

FieldTypes::FieldTypes(const Project& project)
{
    for (const DeclaredField& field : declaredFields(project))
        m_types.emplace(field.name, field.type);
}

std::optional<Value::Type> FieldTypes::of(const std::string& field) const
{
    const auto found = m_types.find(field);
    return found != m_types.end() ? found->second : std::nullopt;
}

Value valueOfTyped(const QString& text, const std::string& field, std::optional<Value::Type> type)
{
    const QString bare = text.trimmed();
    if (bare.isEmpty())
        return {};
    if (type == Value::Type::Text)
        return text.toStdString();
    Value value;
    try {
        value = isReadAsExpression(bare) ? valueOfLiteral(bare) : plainValue(bare.toStdString());
    } catch (const Error& error) {
        throw Error(Message::tr("%1: %2").arg(field, error.message()));
    }
    const auto converted = type ? convert(value, *type) : value;
    if (!converted)
        throw Error(Message::tr("%1 must be %2, not %3.").arg(field, describeType(*type), describeValue(value)));
    return *converted;
}

List groupsOfTyped(const QString& text)
{
    List groups;
    for (const QString& group : text.split(',', Qt::SkipEmptyParts))
        groups.emplace_back(group.trimmed().toStdString());
    return groups;
}

QString typedTextOf(const Value& value, std::optional<Value::Type> type)
{
    const QString text = qs(toText(value));
    const bool needsQuotes =
        value.isText() && !type && (isReadAsExpression(text) || plainValue(text.trimmed().toStdString()) != value);
    return needsQuotes || value.isList() || value.isMap() ? sourceOfValue(value) : text;
}

} // namespace sluice
