#include "views/editors/PlainEditors.h"

#include "model/base/Text.h"
#include "model/configure/DurationWords.h"
#include "model/schema/ProjectKeys.h"
#include "model/value/Conversion.h"
#include "views/editors/TableFiles.h"
#include "views/editors/project/ProjectDialog.h"
#include "views/theme/Icons.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"
#include "views/widgets/Switch.h"
#include "views/widgets/TextArea.h"

#include <QApplication>
#include <QColorDialog>
#include <QFileDialog>

namespace sluice {
namespace {

using Meaning = Key::Meaning;

bool isNumeric(const Key& key)
{
    return key.type == Key::Type::Integer || key.type == Key::Type::Number;
}

bool isTimeSpan(const Key& key)
{
    return key.meaning == Meaning::Duration || key.meaning == Meaning::Cycle;
}

bool isColour(const Key& key)
{
    return key.name == "fill" || key.name == "stroke";
}

/// What the project keeps of a typed text.
std::string keptText(Meaning meaning, const std::string& text)
{
    if (meaning == Meaning::Duration || meaning == Meaning::Cycle)
        return durationOfWords(text).value_or(text);
    const bool isName = meaning != Meaning::None && meaning != Meaning::File;
    return isName ? std::string(trimmed(text)) : text;
}

/// Empty unless the text is a duration.
QString echoOfDuration(const std::string& text)
{
    const std::string kept = keptText(Meaning::Duration, text);
    const auto duration = Duration::parse(kept);
    return duration && !duration->isNegative()
               ? LineEditor::tr("%1 is %2.").arg(qs(trimmed(kept)), wordsOfDuration(*duration).translated())
               : QString();
}

QString spellingFault(Meaning meaning, std::string_view text)
{
    text = trimmed(text);
    if (text.empty() || text.find("{{") != std::string_view::npos)
        return {};
    if (meaning == Meaning::Duration && !Duration::parse(text))
        return LineEditor::tr("Write a duration such as 14 days, 2 h 30 min or PT30S.");
    if (meaning == Meaning::Cycle && !Cycle::parse(text))
        return LineEditor::tr("Write a repetition such as PT1H or R3/PT1H.");
    if (meaning == Meaning::Date && !Date::parse(text))
        return LineEditor::tr("Write a date such as 2030-01-31 or 2030-01-31T09:00.");
    return {};
}

} // namespace

LineEditor::LineEditor(const Key& key, const EditContext& context)
    : m_key(key), m_context(context), m_line(new LineEdit), m_fault(hint({}, &Colours::error))
{
    setLayout(column({m_line, m_fault}, 4));
    setFocusProxy(m_line);
    m_fault->hide();
    m_line->setAccessibleName(key.label.translated());
    m_line->setPlaceholderText(key.isRequired ? tr("Required")
                                              : qs(toText(key.count == Key::Count::One ? key.fallback : Value())));
    if (key.meaning == Meaning::File) {
        QAction* action = m_line->addAction(icon("folder2-open", &Colours::muted), QLineEdit::TrailingPosition);
        action->setToolTip(tr("Choose a file"));
        connect(action, &QAction::triggered, this, &LineEditor::browse);
    } else if (isColour(key)) {
        QAction* action = m_line->addAction(icon("palette", &Colours::muted), QLineEdit::TrailingPosition);
        action->setToolTip(tr("Choose a colour"));
        connect(action, &QAction::triggered, this, [this] {
            auto* dialog = new QColorDialog(QColor(m_line->text()), this);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& colour) {
                m_line->showText(colour.name());
                commit(m_shown = colour.name().toStdString());
            });
            dialog->open();
        });
    } else if (key.name == "column") {
        m_line->setSuggestions([&context] { return context.lookupColumns(); });
        connect(&TableFiles::instance(), &TableFiles::loaded, this, [this] {
            m_line->refreshSuggestions();
            showFault();
        });
    } else if (key.meaning != Meaning::None && key.count != Key::Count::Named) {
        m_line->setSuggestions([&key, &context] { return context.suggestions(key.meaning); });
    }
    connect(m_line, &QLineEdit::textEdited, this, [this] {
        if (const auto typed = typedValue())
            commit(m_shown = *typed, typingKey(m_line));
        showFault();
    });
    connect(m_line, &QLineEdit::editingFinished, this, [this] {
        if (!typedValue()) {
            m_line->showText(qs(toText(value().isNull() ? m_key.fallback : value())));
            showFault();
        }
    });
}

