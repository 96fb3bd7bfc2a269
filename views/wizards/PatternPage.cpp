#include "views/wizards/PatternPage.h"

#include "model/base/Text.h"
#include "model/configure/Fields.h"
#include "model/rules/Profiles.h"
#include "views/editors/rules/RulesJson.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"

#include <QRadioButton>

namespace sluice {
namespace {

/// A click anywhere on it is one on its button.
class ChoiceCard : public QFrame {
public:
    explicit ChoiceCard(QAbstractButton& button) : m_button(button) { setFrameShape(StyledPanel); }

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { m_button.click(); }

private:
    QAbstractButton& m_button;
};

bool testsData(int id)
{
    return id == int(Pattern::ExclusiveSplit) || id == int(Pattern::InclusiveSplit) || id == int(Pattern::MergeOnData);
}

} // namespace

PatternPage::PatternPage(const EditContext& context, std::string working)
    : m_context(context), m_working(std::move(working)), m_field(new ValuePicker(tr("Field to test"))),
      m_profile(new ValuePicker(tr("Existing profile")))
{
    setLayout(column({}, 6));
    std::vector<ValuePicker::Choice> fields;
    for (const QString& name : context.suggestions(Key::Meaning::Field))
        fields.push_back({name, name.toStdString()});
    fields.push_back({tr("The token's keys"), {}});
    m_field->setChoices(fields, fields.front().value);
    std::vector<ValuePicker::Choice> profiles;
    for (const std::string& name : entryNames(context.project()["profiles"]))
        profiles.push_back({qs(name), name});
    m_profile->setChoices(profiles, profiles.empty() ? Value() : profiles.front().value);
    m_profile->setFixedWidth(200);

    addChoice(int(Pattern::ParallelSplit), tr("Parallel split"), tr("Every token goes to every output."));
    addChoice(int(Pattern::ExclusiveSplit), tr("Exclusive split"),
              tr("A value decides which one output a token takes."));
    addChoice(int(Pattern::InclusiveSplit), tr("Inclusive split"), tr("A token takes every output whose test holds."));
    addChoice(int(Pattern::ParallelMerge), tr("Parallel merge"),
              tr("Waits for a token on every input, then sends one on."));
    addChoice(int(Pattern::MergeOnData), tr("Merge on data"),
              tr("Waits for a token on every input, and tests a value of each."));
    addChoice(ExistingProfile, tr("From an existing profile"), tr("Starts with a copy of its rules."), m_profile);
    addChoice(PastedJson, tr("From pasted JSON"), tr("Takes the text of a PA GW RoutingRules parameter."));
    m_choices.button(ExistingProfile)->parentWidget()->setEnabled(!profiles.empty());
    layout()->addWidget(labelled(tr("Field to test"), m_field, 90));

    connect(&m_choices, &QButtonGroup::idClicked, this, &PatternPage::choose);
    connect(m_field, &ValuePicker::chosen, this, [this] { choose(m_chosen); });
    connect(m_profile, &ValuePicker::chosen, this, [this] { choose(ExistingProfile); });
}

void PatternPage::addChoice(int id, const QString& title, const QString& help, QWidget* detail)
{
    auto* button = new QRadioButton(title);
    button->setFont(uiFont(textSize::body, QFont::DemiBold));
    button->setAccessibleDescription(help);
    m_choices.addButton(button, id);
    Label* explanation = hint(help);
    explanation->setContentsMargins(24, 0, 0, 0);
    QHBoxLayout* line = row();
    line->setContentsMargins(12, 8, 12, 8);
    line->addLayout(column({button, explanation}, 0), 1);
    if (id == int(proposePattern(wiringOf(m_context.workflow(), m_context.nodeId))) && !m_context.nodeId.empty())
        detail = new Badge(tr("Fits the wiring"), &Colours::accent);
    if (detail != nullptr)
        line->addWidget(detail);
    auto* card = new ChoiceCard(*button);
    card->setLayout(line);
    layout()->addWidget(card);
}

void PatternPage::begin(const std::string& profile)
{
    m_profile->setCurrentText(qs(profile));
    choose(profile.empty() ? int(proposePattern(wiringOf(m_context.workflow(), m_context.nodeId))) : ExistingProfile);
}

void PatternPage::choose(int id)
{
    const Value profile = entryNamed(m_context.project()["profiles"], m_profile->current().text());
    const auto existing = readableRules(profile);
    if (id == PastedJson || (id == ExistingProfile && !existing)) {
        m_choices.button(m_chosen)->setChecked(true);
        return mendOrImport(id == PastedJson ? "" : rulesText(profile));
    }
    m_choices.button(m_chosen = id)->setChecked(true);
    m_field->parentWidget()->setEnabled(testsData(id));
    m_context.document.edit(tr("Choose pattern"), [&](Project& project) {
        putProfile(project, m_working, id == ExistingProfile ? *existing : *patternRules(project));
    });
}

std::optional<RoutingRules> PatternPage::patternRules(Project& project) const
{
    if (m_chosen >= ExistingProfile)
        return std::nullopt;
    const Value field = testsData(m_chosen) ? m_field->current() : Value();
    const Workflow* workflow = project.workflows.find(m_context.workflowId);
    return rulesForPattern(Pattern(m_chosen), workflow != nullptr ? wiringOf(*workflow, m_context.nodeId) : Wiring(),
                           field.isNull() ? std::nullopt : std::optional(fieldForRules(project, field.text())));
}

void PatternPage::importJson()
{
    mendOrImport({});
}

void PatternPage::mendOrImport(const std::string& text)
{
    importRules(text, this, [this](const RoutingRules& rules) {
        m_choices.button(m_chosen = PastedJson)->setChecked(true);
        m_field->parentWidget()->setEnabled(false);
        m_context.document.edit(tr("Import routing rules"),
                                [&](Project& project) { putProfile(project, m_working, rules); });
        Q_EMIT imported();
    });
}

void PatternPage::followWiring(const std::function<void(Project&)>& rewire)
{
    m_context.document.edit(tr("Change port"), [&](Project& project) {
        const auto before = patternRules(project);
        rewire(project);
        if (before && before == readableRules(entryNamed(project["profiles"], m_working)))
            putProfile(project, m_working, *patternRules(project));
    });
}

} // namespace sluice
