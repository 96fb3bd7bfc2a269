#include "views/editors/ExpressionEditor.h"

#include "model/base/Text.h"
#include "model/expression/Syntax.h"
#include "model/usage/Completion.h"
#include "model/usage/Mentions.h"
#include "views/editors/Dialog.h"
#include "views/editors/Highlighting.h"
#include "views/editors/TableFiles.h"
#include "views/help/Topics.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"

#include <QApplication>
#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QStandardItemModel>
#include <QTimer>
#include <QTreeView>

namespace sluice {
namespace {

QCompleter* makeCompleter(QWidget* field)
{
    auto* completer = new QCompleter(field);
    completer->setModel(new QStandardItemModel(completer));
    auto* list = new QTreeView;
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setAllColumnsShowFocus(true);
    list->setFont(codeFont());
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    completer->setPopup(list);
    completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer->setWidget(field);
    return completer;
}

} // namespace

ExpressionEditor::ExpressionEditor(Language language, QWidget* parent)
    : QWidget(parent), m_language(language), m_text(new TextArea), m_status(hint())
{
    setHelpTopic(this, Topic::Expressions);
    m_text->setCodeLook();
    m_text->installEventFilter(this);
    setLayout(column({m_text, m_status}, 4));
    setFocusProxy(m_text);
    m_status->hide();
    connect(m_text, &TextArea::edited, this, [this] {
        analyse();
        Q_EMIT edited();
    });
    connect(m_text, &TextArea::cursorPositionChanged, this, &ExpressionEditor::showStatus, Qt::QueuedConnection);
    connect(&TableFiles::instance(), &TableFiles::loaded, this, &ExpressionEditor::showStatus);
}

const std::string& ExpressionEditor::source() const
{
    return m_text->text();
}

void ExpressionEditor::setSource(const std::string& source)
{
    if (source == this->source())
        return;
    m_text->showText(source);
    analyse();
}

void ExpressionEditor::setPlaceholderText(const QString& text)
{
    m_text->setPlaceholderText(text);
}

void ExpressionEditor::setTitle(const QString& title)
{
    m_text->setAccessibleName(title);
}

void ExpressionEditor::openLargerWindow()
{
    auto* dialog = new Dialog(m_text->accessibleName().isEmpty() ? tr("Expression") : m_text->accessibleName(), this);
    auto* large = new ExpressionEditor(m_language);
    large->m_isLarge = true;
    large->m_isActive = true;
    large->m_text->setMostLines(0);
    large->setTitle(dialog->windowTitle());
    large->setSurroundings(m_surroundings);
    large->setSource(source());
    QHBoxLayout* sides = row({}, 16);
    sides->addWidget(large, 1);
    if (m_surroundings.sidePanel)
        sides->addWidget(m_surroundings.sidePanel([large] { large->showStatus(); }));
    dialog->body().addLayout(sides, 1);
    dialog->setNote(tr("Ctrl+Space offers fields, variables, lookups and functions."));
    dialog->addAcceptButton(tr("Apply"));
    connect(dialog, &QDialog::accepted, this, [this, large] {
        if (large->source() == source())
            return;
        setSource(large->source());
        Q_EMIT edited();
    });
    dialog->openSized({900, 520});
    large->setFocus();
    large->m_text->moveCursor(QTextCursor::End);
}

bool ExpressionEditor::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::KeyPress)
        return takeKey(*static_cast<QKeyEvent*>(event));
    if (event->type() == QEvent::FocusIn) {
        if (m_enlarge == nullptr && !m_isLarge) {
            m_enlarge = iconButton("arrows-angle-expand", tr("Open in a larger window (F4)"), this);
            m_enlarge->setFixedSize(20, 20);
            m_enlarge->setIconSize({10, 10});
            m_enlarge->setFocusPolicy(Qt::NoFocus);
            connect(m_enlarge, &QToolButton::clicked, this, &ExpressionEditor::openLargerWindow);
        }
        m_isActive = true;
        showStatus();
    } else if (event->type() == QEvent::FocusOut && !m_isLarge) {
        leaveOnceReleased();
    } else if (event->type() == QEvent::Resize && m_isActive) {
        QTimer::singleShot(0, this, &ExpressionEditor::showStatus);
    }
    return false;
}

bool ExpressionEditor::takeKey(QKeyEvent& key)
{
    const bool isReturn = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (isReturn && m_returnSubmits && (key.modifiers() & Qt::ShiftModifier) == 0) {
        Q_EMIT submitted();
        return true;
    }
    if (key.key() == Qt::Key_F4 && !m_isLarge) {
        openLargerWindow();
        return true;
    }
    if (key.key() == Qt::Key_Space && (key.modifiers() & Qt::ControlModifier) != 0) {
        offerCompletions(true);
        return true;
    }
    if (!key.text().isEmpty() && key.text()[0].isPrint())
        QTimer::singleShot(0, this, [this] { offerCompletions(false); });
    return false;
}

