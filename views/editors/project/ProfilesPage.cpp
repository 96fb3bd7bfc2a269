#include "views/editors/project/ProfilesPage.h"

#include "model/base/Text.h"
#include "model/edit/Names.h"
#include "model/rules/Patterns.h"
#include "model/rules/Profiles.h"
#include "views/editors/Dialog.h"
#include "views/editors/SymbolEditor.h"
#include "views/editors/rules/ProfileEditor.h"
#include "views/widgets/Layouts.h"

#include <QPushButton>

namespace sluice {

ProfilesPage::ProfilesPage(Document& document)
    : ProjectPage(document, tr("Profiles")), m_profiles(new ValuePicker(tr("Profile"))),
      m_copy(pushButton(tr("Duplicate"))), m_delete(pushButton(tr("Delete"))),
      m_none(hint(tr("There are no profiles. A profile holds the routing rules of generic gateways."))),
      m_name(new SymbolName(Symbol::Type::Profile, m_context)),
      m_editor(new ProfileEditor(m_context, Density::Page, false))
{
    QPushButton* add = pushButton(tr("New"), "plus");
    m_profiles->setFixedWidth(220);
    for (QWidget* tool : QWidgetList{m_profiles, add, m_copy, m_delete})
        addTool(tool);
    m_name->offerUsages();
    for (QWidget* part : QWidgetList{m_none, labelled(tr("Name"), m_name), m_editor})
        m_content->addWidget(part);

    connect(m_profiles, &ValuePicker::chosen, this, [this](const Value& position) {
        m_position = std::size_t(*position.integer());
        refresh();
    });
    connect(add, &QPushButton::clicked, this, [this] {
        append(tr("Add profile"), [](Project& project) {
            putProfile(project, NameGiver(project["profiles"].items()).take(tr("New profile").toStdString()),
                       rulesForPattern(Pattern::ParallelSplit, {}, {}));
        });
    });
    connect(m_copy, &QPushButton::clicked, this,
            [this] { append(tr("Copy profile"), [this](Project& project) { copyProfile(project, m_name->name()); }); });
    connect(m_delete, &QPushButton::clicked, this, [this] {
        m_context.document.edit(tr("Delete profile"), [this](Project& project) {
            List profiles = project["profiles"].items();
            profiles.erase(profiles.begin() + m_position);
            project.keys.set("profiles", profiles);
        });
    });
}

void ProfilesPage::append(const QString& text, const std::function<void(Project&)>& change)
{
    m_position = m_context.project()["profiles"].items().size();
    m_context.document.edit(text, change);
    m_name->setFocus(Qt::TabFocusReason);
}

void ProfilesPage::showEntry(const std::string& name)
{
    const List& profiles = m_context.project()["profiles"].items();
    if (!name.empty())
        m_position = std::ranges::find(profiles, entryNamed(profiles, name)) - profiles.begin();
}

void ProfilesPage::refresh()
{
    const List profiles = m_context.project()["profiles"].items();
    std::vector<ValuePicker::Choice> choices;
    for (const Value& profile : profiles)
        choices.push_back({qs(profile["name"].text()), choices.size()});
    m_none->setVisible(profiles.empty());
    for (QWidget* part : QWidgetList{m_profiles, m_copy, m_delete, m_name->parentWidget(), m_editor})
        part->setVisible(!profiles.empty());
    if (profiles.empty())
        return;
    m_position = std::min(m_position, profiles.size() - 1);
    const std::string& name = profiles[m_position]["name"].text();
    // Ports take their names from the profile's gateway, if it has just one.
    const std::vector<GatewayPlace> users = gatewaysUsing(m_context.project(), name);
    m_context.workflowId = users.empty() ? m_context.document.selection().workflow : users.front().workflow;
    m_context.nodeId = users.size() == 1 ? users.front().node : "";
    m_profiles->setChoices(choices, m_position);
    m_name->setName(name);
    m_editor->showProfile(name);
}

} // namespace sluice
