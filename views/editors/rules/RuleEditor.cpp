#include "views/editors/rules/RuleEditor.h"

#include "engine/preview/GatewayTrial.h"
#include "model/base/Text.h"
#include "model/configure/Outputs.h"
#include "model/rules/Profiles.h"
#include "views/editors/FindingsBox.h"
#include "views/editors/rules/RuleCard.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"
#include "views/widgets/Segments.h"

#include <QButtonGroup>

namespace sluice {

RuleEditor::RuleEditor(const EditContext& context, Density density, QWidget* parent)
    : QWidget(parent), m_context(context), m_density(density), m_findingsBox(new FindingsBox), m_evaluationHelp(hint()),
      m_cards(new CardList([this, density](CardList& list) { return new RuleCard(*this, list, density); }))
{
    auto* evaluation = new Segments({tr("First matching"), tr("All matching")});
    m_evaluation = &evaluation->buttons();
    QToolButton* add = linkButton(tr("Add rule"), "plus");
    QToolButton* declare = linkButton(tr("Turn them into fields"), "magic");
    m_unknownFields =
        boxed(column({hint(tr("Some GUIDs in these rules name no field of this project."), &Colours::warning),
                      boxed(row({declare, nullptr}))},
                     0));
    QBoxLayout* top =
        density == Density::Page ? static_cast<QBoxLayout*>(row({evaluation}, 12)) : column({evaluation}, 4);
    top->addWidget(m_evaluationHelp, 1);
    setLayout(column({boxed(top), m_unknownFields, m_cards, m_findingsBox, boxed(row({add, nullptr}))},
                     density == Density::Page ? 12 : 8));

    connect(m_evaluation, &QButtonGroup::idClicked, this,
            [this](int id) { change([id](RoutingRules& rules, Project&) { rules.firesAllMatching = id == 1; }); });
    connect(add, &QToolButton::clicked, this, &RuleEditor::addRule);
    connect(declare, &QToolButton::clicked, this,
            [this] { change([](RoutingRules& rules, Project& project) { declareUnknownFields(project, rules); }); });
    connect(m_cards, &CardList::moveRequested, this, [this](int from, int to) {
        change([&](RoutingRules& rules, Project&) {
            rules.rules = withMoved(rules.rules, from, to);
            renumber(rules);
        });
    });
    connect(m_cards, &CardList::removeRequested, this, [this](int index) {
        change([index](RoutingRules& rules, Project&) {
            rules.rules.erase(rules.rules.begin() + index);
            renumber(rules);
        });
    });
}

void RuleEditor::showProfile(const std::string& name)
{
    m_profile = name;
    m_rules = readableRules(entryNamed(m_context.project()["profiles"], name)).value_or(RoutingRules());
    m_wiring = wiringOf(m_context.workflow(), m_context.nodeId);
    m_fields = declaredFields(m_context.project());
    m_forms.clear();
    for (const Node& node : m_context.workflow().nodes) {
        if (node.kind == Kind::Manual)
            m_forms.insert(node.label());
    }
    m_evaluation->button(int(m_rules.firesAllMatching))->setChecked(true);
    m_evaluationHelp->setText(m_rules.firesAllMatching ? tr("Fire every rule that matches.")
                                                       : tr("Stop at the first rule that matches."));
    m_unknownFields->setVisible(!unknownFields(m_context.project(), m_rules).empty());
    // A panel shows its gateway's findings already.
    if (m_density == Density::Page)
        m_findings = checkRules(m_context.project(), m_context.workflow(), name, m_wiring);
    m_findingsBox->setFindings(m_findings);
    m_cards->setCount(int(m_rules.rules.size()));
}

void RuleEditor::change(const std::function<void(RoutingRules&, Project&)>& edit, const QString& mergeKey)
{
    m_context.document.edit(
        tr("Change routing rules"),
        [&](Project& project) {
            RoutingRules rules = m_rules;
            edit(rules, project);
            if (rules != m_rules)
                putProfile(project, m_profile, rules);
        },
        mergeKey);
}

void RuleEditor::insertRule(std::size_t index, RoutingRule rule)
{
    change([&](RoutingRules& rules, Project&) {
        rule.sequenceId = rules.rules.empty() ? 1 : std::min<std::int64_t>(rules.rules.back().sequenceId, INT_MAX) + 1;
        rules.rules.insert(rules.rules.begin() + index, rule);
        renumber(rules);
    });
    if (int(index) < m_cards->count())
        m_cards->startEditing(int(index));
}

/// It starts with the first output that no rule sends to yet.
void RuleEditor::addRule()
{
    RoutingRule rule{.conditions = {anyToken(ports::anyInput)}};
    for (const auto& [port, name] : m_wiring.outputs) {
        const auto sendsThere = [port](const RoutingRule& other) {
            return std::ranges::count(other.outputs, port) > 0;
        };
        if (rule.outputs.empty() && std::ranges::none_of(m_rules.rules, sendsThere))
            rule.outputs = {port};
    }
    insertRule(m_rules.rules.size(), rule);
}

QString portTitle(const std::map<int, std::string>& connected, int port)
{
    const auto found = connected.find(port);
    return QString::number(port) + (found == connected.end() ? QString() : ' ' + qs(found->second));
}

} // namespace sluice
