#include "views/wizards/ConnectorWizard.h"

#include "engine/preview/CallPreview.h"
#include "model/base/Text.h"
#include "model/configure/Calls.h"
#include "model/configure/Subject.h"
#include "views/document/Background.h"
#include "views/editors/KeyForm.h"
#include "views/help/Topics.h"
#include "views/theme/Painting.h"
#include "views/widgets/Layouts.h"
#include "views/wizards/CalleePage.h"
#include "views/wizards/ModulePage.h"

namespace sluice {

ConnectorWizard::ConnectorWizard(Document& document, const std::string& workflow, const std::string& connector,
                                 QWidget* parent)
    : Wizard(tr("Workflow connector"), document, workflow, connector, parent), m_callee(new CalleePage(m_context)),
      m_module(new ModulePage(m_context)), m_outcome(hint({}, &Colours::accent))
{
    setHelpTopic(this, Topic::ConnectorWizard);
    m_outcome->setFont(uiFont());
    m_outcome->setContentsMargins(panelPadding, 8, panelPadding, 0);
    KeyForm* mode = makeForm(
        {"mode", "newProcessId", "errorHandling", "mindCallStack", "useInputMessageInErrorBranch", "overridePriority"});
    addStep(tr("Workflow"), tr("Choose the workflow to call. It must have a well-defined end."), m_callee);
    addStep(tr("Module"), tr("Choose the node at which the call begins, from the list or in the diagram."), m_module);
    addStep(tr("Communication"), tr("Say whether the caller waits, and what becomes of an error."),
            new FormScroll(boxed(column({mode, m_outcome}))));
    addStep(
        tr("Variables mapping"),
        tr("Say what the callee gets and gives back. A row can also set a module property, such as the version tag."),
        new FormScroll(makeForm({"pass", "map", "returns"})));
    setFinishText(tr("Apply"));
    connect(m_callee, &CalleePage::chosen, this, [this](const std::string& id) {
        if (m_context.node()["workflow"] != id)
            setKey("workflow", id);
    });
    connect(m_module, &ModulePage::chosen, this, [this](const Value& id) { setKey("module", id); });
    goTo(CalleeStep);
}

KeyForm* ConnectorWizard::makeForm(std::vector<std::string_view> keys)
{
    KeyForm* form =
        m_forms.emplace_back(new KeyForm(describe(Kind::Connector).keys, m_context, {.only = std::move(keys)}));
    connect(form, &KeyForm::keyEdited, this,
            [this](const Key& key, const Value& value, const QString& mergeKey) { setKey(key.name, value, mergeKey); });
    return form;
}

void ConnectorWizard::setKey(std::string_view key, const Value& value, const QString& mergeKey)
{
    const Subject connector(m_draft.project(), m_context.workflowId, {m_context.nodeId});
    m_draft.edit(windowTitle(), [&](Project& project) { connector.setKey(project, key, value); }, mergeKey);
}

void ConnectorWizard::refresh()
{
    const Node connector = m_context.node();
    const Workflow* callee = m_context.callee(connector["workflow"].text());
    m_callee->refresh();
    if (step() == ModuleStep)
        m_module->refresh();
    for (KeyForm* form : m_forms)
        form->setValue(connector.keys);
    m_outcome->setText(errorOutcome(m_context.workflow(), connector).translated());
    const std::string& module = connector["module"].text();
    setSummary(CalleeStep, callee != nullptr ? qs(callee->label()) : tr("None yet"));
    setSummary(ModuleStep,
               module.empty() || callee == nullptr ? tr("First start event") : qs(labelOf(*callee, module)));
    setSummary(ModeStep, connector["mode"] == "async" ? tr("Asynchronous") : tr("Synchronous"));
    setSummary(MappingStep,
               tr("%1 in, %2 back").arg(connector["map"].items().size()).arg(connector["returns"].items().size()));
    checkTarget();
    showVerdict();
}

void ConnectorWizard::checkTarget()
{
    const std::pair target(m_context.node()["workflow"].text(), m_context.node()["module"].text());
    if (std::exchange(m_checked, target) == target)
        return;
    m_fault.reset();
    inBackground(
        this,
        [project = m_draft.project(), path = m_draft.path(), target] {
            return callFaults(project, path, {{target.first, target.second}}).front();
        },
        [this, target](const Message& fault) {
            if (m_checked != target)
                return;
            m_fault = fault;
            showVerdict();
        });
}

/// A callee that ends badly from its start may still do from another module, so only the first step lets it pass.
void ConnectorWizard::showVerdict()
{
    const bool hasCallee = m_context.callee(m_context.node()["workflow"].text()) != nullptr;
    setNote(m_fault && hasCallee ? m_fault->translated() : QString(), &Colours::error);
    setCanGoOn(hasCallee && (step() == CalleeStep || (m_fault && m_fault->isEmpty())));
}

void ConnectorWizard::apply(Project& project) const
{
    const Workflow* workflow = project.workflows.find(m_context.workflowId);
    const Node* before = workflow != nullptr ? workflow->nodes.find(m_context.nodeId) : nullptr;
    if (before != nullptr && *before != m_context.node())
        project.workflows.change(m_context.workflowId,
                                 [this](Workflow& changed) { changed.nodes.put(m_context.node()); });
}

void openConnectorWizard(Document& document, const std::string& workflow, const std::string& connector, QWidget* parent)
{
    (new ConnectorWizard(document, workflow, connector, parent))->openSized({980, 680});
}

} // namespace sluice
