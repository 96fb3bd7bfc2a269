#include "views/properties/ProfilePart.h"

#include "model/base/Text.h"
#include "model/edit/Keys.h"
#include "model/edit/Names.h"
#include "model/rules/Patterns.h"
#include "model/rules/Profiles.h"
#include "views/editors/rules/ProfileEditor.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"
#include "views/wizards/ProfileWizard.h"

#include <QToolButton>

namespace sluice {

ProfilePart::ProfilePart(const EditContext& context)
    : PagePart(tr("Routing rules"), context), m_picker(new ValuePicker(tr("Profile"))),
      m_editor(new ProfileEditor(context, Density::Card, true))
{
    m_picker->setObjectName("profile");
    m_picker->setPlaceholderText(tr("Choose…"));
    body().addWidget(labelled(tr("Profile"), m_picker));
    body().addWidget(m_editor);
    connect(addLink(tr("Wizard…"), "magic"), &QToolButton::clicked, this,
            [this, &context] { openProfileWizard(context.document, context.workflowId, context.nodeId, window()); });
    connect(m_picker, &ValuePicker::chosen, this, [this, &context](const Value& choice) {
        edit(tr("Change profile"), [&](Project& project, auto& workflow, auto& node) {
            std::string name = choice.text();
            if (!choice.isText()) {
                const Wiring wiring = wiringOf(context.workflow(), node);
                name = NameGiver(project["profiles"].items()).take(context.node().label());
                putProfile(project, name, rulesForPattern(proposePattern(wiring), wiring, {}));
            }
            setNodeKey(project, workflow, node, "profile", name);
        });
    });
}

void ProfilePart::refresh()
{
    const NameSet names = entryNames(context().project()["profiles"]);
    std::vector<ValuePicker::Choice> choices;
    for (const std::string& name : names)
        choices.push_back({qs(name), name});
    choices.push_back({tr("New profile"), true});
    const std::string profile = context().node()["profile"].text();
    m_picker->setChoices(choices, profile.empty() ? Value() : profile);
    if (names.contains(profile))
        m_editor->showProfile(profile);
    m_editor->setVisible(names.contains(profile));
}

} // namespace sluice
