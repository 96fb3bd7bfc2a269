#include "views/editors/CalleeEditors.h"

#include "model/base/Text.h"
#include "model/configure/Calls.h"
#include "model/edit/Workflows.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"

namespace sluice {

CalleeEditor::CalleeEditor(const Key& key, const EditContext& context)
    : m_context(context), m_picker(new ValuePicker(key.label.translated()))
{
    setLayout(column({m_picker}));
    m_picker->setPlaceholderText(tr("Choose…"));
    connect(m_picker, &ValuePicker::chosen, this, [this](const Value& id) {
        if (id.isBoolean())
            addCallee();
        else if (id != value())
            commit(id);
    });
}

void CalleeEditor::display()
{
    std::vector<ValuePicker::Choice> choices;
    for (const Workflow* workflow : m_context.callees())
        choices.push_back({qs(workflow->label()), workflow->id});
    if (m_context.node().kind == Kind::Connector)
        choices.push_back({tr("New workflow “%1”").arg(qs(calleeNameFor(m_context.node()))), true});
    m_picker->setChoices(choices, value());
}

void CalleeEditor::addCallee()
{
    // Adding the workflow and calling it are one undo step.
    const QString step = typingKey(this);
    std::string id;
    m_context.document.edit(
        tr("Add workflow"), [&](Project& project) { id = addWorkflow(project, calleeNameFor(m_context.node())); },
        step);
    commit(id, step);
    m_context.document.endMerge();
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
