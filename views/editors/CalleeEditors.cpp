#include "views/editors/CalleeEditors.h"

#include "model/base/Text.h"
#include "model/configure/Calls.h"
#include "views/editors/Inputs.h"
#include "views/editors/Layouts.h"

namespace sluice {

CalleeEditor::CalleeEditor(const Key& key, const EditContext& context)
    : m_context(context), m_picker(new ValuePicker(key.label.translated()))
{
    setLayout(column({m_picker}));
    m_picker->setPlaceholderText(tr("Choose…"));
    connect(m_picker, &ValuePicker::chosen, this, [this](const Value& id) {
        if (id != value())
            commit(id);
    });
}

void CalleeEditor::display()
{
    std::vector<ValuePicker::Choice> choices;
    for (const Workflow* workflow : m_context.callees())
        choices.push_back({qs(workflow->label()), workflow->id});
    m_picker->setChoices(choices, value());
}

ModuleEditor::ModuleEditor(const Key& key, const EditContext& context)
    : m_context(context), m_picker(new ValuePicker(key.label.translated()))
{
    setLayout(column({m_picker}));
    connect(m_picker, &ValuePicker::chosen, this, [this](const Value& id) { commit(id); });
}

void ModuleEditor::display()
{
    std::vector<ValuePicker::Choice> choices{{tr("Its first start event"), {}}};
    const Workflow* callee = m_context.callee(m_callee);
    for (const Node* module : callee != nullptr ? modulesOf(*callee) : std::vector<const Node*>())
        choices.push_back({qs(labelOf(*module)), module->id});
    m_picker->setChoices(choices, value());
    m_picker->setEnabled(choices.size() > 1 || !value().isNull());
}

} // namespace sluice
