#pragma once

#include "engine/history/Inspection.h"
#include "model/usage/Glossary.h"

// The names that every part of the debugger calls things by.

namespace sluice {

class Debugger;
class Session;

/// "R1"
QString recordName(ProcessId process);
QString nodeName(const Program& program, NodeIndex node);
/// "large, to Review", or "To Review" for a flow with no name.
QString exitName(const Program& program, FlowIndex exit);
/// Those of the messages and signals that its events send or wait for.
QStringList messageNames(const Program& program);
/// With its version, if it is one.
QString unitName(const Unit& unit);
/// "00:42:10", or "3 d 00:42:10".
QString clockText(Milliseconds time);
/// "14 d", or "1 h 30 min".
QString spanText(Milliseconds time);

/// "Complete a task", for a run whose next step is that input.
QString nextInputName(const Session& session);
/// The id of the workflow that a scenario runs.
std::string workflowOf(const Value& scenario, const Project& project);
/// Those of its first step.
List recordsOf(const Value& scenario);

/// The fields and variables of the open workflow, and those of the data in view, with its lookups.
Glossary glossaryInView(const Debugger& debugger);
/// An expression that gives this value.
QString sourceOfValue(const Value& value);

/// The types that a project's sections give to its fields.
class FieldTypes {
public:
    explicit FieldTypes(const Project& project);

    std::optional<Value::Type> of(const std::string& field) const;

private:
    std::map<std::string, std::optional<Value::Type>> m_types;
};

/// What is typed in a form or a cell: as in a CSV file, but quotes, lists and maps are read as in an expression.
/// Throws an Error that names the field if it is not of the type.
Value valueOfTyped(const QString& text, const std::string& field, std::optional<Value::Type> type);
/// Names with commas between them.
List groupsOfTyped(const QString& text);
/// What to type for a value.
QString typedTextOf(const Value& value, std::optional<Value::Type> type);

} // namespace sluice
