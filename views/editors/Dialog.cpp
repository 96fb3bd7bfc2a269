#include "views/editors/Dialog.h"

#include "views/help/HelpWindow.h"
#include "views/help/Topics.h"
#include "views/theme/Icons.h"
#include "views/theme/Style.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"

#include <QAction>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>
#include <QUndoStack>

namespace sluice {

Dialog::Dialog(const QString& title, QWidget* parent)
    : QDialog(parent), m_body(column({}, 12)), m_note(hint()), m_close(pushButton(tr("Close")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setBackgroundRole(QPalette::Base);
    m_body->setContentsMargins(20, 20, 20, 20);
    m_buttons = row();
    m_buttons->setContentsMargins(20, 12, 20, 12);
    m_buttons->addWidget(m_note, 1);
    m_buttons->addWidget(m_close);
    QVBoxLayout* all = column({}, 0);
    all->addLayout(m_body, 1);
    all->addWidget(divider());
    all->addLayout(m_buttons);
    setLayout(all);
    connect(m_close, &QPushButton::clicked, this, &QDialog::reject);
    new QShortcut(QKeySequence::HelpContents, this, [this] {
        showHelp(
            helpTopicAround(focusWidget() != nullptr ? focusWidget() : this).value_or(helpTopic(Topic::Configuring)),
            this);
    });
}

void Dialog::setNote(const QString& text, Tone tone)
{
    m_note->setText(text);
    m_note->setTone(tone);
}

QPushButton* Dialog::addAcceptButton(const QString& text)
{
    m_close->setText(tr("Cancel"));
    setButtonLook(m_close, ButtonLook::Flat);
    QPushButton* button = pushButton(text);
    setButtonLook(button, ButtonLook::Primary);
    m_buttons->addWidget(button);
    connect(button, &QPushButton::clicked, this, &QDialog::accept);
    return button;
}

QPushButton* Dialog::addSideButton(const QString& text, const QString& iconName)
{
    QPushButton* button = pushButton(text, iconName);
    m_buttons->insertWidget(m_buttons->indexOf(m_note), button);
    return button;
}

void Dialog::addHistoryKeys(QUndoStack& history)
{
    QAction* undo = history.createUndoAction(this);
    QAction* redo = history.createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    addActions({undo, redo});
}

void Dialog::openSized(QSize size)
{
    resize(size.boundedTo(screen()->availableSize() - QSize(32, 64)));
    open();
}

QPushButton* pushButton(const QString& text, const QString& iconName)
{
    auto* button = new QPushButton(iconName.isEmpty() ? QIcon() : icon(iconName), text);
    button->setAutoDefault(false);
    return button;
}

} // namespace sluice
