#include "views/editors/project/ProjectPage.h"

#include "model/base/Text.h"
#include "model/configure/Subject.h"
#include "model/edit/Draft.h"
#include "model/schema/ProjectKeys.h"
#include "views/editors/Inputs.h"
#include "views/editors/KeyForm.h"
#include "views/editors/Layouts.h"

namespace sluice {

ProjectPage::ProjectPage(Document& document, const QString& title)
    : m_context(document, document.selection().workflow), m_content(column({}, 10)),
      m_tools(row({heading(title, textSize::heading), nullptr}))
{
    m_tools->setContentsMargins(24, 18, 24, 0);
    m_content->setContentsMargins(24, 0, 24, 16);
    setLayout(column({boxed(m_tools), new FormScroll(boxed(m_content))}, 12));
}

void ProjectPage::showEntry(const std::string& /*name*/) {}

void ProjectPage::addTool(QWidget* tool)
{
    m_tools->addWidget(tool);
}

void ProjectPage::addWorkflowPicker()
{
    addTool(m_workflows = new ValuePicker(tr("Workflow")));
    m_workflows->setFixedWidth(220);
    connect(m_workflows, &ValuePicker::chosen, this, [this](const Value& id) {
        m_context.workflowId = id.text();
        refresh();
    });
}

void ProjectPage::refreshWorkflowPicker()
{
    if (!m_context.project().workflows.contains(m_context.workflowId))
        m_context.workflowId = m_context.document.selection().workflow;
    std::vector<ValuePicker::Choice> choices;
    for (const Workflow& workflow : m_context.project().workflows)
        choices.push_back({qs(workflow.label()), workflow.id});
    m_workflows->setChoices(choices, choices.empty() ? Value() : m_context.workflowId);
    setEnabled(!choices.empty());
}

KeyForm* ProjectPage::makeSubjectForm(const Keys& keys, std::vector<std::string_view> names)
{
    auto* form = new KeyForm(keys, m_context, {.density = Density::Page, .only = std::move(names)});
    connect(form, &KeyForm::keyEdited, this, [this](const Key& key, const Value& value, const QString& mergeKey) {
        const Subject subject(m_context.project(), m_context.workflowId, {m_context.nodeId});
        m_context.document.edit(
            tr("Change %1").arg(key.label.translated()),
            [&](Project& project) { subject.setKey(project, key.name, value); }, mergeKey);
    });
    return form;
}

ProjectKeysPage::ProjectKeysPage(Document& document, const QString& title, std::vector<std::string_view> keys)
    : ProjectPage(document, title),
      m_form(new KeyForm(projectKeys(), m_context, {.density = Density::Page, .only = std::move(keys)}))
{
    m_content->addWidget(m_form);
    connect(m_form, &KeyForm::keyEdited, this,
            [&document](const Key& key, const Value& value, const QString& mergeKey) {
                document.edit(
                    tr("Change %1").arg(key.label.translated()),
                    [&](Project& project) { assignKey(project.keys, projectKeys(), key.name, value); }, mergeKey);
            });
}

void ProjectKeysPage::refresh()
{
    m_form->setValue(m_context.project().keys);
}

} // namespace sluice