void LineEditor::display()
{
    const auto meant = [this](const Value& value) {
        return value.isNull() && m_key.count == Key::Count::One ? m_key.fallback : value;
    };
    const bool isBeingTyped = m_line->hasFocus() && meant(m_shown) == meant(value());
    m_shown = value();
    if (!isBeingTyped)
        m_line->showText(qs(toText(meant(value()))));
    showFault();
}

std::string LineEditor::typedText() const
{
    return keptText(m_key.meaning, m_line->text().toStdString());
}

std::optional<Value> LineEditor::typedValue() const
{
    std::string text = typedText();
    if (text.empty())
        return Value();
    if (!isNumeric(m_key))
        return text;
    const auto number = Decimal::parse(trimmed(text));
    if (!number || (m_key.type == Key::Type::Integer && !number->toInteger()) ||
        (m_key.least && *number < *m_key.least))
        return std::nullopt;
    return *number;
}

QString LineEditor::fault() const
{
    const std::string text = typedText();
    if (!typedValue()) {
        const bool isWhole = m_key.type == Key::Type::Integer;
        if (!m_key.least)
            return isWhole ? tr("Write a whole number.") : tr("Write a number.");
        return (isWhole ? tr("Write a whole number, at least %1.") : tr("Write a number, at least %1."))
            .arg(*m_key.least);
    }
    if (isUndeclared())
        return tr("The project has none of this name yet.");
    if (const QStringList columns = m_key.name == "column" && !text.empty() ? m_context.lookupColumns() : QStringList();
        !columns.empty() && !columns.contains(qs(text)))
        return tr("The table has no such column, so no row can match.");
    if (isColour(m_key) && !text.empty() && !QColor(qs(text)).isValid())
        return tr("Write a colour such as #1e88e5.");
    return spellingFault(m_key.meaning, text);
}

bool LineEditor::isUndeclared() const
{
    const std::string text = typedText();
    return (m_key.meaning == Meaning::Team || m_key.meaning == Meaning::Connection) && !text.empty() &&
           !namesInUse(m_context.project(), m_key.meaning).contains(text);
}

void LineEditor::showFault()
{
    showOrHide(m_fault, fault());
    if (m_declare == nullptr && isUndeclared()) {
        m_declare = linkButton(tr("Add it…"), "plus");
        static_cast<QBoxLayout*>(layout())->addWidget(m_declare, 0, Qt::AlignLeft);
        connect(m_declare, &QToolButton::clicked, this, &LineEditor::declare);
    }
    if (m_declare != nullptr)
        m_declare->setVisible(isUndeclared());
}

void LineEditor::declare()
{
    const std::string_view list = m_key.meaning == Meaning::Team ? "teams" : "connections";
    const std::string name = typedText();
    m_context.document.edit(tr("Add %1").arg(qs(name)), [&](Project& project) {
        List entries = project[list].items();
        entries.push_back(blankItem(*findKey(projectKeys(), list)).with("name", name));
        project.keys.set(list, entries);
    });
    showFault();
    openProjectDialog(m_context.document, window(), list, name);
}

void LineEditor::browse()
{
    auto* dialog = new QFileDialog(this, m_key.label.translated(), m_context.absolutePath(m_line->text()));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        m_line->showText(m_context.relativePath(path));
        commit(m_shown = m_line->text().toStdString());
    });
    dialog->open();
}

