#include "views/debugger/Wording.h"

#include "model/base/Text.h"
#include "model/project/DeclaredFields.h"
#include "model/refactor/DataUse.h"
#include "model/value/Conversion.h"
#include "views/debugger/Debugger.h"
#include "views/document/Document.h"

#include <QTime>

namespace sluice {
namespace {

bool isReadAsExpression(const QString& text)
{
    return !text.isEmpty() && QStringView(u"[{'\"").contains(text.front());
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
    }
    return glossary;
}

QString sourceOfValue(const Value& value)
{
    return qs(refactor::literalOf(value));
}

Value valueOfSource(const Sandbox& sandbox, const QString& source)
{
    try {
        return sandbox.evaluate(source.toStdString());
    } catch (const Failure& failure) {
        throw Error(failure.message);
    }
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
        value = isReadAsExpression(bare) ? valueOfSource({}, bare) : plainValue(bare.toStdString());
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
