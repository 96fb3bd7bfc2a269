#pragma once

#include "views/editors/ValueEditor.h"

class QHBoxLayout;
class QToolButton;

namespace sluice {

class ValuePicker;

/// Any value: a choice of its type, and the editor for that type. Lists and maps hold more of the same.
class DataEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit DataEditor(const EditContext& context);

protected:
    void display() override;

private:
    ValueEditor* editorFor(Value::Type type);
    void settleType();

    const EditContext& m_context;
    ValuePicker* m_type;
    QToolButton* m_add;
    QHBoxLayout* m_line;
    /// It was empty, and nobody chose Text: what is typed may turn out to be a number, or true or false.
    bool m_isUntyped = false;
    bool m_isTypeChosen = false;
    std::map<Value::Type, ValueEditor*> m_editors;
};

} // namespace sluice
