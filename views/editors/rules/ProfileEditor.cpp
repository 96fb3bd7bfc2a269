#include "views/editors/rules/ProfileEditor.h"

#include "model/base/Error.h"
#include "model/base/Text.h"
#include "model/edit/Keys.h"
#include "model/rules/Profiles.h"
#include "views/editors/rules/RuleEditor.h"
#include "views/editors/rules/RulesJson.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"

namespace sluice {

ProfileEditor::ProfileEditor(const EditContext& context, Density density, bool offersCopy, QWidget* parent)
    : QWidget(parent), m_context(context), m_offersCopy(offersCopy), m_users(hint()),
      m_fault(hint({}, &Colours::error)), m_mend(linkButton(tr("Mend the text…"), "wrench")),
      m_rules(new RuleEditor(context, density)), m_import(linkButton(tr("Import JSON…"), "upload")),
      m_export(linkButton(tr("Export"), "download"))
{
    QToolButton* copy = linkButton(tr("Edit a copy"), "files");
    QToolButton* all = linkButton(tr("Edit for all of them"), "pencil");
    m_sharing = boxed(row({copy, all, nullptr}));
    setLayout(column({m_users, m_sharing, m_fault, m_mend, m_rules, boxed(row({m_import, m_export, nullptr}))}));
    offerRulesExport(m_export, [this] { return m_rules->rules(); });
    connect(copy, &QToolButton::clicked, this, [this] {
        m_context.document.edit(tr("Copy profile"), [this](Project& project) {
            setNodeKey(project, m_context.workflowId, m_context.nodeId, "profile", copyProfile(project, m_profile));
        });
    });
    connect(all, &QToolButton::clicked, this, [this] {
        m_unlocked = m_profile;
        showProfile(*m_unlocked);
    });
    connect(m_import, &QToolButton::clicked, this, [this] { import({}); });
    connect(m_mend, &QToolButton::clicked, this,
            [this] { import(rulesText(entryNamed(m_context.project()["profiles"], m_profile))); });
}

void ProfileEditor::showProfile(const std::string& name)
{
    m_profile = name;
    const Project& project = m_context.project();
    const std::size_t users = gatewaysUsing(project, name).size();
    const bool isLocked = m_offersCopy && users > 1 && m_unlocked != name;
    showOrHide(m_users, users == 0                   ? tr("No gateway uses this profile.")
                        : users > 1 || !m_offersCopy ? tr("Used by %1.").arg(gatewayNames(project, name))
                                                     : QString());
    m_sharing->setVisible(isLocked);
    QString fault;
    try {
        rulesOfProfile(entryNamed(project["profiles"], name));
    } catch (const Error& error) {
        fault = error.message().translated();
    }
    showOrHide(m_fault, fault);
    m_mend->setVisible(!fault.isEmpty());
    m_rules->showProfile(name);
    m_rules->setVisible(fault.isEmpty());
    m_rules->setEnabled(!isLocked);
    m_import->setEnabled(!isLocked);
    m_export->setEnabled(fault.isEmpty());
}

void ProfileEditor::import(const std::string& text)
{
    importRules(text, this, [this](const RoutingRules& rules) {
        m_context.document.edit(tr("Import routing rules"),
                                [&](Project& project) { putProfile(project, m_profile, rules); });
    });
}

QString gatewayNames(const Project& project, std::string_view profile)
{
    constexpr qsizetype most = 8;
    QStringList names;
    for (const GatewayPlace& user : gatewaysUsing(project, profile)) {
        const Workflow& workflow = *project.workflows.find(user.workflow);
        names << ProfileEditor::tr("%1 › %2").arg(qs(workflow.label()), qs(labelOf(workflow, user.node)));
    }
    return names.size() <= most ? names.join(", ")
                                : ProfileEditor::tr("%1 and %n more", nullptr, int(names.size() - most))
                                      .arg(names.first(most).join(", "));
}

} // namespace sluice
