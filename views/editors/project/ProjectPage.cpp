#include "views/editors/project/ProjectPage.h"

#include "model/base/Text.h"
#include "model/configure/Subject.h"
#include "model/edit/Draft.h"
#include "model/schema/ProjectKeys.h"
#include "views/editors/KeyForm.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"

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

void ProjectPage::explainIfEmpty(std::string_view key, const Value& entries)
{
    const std::map<std::string_view, QString> explanations{
        {"sections", tr("A record is what travels through a workflow, such as an order. Add a section and its fields, "
                        "or take them from a sample file. Editors then offer the fields by name.")},
        {"variables", tr("A variable, such as $total, holds what a process needs to remember besides its record. Add "
                         "one to give it a value to start with.")},
        {"teams",
         tr("Add a team, and choose it in a manual task. A simulation then has the task wait for a free worker.")},
        {"connections", tr("A connection says where a database or service is. Add one, and choose it in the tasks and "
                           "tables that use it.")},
        {"libraries", tr("Add another project's file, and connectors can call its workflows.")},
        {"versions", tr("A version is a frozen copy of the workflow. Publish one and tag it, and connectors can call "
                        "it while you go on editing.")}};
    if (m_explanation == nullptr)
        m_content->addWidget(m_explanation = hint());
    const bool isEmpty = entries.items().empty() && entries.members().empty();
    showOrHide(m_explanation, isEmpty && explanations.contains(key) ? explanations.at(key) : QString());
}

ProjectKeysPage::ProjectKeysPage(Document& document, const QString& title, std::vector<std::string_view> keys)
    : ProjectPage(document, title), m_firstKey(keys.front()),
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
    explainIfEmpty(m_firstKey, m_context.project()[m_firstKey]);
}

} // namespace sluice
