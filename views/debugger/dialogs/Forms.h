#pragma once

#include "engine/run/Inputs.h"
#include "views/debugger/dialogs/StepDialog.h"

// Parts of the dialogs that a debugged run and a stored process have in common. What they give reads the fields, and
// throws Error if one will not do.

namespace sluice {

class FieldsForm;

/// A long form scrolls.
void addForm(StepDialog& dialog, FieldsForm* form);

/// A manual task's form, or a job's outputs. `usualAuthor` says who answers if no one is named.
std::function<Answer()> addAnswerForm(StepDialog& dialog, const Node& task, const Project& project, const Map& record,
                                      const QString& usualAuthor);

/// `names` are those to choose from. `between` adds what stands between the key and what comes with the message.
std::function<KeptMessage()> addMessageForm(
    StepDialog& dialog, const QStringList& names, const KeptMessage& suggested, const Project& project,
    const std::function<void()>& between = [] {});

} // namespace sluice
