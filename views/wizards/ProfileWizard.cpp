#include "views/wizards/ProfileWizard.h"

#include "engine/preview/GatewayTrial.h"
#include "model/base/Text.h"
#include "model/configure/Unconfigured.h"
#include "model/edit/Keys.h"
#include "model/edit/Names.h"
#include "model/rules/Profiles.h"
#include "model/usage/Usages.h"
#include "views/editors/rules/ProfileEditor.h"
#include "views/editors/rules/RuleEditor.h"
#include "views/editors/rules/RulesJson.h"
#include "views/help/Topics.h"
#include "views/widgets/CardList.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"
#include "views/wizards/GatewayPreview.h"
#include "views/wizards/PatternPage.h"
#include "views/wizards/PortsPage.h"
#include "views/wizards/TrialPage.h"

#include <QPushButton>

namespace sluice {

ProfileWizard::ProfileWizard(Document& document, const std::string& workflow, const std::string& gateway,
                             QWidget* parent)
    : Wizard(tr("Gateway profile"), document, workflow, gateway, parent),
      m_working(NameGiver(document.project()["profiles"].items())
                    .take(gateway.empty() ? tr("New profile").toStdString() : m_context.node().label())),
      m_pattern(new PatternPage(m_context, m_working)), m_ports(new PortsPage(m_context)),
      m_rules(new RuleEditor(m_context, Density::Page)), m_trial(new TrialPage(m_context, m_working)),
      m_preview(new GatewayPreview), m_name(new LineEdit), m_consequence(hint()),
      m_copy(pushButton(tr("Save as a copy"), "files"))
{
    addStep(tr("Pattern"), tr("Say what this gateway does. It gives you rules to start from."),
            new FormScroll(m_pattern));
    addStep(tr("Ports"),
            tr("Inputs are 1 to 5, and outputs 11 to 15. Rules call them after the nodes that they connect to."),
            new FormScroll(m_ports));
    addStep(tr("Rules"), tr("Say where each arriving token goes. Rules are tried from top to bottom."),
            new FormScroll(m_rules));
    addStep(tr("Try it"), tr("Send sample tokens into any input, and see which rule fires and why."),
            new FormScroll(m_trial));
    addStep(tr("Save profile"), tr("The rules are kept as a PA GW profile, which any generic gateway can use."),
            makeSavePage());
    setSummary(TrialStep, tr("Send sample tokens"));
    setSummary(SaveStep, tr("Name and apply"));
    setFinishText(tr("Save profile"));
    setSidePanel(m_preview);
    setHelpTopic(this, Topic::GatewayWizard);
    m_rules->cards().outlineCurrent();

    connect(addSideButton(tr("Import JSON…"), "upload"), &QPushButton::clicked, m_pattern, &PatternPage::importJson);
    connect(m_pattern, &PatternPage::imported, this, [this] { goTo(RulesStep); });
    connect(m_ports, &PortsPage::rewiring, m_pattern, &PatternPage::followWiring);
    connect(&m_rules->cards(), &CardList::currentChanged, this, &ProfileWizard::refreshPreview);
    connect(m_trial, &TrialPage::tried, this, &ProfileWizard::refreshPreview);

    const std::string own = m_context.node()["profile"].text();
    const bool hasRules = !gateway.empty() && !isUnconfigured(m_draft.project(), m_context.node());
    const bool keepsName = hasRules || (!own.empty() && gatewaysUsing(m_draft.project(), own).size() == 1);
    m_pattern->begin(hasRules ? own : "");
    m_name->setText(qs(keepsName ? own : m_working));
    m_draft.undoStack().clear();
    goTo(hasRules ? RulesStep : PatternStep);
}

QWidget* ProfileWizard::makeSavePage()
{
    m_name->setAccessibleName(tr("Profile name"));
    connect(m_name, &QLineEdit::textChanged, this, [this] {
        if (step() == SaveStep)
            refreshSaving();
    });
    connect(m_copy, &QPushButton::clicked, this,
            [this] { m_name->setText(qs(NameGiver(m_document.project()["profiles"].items()).take(typedName()))); });
    return boxed(column({labelled(tr("Name"), m_name), labelled(tr("Definition"), new Label("PA GW")), m_consequence,
                         boxed(row({m_copy, nullptr})), nullptr},
                        10));
}

std::string ProfileWizard::typedName() const
{
    return m_name->text().trimmed().toStdString();
}

void ProfileWizard::refresh()
{
    m_rules->showProfile(m_working);
    const Wiring& wiring = m_rules->wiring();
    setSummary(PatternStep, m_pattern->summary());
    setSummary(PortsStep, tr("%1 in, %2 out").arg(wiring.inputs.size()).arg(wiring.outputs.size()));
    const std::size_t count = m_rules->rules().rules.size();
    setSummary(RulesStep, tr("%n rules", nullptr, int(count)));
    m_ports->refresh();
    if (step() == TrialStep)
        m_trial->startOver();
    if (step() == SaveStep)
        refreshSaving();
    if (step() >= RulesStep) {
        const std::vector<Finding>& findings = m_rules->findings();
        setNote(findings.empty() ? tr("Every token has a way out, and every rule can be reached.")
                                 : findings.front().message.translated(),
                findings.empty() ? &Colours::success : &Colours::warning);
    }
    refreshPreview();
}

void ProfileWizard::refreshPreview()
{
    const bool isTrying = step() == TrialStep;
    const QString name = m_context.nodeId.empty() ? QString() : qs(m_context.node().label());
    m_preview->showRules(m_rules->rules(), m_rules->wiring(),
                         isTrying ? m_trial->firedRule() : std::max(0, m_rules->cards().current()), name);
    m_preview->showParked(isTrying ? m_trial->parked() : std::map<int, int>());
}

void ProfileWizard::refreshSaving()
{
    const Project& project = m_document.project();
    const std::string name = typedName();
    std::vector<GatewayPlace> others = gatewaysUsing(project, name);
    std::erase(others, GatewayPlace{m_context.workflowId, m_context.nodeId});
    const bool exists = entryNames(project["profiles"]).contains(name);
    const bool isOwn = exists && others.empty() && m_context.node()["profile"] == name;
    m_consequence->setText(name.empty() ? tr("It needs a name.")
                           : !exists    ? tr("This is a new profile.")
                           : isOwn      ? tr("No other gateway uses this profile.")
                           : !others.empty()
                               ? tr("This changes the rules for all that use it: %1.").arg(gatewayNames(project, name))
                               : tr("This replaces the rules of the profile of that name."));
    m_consequence->setTone(name.empty() || (exists && !isOwn) ? &Colours::warning : &Colours::muted);
    m_copy->setVisible(exists && !isOwn);
    setCanGoOn(!name.empty());
}

void ProfileWizard::apply(Project& project) const
{
    if (!unknownFields(project, m_rules->rules()).empty())
        project.keys.set("sections", m_draft.project()["sections"]);
    // A new name for the gateway's own blank profile must not leave that one behind.
    const Symbol own{Symbol::Type::Profile, m_context.node()["profile"].text()};
    if (isUnconfigured(project, m_context.node()) && gatewaysUsing(project, own.name).size() == 1 &&
        !own.name.empty() && renameFault(project, own, typedName()).isEmpty())
        renameSymbol(project, own, typedName());
    putProfile(project, typedName(), m_rules->rules());
    setNodeKey(project, m_context.workflowId, m_context.nodeId, "profile", typedName());
    for (const Flow& flow : m_context.workflow().flows) {
        if (flow.to == m_context.nodeId)
            setFlowKey(project, m_context.workflowId, flow.id, "in", flow["in"]);
        if (flow.from == m_context.nodeId)
            setFlowKey(project, m_context.workflowId, flow.id, "out", flow["out"]);
    }
}

void openProfileWizard(Document& document, const std::string& workflow, const std::string& gateway, QWidget* parent)
{
    (new ProfileWizard(document, workflow, gateway, parent))->openSized({1264, 792});
}

} // namespace sluice
