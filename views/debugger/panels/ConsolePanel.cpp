#include "views/debugger/panels/ConsolePanel.h"

#include "engine/history/Lookups.h"
#include "model/base/Text.h"
#include "views/debugger/Wording.h"
#include "views/debugger/cells/CellViews.h"
#include "views/editors/ExpressionEditor.h"
#include "views/widgets/Layouts.h"
#include "views/widgets/TextArea.h"

#include <QKeyEvent>

namespace sluice {

ConsolePanel::ConsolePanel(Debugger& debugger)
    : m_debugger(debugger), m_log(new CellTree(tr("Console log"))), m_editor(new ExpressionEditor)
{
    setLayout(column({m_log, m_editor}, 4));
    layout()->setContentsMargins(8, 4, 8, 8);
    setFocusProxy(m_editor);
    m_editor->setTitle(tr("Console"));
    m_editor->setPlaceholderText(tr("Type an expression, and press Return"));
    m_editor->setReturnSubmits(true);
    m_editor->setSurroundings({.glossary = [this] { return glossaryInView(m_debugger); }});
    m_editor->focusProxy()->installEventFilter(this);
    connect(m_editor, &ExpressionEditor::submitted, this, &ConsolePanel::submit);
}

void ConsolePanel::submit()
{
    constexpr int mostLines = 1000;
    const QString source = qs(m_editor->source()).trimmed();
    const Session* session = m_debugger.pausedSession();
    if (source.isEmpty() || session == nullptr)
        return;
    Cell answer{.icon = "arrow-return-right"};
    try {
        const Value value = valueInView(session->engine(), m_debugger.focus(), source.toStdString());
        answer.words = sourcePhrases(sourceOfValue(value).left(2000));
    } catch (const Error& error) {
        answer = {.words = {{error.message().translated(), &Colours::error}},
                  .icon = "x-octagon",
                  .iconTone = &Colours::error};
    }
    m_log->add({{.words = sourcePhrases(source),
                 .aside = {{tr("step %1").arg(session->position()), &Colours::faint, Phrase::Type::Small}},
                 .icon = "chevron-right"}});
    m_log->add({answer});
    while (m_log->topLevelItemCount() > mostLines)
        delete m_log->topLevelItem(0);
    m_log->scrollToBottom();
    m_history << source;
    m_recalled = m_history.size();
    m_editor->setSource({});
}

bool ConsolePanel::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if ((key != Qt::Key_Up && key != Qt::Key_Down) || qs(m_editor->source()).contains('\n'))
        return false;
    m_recalled = std::clamp<qsizetype>(m_recalled + (key == Qt::Key_Up ? -1 : 1), 0, m_history.size());
    m_editor->setSource(m_history.value(m_recalled).toStdString());
    static_cast<TextArea*>(watched)->moveCursor(QTextCursor::End);
    return true;
}

} // namespace sluice
