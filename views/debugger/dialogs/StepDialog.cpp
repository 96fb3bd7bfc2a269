#include "views/debugger/dialogs/StepDialog.h"

#include "model/base/Error.h"
#include "views/help/Topics.h"
#include "views/widgets/Layouts.h"

#include <QLineEdit>
#include <QPointer>
#include <QPushButton>

namespace sluice {

StepDialog::StepDialog(const QString& title, const QString& verb, QWidget* parent)
    : Dialog(title, parent->window()), m_accept(addAcceptButton(verb))
{
    setHelpTopic(this, Topic::Debugging);
    m_accept->setDefault(true);
    body().setSpacing(8);
    body().addWidget(heading(title, textSize::title));
}

void StepDialog::addIntro(const QString& text)
{
    body().addWidget(hint(text));
    body().addSpacing(4);
}

void StepDialog::addRow(const QString& label, QWidget* field)
{
    field->setAccessibleName(label);
    body().addWidget(labelled(label, field, 112));
}

QLineEdit* StepDialog::addText(const QString& label, const QString& text, const QString& placeholder)
{
    QLineEdit* field = add(label, new QLineEdit(text));
    field->setPlaceholderText(placeholder);
    return field;
}

void StepDialog::ask(std::function<void()> act, QSize size)
{
    m_act = std::move(act);
    if (size.height() == 0) {
        body().addStretch();
        size.setHeight(heightForWidth(size.width()));
    }
    openSized(size);
    for (QWidget* field : findChildren<QWidget*>()) {
        const bool isInBody = field->isVisible() && field->mapTo(this, QPoint()).y() < body().geometry().bottom();
        if (isInBody && field->isEnabled() && (field->focusPolicy() & Qt::TabFocus) != 0)
            return field->setFocus();
    }
}

StepDialog::Verdict StepDialog::awaitVerdict()
{
    m_awaitsVerdict = true;
    return [dialog = QPointer(this)](const Message& fault) {
        const auto conclude = [dialog, fault] {
            dialog->setNote(fault.translated(), &Colours::error);
            fault.isEmpty() ? dialog->done(Accepted) : dialog->open();
        };
        if (dialog != nullptr)
            QMetaObject::invokeMethod(dialog, conclude, Qt::QueuedConnection);
    };
}

void StepDialog::accept()
{
    try {
        m_awaitsVerdict = false;
        m_act();
        m_awaitsVerdict ? hide() : Dialog::accept();
    } catch (const Error& error) {
        setNote(error.message().translated(), &Colours::error);
    }
}

} // namespace sluice
