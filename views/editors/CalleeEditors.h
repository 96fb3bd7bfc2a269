#pragma once

#include "views/editors/ValueEditor.h"

namespace sluice {

class ValuePicker;

/// The workflow that a connector calls.
class CalleeEditor : public ValueEditor {
    Q_OBJECT

public:
    CalleeEditor(const Key& key, const EditContext& context);

protected:
    void display() override;

private:
    void addCallee();

    const EditContext& m_context;
    ValuePicker* m_picker;
};

/// The node of the callee at which the call begins.
class ModuleEditor : public ValueEditor {
    Q_OBJECT

public:
    ModuleEditor(const Key& key, const EditContext& context);
    void setSiblings(const Map& values) override { m_callee = values["workflow"].text(); }

protected:
    void display() override;

private:
    const EditContext& m_context;
    ValuePicker* m_picker;
    std::string m_callee;
};

} // namespace sluice