FinishedTextEditor::FinishedTextEditor(const Key& key, std::function<QString(const std::string&)> faultOf)
    : m_name(new NameEdit(std::move(faultOf)))
{
    setLayout(column({m_name}));
    setFocusProxy(m_name);
    m_name->setAccessibleName(key.label.translated());
    connect(m_name, &NameEdit::renamed, this, [this] { commit(m_name->name()); });
}

void FinishedTextEditor::display()
{
    m_name->setName(value().text());
}

LongTextEditor::LongTextEditor(const Key& key) : m_text(new TextArea)
{
    setLayout(column({m_text}));
    setFocusProxy(m_text);
    m_text->setAccessibleName(key.label.translated());
    m_text->setPlaceholderText(key.help.translated());
    connect(m_text, &TextArea::edited, this,
            [this] { commit(m_text->text().empty() ? Value() : m_text->text(), typingKey(m_text)); });
}

void LongTextEditor::display()
{
    m_text->showText(toText(value()));
}

BooleanEditor::BooleanEditor(const Key& key) : m_key(key), m_switch(new Switch(key.label.translated()))
{
    setLayout(column({m_switch}));
    setFocusProxy(m_switch);
    connect(m_switch, &Switch::clicked, this, [this](bool isOn) { commit(isOn); });
}

void BooleanEditor::display()
{
    m_switch->setChecked((value().isNull() ? m_key.fallback : value()).isTrue());
}

ChoiceEditor::ChoiceEditor(const Key& key) : m_key(key), m_picker(new ValuePicker(key.label.translated()))
{
    setLayout(column({m_picker}));
    setFocusProxy(m_picker);
    m_picker->setPlaceholderText(tr("Choose…"));
    connect(m_picker, &ValuePicker::chosen, this, [this](const Value& choice) { commit(choice); });
}

void ChoiceEditor::display()
{
    std::vector<ValuePicker::Choice> choices;
    choices.reserve(m_key.choices.size());
    for (const Key::Choice& choice : m_key.choices)
        choices.push_back({choice.label.translated(), choice.value});
    m_picker->setChoices(choices, value().isNull() && m_key.count == Key::Count::One ? m_key.fallback : value());
}

SourceEditor::SourceEditor(const Key& key, const EditContext& context) : m_key(key)
{
    using Language = ExpressionEditor::Language;
    const Language language = key.type == Key::Type::Template ? Language::Template : Language::Expression;
    m_editor = new ExpressionEditor(language);
    setLayout(column({m_editor}));
    setFocusProxy(m_editor);
    ExpressionEditor::Surroundings surroundings = context.surroundings(language);
    surroundings.fault = [&key](const std::string& source) {
        return spellingFault(key.meaning, keptText(key.meaning, source));
    };
    if (isTimeSpan(key)) {
        surroundings.preview = [usual = surroundings.preview](const std::string& source) {
            const QString echo = echoOfDuration(source);
            return echo.isEmpty() ? usual(source) : echo;
        };
    }
    m_editor->setSurroundings(std::move(surroundings));
    m_editor->setTitle(key.label.translated());
    m_editor->setPlaceholderText(key.isRequired                   ? key.help.translated()
                                 : isTimeSpan(key)                ? tr("Such as 2 hours")
                                 : language == Language::Template ? tr("Text, or {{ value }}")
                                                                  : tr("Expression"));
    connect(m_editor, &ExpressionEditor::edited, this,
            [this] { commit(typedSource().empty() ? Value() : typedSource(), typingKey(m_editor)); });
}

ValueEditor::Caption SourceEditor::caption() const
{
    const bool isLong = m_key.name == "when" || m_key.name == "body" || m_key.name == "url" || m_key.name == "filter" ||
                        m_key.name == "query";
    return isLong ? Caption::Above : Caption::Beside;
}

void SourceEditor::display()
{
    if (!isAncestorOf(QApplication::focusWidget()) || typedSource() != sourceOf(value()))
        m_editor->setSource(sourceOf(value()));
}

std::string SourceEditor::typedSource() const
{
    return isTimeSpan(m_key) ? keptText(m_key.meaning, m_editor->source()) : m_editor->source();
}

} // namespace sluice
