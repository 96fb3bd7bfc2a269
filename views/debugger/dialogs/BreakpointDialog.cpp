#include "views/debugger/dialogs/BreakpointDialog.h"

#include "model/base/Text.h"
#include "views/debugger/Wording.h"
#include "views/debugger/dialogs/StepDialog.h"
#include "views/document/Document.h"
#include "views/editors/ExpressionEditor.h"
#include "views/widgets/Inputs.h"

#include <QSpinBox>

namespace sluice {

void editBreakpoint(Debugger& debugger, const Breakpoint& breakpoint, QWidget* parent)
{
    debugger.pause();
    const bool isOnChange = breakpoint.type == Breakpoint::Type::Change;
    auto* dialog = new StepDialog(
        isOnChange ? StepDialog::tr("Break when a value changes")
                   : StepDialog::tr("Breakpoint: %1").arg(titleOf(breakpoint, debugger.document().project())),
        StepDialog::tr("Set"), parent);
    Glossary glossary = glossaryInView(debugger);
    LineEdit* subject = isOnChange ? dialog->add(StepDialog::tr("Field or $variable"), new LineEdit) : nullptr;
    if (subject != nullptr) {
        subject->setText(qs(breakpoint.subject));
        subject->setSuggestions([glossary] {
            QStringList names;
            std::ranges::transform(glossary.fields, std::back_inserter(names), qs);
            for (const std::string& variable : glossary.variables)
                names << '$' + qs(variable);
            return names;
        });
    }
    auto* condition = dialog->add(StepDialog::tr("Only if"), new ExpressionEditor);
    condition->setTitle(StepDialog::tr("Only if"));
    condition->setPlaceholderText(StepDialog::tr("always"));
    condition->setSource(breakpoint.condition);
    condition->setSurroundings({.glossary = [glossary] { return glossary; }});
    condition->setReturnSubmits(true);
    QObject::connect(condition, &ExpressionEditor::submitted, dialog, &StepDialog::accept);
    auto* fromHit = dialog->add(StepDialog::tr("From hit"), new QSpinBox);
    fromHit->setRange(1, INT_MAX);
    fromHit->setValue(int(std::min<std::uint64_t>(breakpoint.fromHit, INT_MAX)));
    dialog->ask([=, &debugger] {
        Breakpoint edited = breakpoint;
        edited.condition = condition->source();
        edited.fromHit = fromHit->value();
        edited.isEnabled = true;
        if (!isBlankExpression(edited.condition))
            parseExpression(edited.condition);
        if (subject != nullptr)
            edited.subject = subject->text().trimmed().toStdString();
        if (subject != nullptr && edited.subject.empty())
            throw Error(Message::tr("Name a field or a variable."));
        if (edited.subject != breakpoint.subject)
            debugger.probes().remove(breakpoint);
        debugger.probes().put(edited);
    });
}

} // namespace sluice
