#pragma once

#include "views/editors/ValueEditor.h"
#include "views/widgets/Inputs.h"

// Editors of one value, of which a scenario's forms are made. `name` is what a screen reader calls them.

namespace sluice {

/// Takes what a cell of records does: `12.50`, `true`, `Delft`, `'007'`, `[1, 2]`. Empty is null.
ValueEditor* typedEditor(const QString& name, const QString& placeholder = {}, std::optional<Value::Type> type = {});
ValueEditor* textEditor(const QString& name, const QString& placeholder = {}, const QStringList& suggestions = {});
/// A list of names, with commas between them.
ValueEditor* wordsEditor(const QString& name);
/// Off is null.
ValueEditor* flagEditor(const QString& name);
ValueEditor* pickEditor(const QString& name, std::vector<ValuePicker::Choice> choices);

using Reshape = std::function<Value(const Value&)>;
/// Lets `inner` edit a value that is kept in another shape than it is shown in.
ValueEditor* reshaped(ValueEditor* inner, Reshape toShown, const Reshape& toKept);

/// Throws an Error that says why, if the text of a field in here has not become a value.
void throwTypingFault(const QWidget& editors);

} // namespace sluice
