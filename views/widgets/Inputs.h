#pragma once

#include "model/value/Value.h"

#include <QComboBox>
#include <QLineEdit>

#include <functional>

// The small inputs that editors are made of. Their own signals are sent only for what a person does.

namespace sluice {

/// Whether this asks a field to claim Undo or Redo, which belong to the project's history where there is one.
bool claimsHistoryKey(const QEvent& event);
/// What makes consecutive keystrokes in this field one undo step.
QString typingKey(const QObject* field);

class LineEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit LineEdit(QWidget* parent = nullptr);

    /// Leaves the caret alone if the text is the same.
    void showText(const QString& text);
    /// Offers these while typing, and all of them under an arrow. They are asked for only when needed.
    void setSuggestions(std::function<QStringList()> suggestions);
    /// Asks for them again, if they were asked for.
    void refreshSuggestions();
    /// Shows its frame only under the pointer or the caret.
    void setQuiet();

protected:
    bool event(QEvent* event) override;

private:
    std::function<QStringList()> m_suggestions;
    bool m_isQuiet = false;
};

/// A name that others refer to. It is checked while typing, and changes only when the person has finished.
class NameEdit : public LineEdit {
    Q_OBJECT

public:
    /// `faultOf` says why a name will not do, or gives nothing.
    explicit NameEdit(std::function<QString(const std::string&)> faultOf, QWidget* parent = nullptr);

    const std::string& name() const { return m_name; }
    void setName(const std::string& name);
    /// Bold, quiet, and no wider than its text, for the head of a card.
    void setTitleLook();

Q_SIGNALS:
    void renamed(const std::string& from, const std::string& to);

protected:
    bool event(QEvent* event) override;

private:
    void showFault(const QString& fault);
    void finish();

    std::function<QString(const std::string&)> m_faultOf;
    std::string m_name;
};

/// A combo box of values.
class ValuePicker : public QComboBox {
    Q_OBJECT

public:
    struct Choice {
        QString label;
        Value value;

        bool operator==(const Choice&) const = default;
    };

    explicit ValuePicker(const QString& accessibleName, QWidget* parent = nullptr);

    /// A value that is not among the choices is shown as it is, and marked.
    void setChoices(std::vector<Choice> choices, const Value& current);
    Value current() const;
    /// As wide as the current choice, for use in a sentence.
    void setSnug();
    /// As wide as the longest choice.
    void fitChoices();
    QSize sizeHint() const override;

Q_SIGNALS:
    void chosen(const sluice::Value& value);

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    std::vector<Choice> m_choices;
    bool m_isSnug = false;
};

} // namespace sluice
