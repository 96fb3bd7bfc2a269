#include "views/widgets/Inputs.h"

#include "model/base/Text.h"
#include "model/value/Conversion.h"
#include "views/theme/Icons.h"
#include "views/theme/Painting.h"
#include "views/widgets/Label.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>
#include <QStyleOptionComboBox>
#include <QToolTip>

namespace sluice {

bool claimsHistoryKey(const QEvent& event)
{
    if (event.type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = static_cast<const QKeyEvent&>(event);
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
}

QString typingKey(const QObject* field)
{
    return QString::number(quintptr(field));
}

LineEdit::LineEdit(QWidget* parent) : QLineEdit(parent) {}

void LineEdit::showText(const QString& text)
{
    if (text == this->text())
        return;
    setText(text);
    if (!hasFocus())
        setCursorPosition(0);
}

void LineEdit::setSuggestions(std::function<QStringList()> suggestions)
{
    m_suggestions = std::move(suggestions);
    QAction* arrow = addAction(icon("chevron-down", &Colours::muted), TrailingPosition);
    arrow->setToolTip(tr("Show the choices"));
    arrow->setShortcut(Qt::ALT | Qt::Key_Down);
    arrow->setShortcutContext(Qt::WidgetShortcut);
    connect(arrow, &QAction::triggered, this, [this] {
        setFocus();
        if (completer() == nullptr)
            return;
        completer()->setCompletionPrefix({});
        completer()->complete();
    });
}

void LineEdit::refreshSuggestions()
{
    if (completer() != nullptr)
        static_cast<QStringListModel*>(completer()->model())->setStringList(m_suggestions());
}

void LineEdit::setQuiet()
{
    m_isQuiet = true;
    setFrame(false);
    setFixedHeight(controlHeight);
}

bool LineEdit::event(QEvent* event)
{
    if (claimsHistoryKey(*event))
        return false;
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusIn && m_suggestions &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        if (completer() == nullptr) {
            setCompleter(new QCompleter(QStringList(), this));
            completer()->setCaseSensitivity(Qt::CaseInsensitive);
            completer()->setFilterMode(Qt::MatchContains);
            connect(completer(), qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& text) {
                setText(text);
                Q_EMIT textEdited(text);
                Q_EMIT editingFinished();
            });
            // A list that offers only what is typed would swallow the next click. Qt opens it after this signal.
            const auto closeIfNeedless = [this] {
                if (completer()->completionCount() == 1 && completer()->currentCompletion() == text())
                    completer()->popup()->hide();
            };
            connect(this, &QLineEdit::textEdited, this, closeIfNeedless, Qt::QueuedConnection);
        }
        refreshSuggestions();
    }
    if (m_isQuiet &&
        (type == QEvent::FocusIn || type == QEvent::FocusOut || type == QEvent::Enter || type == QEvent::Leave))
        setFrame(hasFocus() || type == QEvent::Enter);
    return QLineEdit::event(event);
}

NameEdit::NameEdit(std::function<QString(const std::string&)> faultOf, QWidget* parent)
    : LineEdit(parent), m_faultOf(std::move(faultOf))
{
    connect(this, &QLineEdit::textEdited, this, [this](const QString& text) {
        const std::string name = text.trimmed().toStdString();
        showFault(name == m_name ? QString() : m_faultOf(name));
    });
    connect(this, &QLineEdit::editingFinished, this, &NameEdit::finish);
}

void NameEdit::setName(const std::string& name)
{
    if (std::exchange(m_name, name) != name || !hasFocus())
        showText(qs(name));
}

void NameEdit::setTitleLook()
{
    setQuiet();
    setFont(uiFont(textSize::body, QFont::DemiBold));
    const auto fit = [this] { setFixedWidth(std::clamp(fontMetrics().horizontalAdvance(text()) + 22, 32, 150)); };
    connect(this, &QLineEdit::textChanged, this, fit);
    fit();
}

bool NameEdit::event(QEvent* event)
{
    const bool isPending = text() != qs(m_name);
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const int key = isKey && isPending ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (event->type() == QEvent::KeyPress) {
            if (key == Qt::Key_Escape)
                showText(qs(m_name));
            finish();
        }
        event->accept();
        return true;
    }
    // What is not in the project yet is undone here.
    if (isPending && claimsHistoryKey(*event))
        event->accept();
    return LineEdit::event(event) || (isPending && claimsHistoryKey(*event));
}

void NameEdit::showFault(const QString& fault)
{
    if (fault == accessibleDescription())
        return;
    setAccessibleDescription(fault);
    QPalette look;
    if (!fault.isEmpty())
        look.setColor(QPalette::Text, colours().error);
    setPalette(look);
    QToolTip::showText(mapToGlobal(rect().bottomLeft()), fault.isEmpty() ? fault : plainToolTip(fault), this);
}

void NameEdit::finish()
{
    const std::string name = text().trimmed().toStdString();
    showFault({});
    if (text() != qs(m_name) && name != m_name && m_faultOf(name).isEmpty())
        Q_EMIT renamed(std::exchange(m_name, name), name);
    showText(qs(m_name));
}

ValuePicker::ValuePicker(const QString& accessibleName, QWidget* parent) : QComboBox(parent)
{
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(4);
    connect(this, &QComboBox::activated, this, [this] { Q_EMIT chosen(current()); });
}

void ValuePicker::setChoices(std::vector<Choice> choices, const Value& current)
{
    if (!current.isNull() && std::ranges::count(choices, current, &Choice::value) == 0)
        choices.push_back({tr("%1 (unknown)").arg(qs(toText(current))), current});
    if (choices != m_choices) {
        m_choices = std::move(choices);
        QStringList labels;
        for (const Choice& choice : m_choices)
            labels << choice.label;
        clear();
        addItems(labels);
    }
    const auto found = std::ranges::find(m_choices, current, &Choice::value);
    setCurrentIndex(found == m_choices.end() ? -1 : int(found - m_choices.begin()));
    if (m_isSnug)
        updateGeometry();
}

Value ValuePicker::current() const
{
    return currentIndex() < 0 ? Value() : m_choices[currentIndex()].value;
}

void ValuePicker::fitChoices()
{
    setSizeAdjustPolicy(AdjustToContents);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void ValuePicker::setSnug()
{
    m_isSnug = true;
    setMinimumContentsLength(1);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize ValuePicker::sizeHint() const
{
    if (!m_isSnug)
        return QComboBox::sizeHint();
    constexpr int widest = 200;
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QSize text(std::min(widest, fontMetrics().horizontalAdvance(currentText())), fontMetrics().height());
    return style()->sizeFromContents(QStyle::CT_ComboBox, &option, text, this);
}

/// Scrolling a panel must not change the values that pass under the pointer.
void ValuePicker::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace sluice
