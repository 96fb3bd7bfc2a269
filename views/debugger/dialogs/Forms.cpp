#include "views/debugger/dialogs/Forms.h"

#include "model/base/Text.h"
#include "views/debugger/dialogs/FieldsForm.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"

namespace sluice {

void addForm(StepDialog& dialog, FieldsForm* form)
{
    constexpr int tallest = 360;
    if (form->sizeHint().height() <= tallest)
        return dialog.body().addWidget(form);
    auto* scroll = new FormScroll(form);
    scroll->setMinimumHeight(tallest);
    dialog.body().addWidget(scroll);
}

std::function<Answer()> addAnswerForm(StepDialog& dialog, const Node& task, const Project& project, const Map& record,
                                      const QString& usualAuthor)
{
    if (!task["description"].text().empty())
        dialog.addIntro(qs(task["description"].text()));
    auto* form = new FieldsForm(project);
    for (const char* key : {"form", "optional"}) {
        for (const Value& field : task[key].items())
            form->addField(field.text(), key == std::string_view("optional"), record[field.text()]);
    }
    if (task["form"].isNull())
        form->offerMore();
    addForm(dialog, form);
    const bool isManual = task.kind == Kind::Manual;
    const List& access = task["access"].items();
    const QLineEdit* author = isManual ? dialog.addText(StepDialog::tr("Answered by"), {}, usualAuthor) : nullptr;
    const QLineEdit* groups = isManual && !access.empty()
                                  ? dialog.addText(StepDialog::tr("In the groups"), qs(access.front().text()),
                                                   StepDialog::tr("separated by commas"))
                                  : nullptr;
    return [=] {
        return Answer{form->values(), author != nullptr ? author->text().trimmed().toStdString() : "",
                      groups != nullptr ? groupsOfTyped(groups->text()) : List()};
    };
}

std::function<KeptMessage()> addMessageForm(StepDialog& dialog, const QStringList& names, const KeptMessage& suggested,
                                            const Project& project, const std::function<void()>& between)
{
    auto* name = dialog.add(StepDialog::tr("Name"), new LineEdit);
    name->setText(suggested.ref.empty() ? names.value(0) : qs(suggested.ref));
    name->setSuggestions([names] { return names; });
    const QLineEdit* key =
        dialog.addText(StepDialog::tr("Key"), typedTextOf(suggested.key, {}), StepDialog::tr("none"));
    between();
    dialog.body().addWidget(hint(StepDialog::tr("What comes with it is written to the record:")));
    auto* payload = new FieldsForm(project);
    payload->offerMore();
    addForm(dialog, payload);
    return [=] {
        return KeptMessage{.ref = name->text().trimmed().toStdString(),
                           .key = valueOfTyped(key->text(), "key", {}),
                           .payload = payload->values()};
    };
}

} // namespace sluice
