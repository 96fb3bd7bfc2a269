#include "views/editors/rules/RuleCard.h"

#include "model/base/Text.h"
#include "views/editors/rules/ConditionRow.h"
#include "views/theme/Icons.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"
#include "views/widgets/Switch.h"

#include <QMenu>

namespace sluice {

RuleCard::RuleCard(RuleEditor& editor, CardList& list, Density density)
    : Card(list), m_editor(editor), m_number(new Badge({}, &Colours::accent)), m_description(new LineEdit),
      m_tags(new Switch(tr("Tag tokens"))), m_conditions(column()), m_always(new Label(tr("When any token arrives"))),
      m_outputFlow(new FlowLayout),
      m_outputs(*m_outputFlow, 1,
                [this](std::size_t at) {
                    change([at](RoutingRule& rule, Project&) { rule.outputs.erase(rule.outputs.begin() + at); });
                }),
      m_everyOutput(new Label(tr("every connected output"), &Colours::accent))
{
    m_description->setQuiet();
    m_description->setFont(uiFont(textSize::body, QFont::DemiBold));
    m_description->setPlaceholderText(tr("Describe this rule"));
    m_description->setAccessibleName(tr("Description"));
    m_tags->setToolTip(tr("Tagged tokens that leave together are paired up again at the next merge."));
    m_tags->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QToolButton* add = linkButton(tr("Condition"), "plus");

    QHBoxLayout* header = row({makeGrip(), m_number, m_description}, 4);
    header->setContentsMargins(6, 4, 6, 4);
    m_conditions->addWidget(m_always);
    QVBoxLayout* body = column({boxed(m_conditions)});
    body->setContentsMargins(12, 10, 12, 10);
    if (density == Density::Page) {
        header->addWidget(m_tags);
        body->addWidget(boxed(row({makeOutputs(), add})));
    } else {
        body->addWidget(makeOutputs());
        body->addWidget(boxed(row({add, nullptr, m_tags})));
    }
    header->addWidget(makeMenuButton());
    setLayout(column({boxed(header), divider(), boxed(body)}, 0));
    layout()->setContentsMargins(1, 1, 1, 1);

    connect(m_description, &QLineEdit::textEdited, this, [this](const QString& text) {
        change([&](RoutingRule& rule, Project&) { rule.description = text.toStdString(); }, typingKey(m_description));
    });
    connect(m_tags, &Switch::clicked, this,
            [this](bool isOn) { change([isOn](RoutingRule& rule, Project&) { rule.tagsTokens = isOn; }); });
    connect(add, &QToolButton::clicked, this, &RuleCard::addCondition);
}

QWidget* RuleCard::makeOutputs()
{
    QToolButton* add = iconButton("plus", tr("Add an output"));
    auto* menu = new QMenu(add);
    add->setMenu(menu);
    add->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (int port = ports::firstOutput; port < ports::firstOutput + ports::count; ++port) {
            const QString title = withoutMnemonics(portTitle(m_editor.wiring().outputs, port));
            QAction* action =
                menu->addAction(m_editor.wiring().outputs.contains(port) ? title : tr("%1 (not connected)").arg(title));
            action->setEnabled(std::ranges::count(rule().outputs, port) == 0);
            connect(action, &QAction::triggered, this,
                    [this, port] { change([port](RoutingRule& rule, Project&) { rule.outputs.push_back(port); }); });
        }
    });
    for (QWidget* word : QWidgetList{new Label(tr("send to")), m_everyOutput, add})
        m_outputFlow->addWidget(word);
    return boxed(m_outputFlow);
}

void RuleCard::refresh()
{
    const RoutingRule& shown = rule();
    m_number->setText(QString::number(shown.sequenceId));
    m_description->showText(qs(shown.description));
    m_tags->setChecked(shown.tagsTokens);
    while (m_rows.size() < shown.conditions.size())
        m_conditions->addWidget(m_rows.emplace_back(new ConditionRow(*this, m_rows.size())));
    for (std::size_t at = 0; at < m_rows.size(); ++at) {
        if (at < shown.conditions.size())
            m_rows[at]->refresh();
        m_rows[at]->setVisible(at < shown.conditions.size());
    }
    m_always->setVisible(shown.conditions.empty());
    QStringList outputs;
    for (const int port : shown.outputs)
        outputs << portTitle(m_editor.wiring().outputs, port);
    m_outputs.setWords(outputs);
    m_everyOutput->setVisible(outputs.isEmpty());
}

void RuleCard::change(const std::function<void(RoutingRule&, Project&)>& edit, const QString& mergeKey)
{
    m_editor.change([&](RoutingRules& rules, Project& project) { edit(rules.rules[index()], project); }, mergeKey);
}

void RuleCard::extendMenu(QMenu& menu)
{
    menu.addAction(icon("files"), tr("Duplicate"), this, [this] { m_editor.insertRule(index() + 1, rule()); });
}

/// On a connected input that the rule does not name yet, as a merge needs; or else on the same as the last.
void RuleCard::addCondition()
{
    change([this](RoutingRule& rule, Project&) {
        int input = rule.conditions.empty() ? ports::anyInput : rule.conditions.back().input;
        for (const auto& [port, name] : m_editor.wiring().inputs) {
            if (input != ports::anyInput && std::ranges::count(rule.conditions, port, &RoutingCondition::input) == 0) {
                input = port;
                break;
            }
        }
        rule.conditions.push_back(anyToken(input));
    });
}

} // namespace sluice
