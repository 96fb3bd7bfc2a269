#pragma once

#include "views/editors/ValueEditor.h"

// The editors of single values.

class QToolButton;

namespace sluice {

class Label;
class LineEdit;
class NameEdit;
class ValuePicker;
class Switch;
class TextArea;

/// One line of text, or a number. Text that is no number, or is too small a one, never reaches the project.
class LineEditor : public ValueEditor {
    Q_OBJECT

public:
    LineEditor(const Key& key, const EditContext& context);

protected:
    void display() override;

private:
    std::string typedText() const;
    /// Nothing if what is typed is not a value of the key's type.
    std::optional<Value> typedValue() const;
    QString fault() const;
    bool isUndeclared() const;
    void showFault();
    void declare();
    void browse();

    const Key& m_key;
    const EditContext& m_context;
    LineEdit* m_line;
    Label* m_fault;
    QToolButton* m_declare = nullptr;
    Value m_shown;
};

/// A name that something else follows, and that must therefore not pass through half-typed states.
class FinishedTextEditor : public ValueEditor {
    Q_OBJECT

public:
    FinishedTextEditor(const Key& key, std::function<QString(const std::string&)> faultOf);

protected:
    void display() override;

private:
    NameEdit* m_name;
};

class LongTextEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit LongTextEditor(const Key& key);

protected:
    void display() override;

private:
    TextArea* m_text;
};

class BooleanEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit BooleanEditor(const Key& key);
    Caption caption() const override { return Caption::Own; }

protected:
    void display() override;

private:
    const Key& m_key;
    Switch* m_switch;
};

class ChoiceEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit ChoiceEditor(const Key& key);

protected:
    void display() override;

private:
    const Key& m_key;
    ValuePicker* m_picker;
};

/// An expression or a template.
class SourceEditor : public ValueEditor {
    Q_OBJECT

public:
    SourceEditor(const Key& key, const EditContext& context);
    Caption caption() const override;

protected:
    void display() override;

private:
    std::string typedSource() const;

    const Key& m_key;
    ExpressionEditor* m_editor;
};

} // namespace sluice