void ExpressionEditor::analyse()
{
    std::optional<TextArea::Span> underline;
    m_fault.clear();
    try {
        if (isTemplate())
            parseTemplate(source());
        else if (!isBlankExpression(source()))
            parseExpression(source());
        if (m_surroundings.fault)
            m_fault = m_surroundings.fault(source());
    } catch (const SyntaxError& error) {
        m_fault = error.cause().translated();
        underline = {error.begin(), error.end(), &Colours::error};
    }
    m_text->decorate(expressionSpans(source(), isTemplate()), underline);
    m_text->setAccessibleDescription(m_fault);
    showStatus();
}

void ExpressionEditor::showStatus()
{
    QStringList lines;
    const auto call = m_isActive ? callAround(source(), isTemplate(), m_text->caret()) : std::nullopt;
    const FunctionDescription* function = call ? functionNamed(call->function) : nullptr;
    if (function != nullptr)
        lines << tr("%1(%2): %3").arg(qs(function->name), qs(function->parameters), function->help.translated());
    // Inside a call that is still being typed, its signature is of more use than the news that it is unfinished.
    const bool showsFault = !m_fault.isEmpty() && (function == nullptr || m_text->caret() < source().size());
    if (showsFault)
        lines << m_fault;
    else if (m_isActive && m_fault.isEmpty() && m_surroundings.preview && !isBlankExpression(source()))
        lines << m_surroundings.preview(source());
    lines.removeAll(QString());
    m_status->setTone(showsFault ? &Colours::error : &Colours::muted);
    showOrHide(m_status, lines.join('\n'));
    if (m_enlarge != nullptr) {
        m_enlarge->move(m_text->geometry().bottomRight() - QPoint(22, 23));
        m_enlarge->setVisible(m_isActive);
    }
}

/// Taking the status line away moves what is below, which must not happen in the middle of a click on it.
void ExpressionEditor::leaveOnceReleased()
{
    if (m_text->hasFocus())
        return;
    if (QApplication::mouseButtons() != Qt::NoButton) {
        QTimer::singleShot(50, this, &ExpressionEditor::leaveOnceReleased);
        return;
    }
    m_isActive = false;
    m_glossary.reset();
    showStatus();
}

void ExpressionEditor::offerCompletions(bool wasAskedFor)
{
    if (!m_text->hasFocus())
        return;
    if (!m_glossary)
        m_glossary = m_surroundings.glossary ? m_surroundings.glossary() : Glossary();
    const std::size_t caret = m_text->caret();
    const Completions found = completionsAt(source(), isTemplate(), caret, *m_glossary);
    const std::string typed = found.choices.empty() ? "" : source().substr(found.begin, caret - found.begin);
    const bool isWanted = wasAskedFor || !typed.empty() || (caret > 0 && source()[caret - 1] == '.');
    const bool isWhole = !wasAskedFor && std::ranges::count(found.choices, typed, &Completion::text) > 0;
    if (found.choices.empty() || !isWanted || isWhole) {
        if (m_completer != nullptr)
            m_completer->popup()->hide();
        return;
    }
    if (m_completer == nullptr) {
        m_completer = makeCompleter(m_text);
        connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &ExpressionEditor::complete);
        m_text->setKeyThief([this](const QKeyEvent& key) {
            const int code = key.key();
            if (!m_completer->popup()->isVisible())
                return false;
            if (code == Qt::Key_Return || code == Qt::Key_Enter || code == Qt::Key_Tab || code == Qt::Key_Escape)
                return true;
            QTimer::singleShot(0, this, [this] { offerCompletions(false); });
            return false;
        });
    }
    m_completionBegin = found.begin;
    auto* model = static_cast<QStandardItemModel*>(m_completer->model());
    model->setRowCount(0);
    for (const Completion& choice : found.choices) {
        auto* detail = new QStandardItem(choice.detail.translated());
        detail->setForeground(colours().muted);
        model->appendRow({new QStandardItem(qs(choice.text)), detail});
    }
    QRect place = m_text->cursorRect().translated(m_text->viewport()->pos() + QPoint(0, 4));
    place.setWidth(300);
    m_completer->complete(place);
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void ExpressionEditor::complete(const QString& text)
{
    QTextCursor cursor = m_text->textCursor();
    cursor.setPosition(m_text->positionOf(m_completionBegin), QTextCursor::KeepAnchor);
    cursor.insertText(text);
    m_text->setTextCursor(cursor);
    if (text.endsWith('.'))
        QTimer::singleShot(0, this, [this] { offerCompletions(true); });
}

} // namespace sluice
