#include "views/wizards/TrialPage.h"

#include "model/base/Text.h"
#include "model/rules/Profiles.h"
#include "views/editors/Dialog.h"
#include "views/editors/rules/RuleEditor.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"

#include <QPushButton>

namespace sluice {
namespace {

QString titleOf(const GatewayTrial::Probe& probe)
{
    using Type = GatewayTrial::Probe::Type;
    if (probe.type == Type::Key)
        return probe.name.empty() ? TrialPage::tr("Its key") : TrialPage::tr("Key %1").arg(qs(probe.name));
    return probe.type == Type::Form ? TrialPage::tr("%1 in %2").arg(qs(probe.name), qs(probe.form)) : qs(probe.name);
}

} // namespace

TrialPage::TrialPage(const EditContext& context, std::string profile)
    : m_context(context), m_profile(std::move(profile))
{
    setLayout(column());
}

void TrialPage::startOver()
{
    m_trial = std::make_unique<GatewayTrial>(m_context.project(), m_context.workflow(), m_profile,
                                             wiringOf(m_context.workflow(), m_context.nodeId));
    m_firedRule = -1;
    m_values.clear();
    if (m_content != nullptr) {
        m_content->hide();
        m_content->deleteLater();
    }
    QVBoxLayout* content = column({}, 10);
    for (const GatewayTrial::Probe& probe : m_trial->probes()) {
        const QString title = titleOf(probe);
        LineEdit* field = m_values.emplace_back(new LineEdit);
        field->setAccessibleName(title);
        field->setPlaceholderText(tr("No value"));
        field->setText(m_typed[title]);
        connect(field, &QLineEdit::textEdited, this, [this, title](const QString& text) { m_typed[title] = text; });
        content->addWidget(labelled(title, field, 120));
    }
    auto* buttons = new FlowLayout;
    for (const auto& [port, name] : m_trial->wiring().inputs) {
        QPushButton* button = pushButton(
            tr("Send into %1").arg(withoutMnemonics(portTitle(m_trial->wiring().inputs, port).trimmed())), "play-fill");
        connect(button, &QPushButton::clicked, this, [this, input = port] { send(input); });
        buttons->addWidget(button);
    }
    QToolButton* again = linkButton(tr("Start over"), "arrow-counterclockwise");
    connect(again, &QToolButton::clicked, this, &TrialPage::startOver);
    buttons->addWidget(again);
    content->addWidget(boxed(buttons));
    if (m_trial->wiring().inputs.size() > 1)
        content->addWidget(
            hint(tr("The tokens belong to one process, so they share the record. Each has its own keys.")));
    content->addWidget(hint(tr("Each token that you send is listed here, with what every rule made of it.")));
    content->addLayout(m_log = column());
    layout()->addWidget(m_content = boxed(content));
    Q_EMIT tried();
}

void TrialPage::send(int input)
{
    std::vector<std::string> texts;
    texts.reserve(m_values.size());
    for (const LineEdit* field : m_values)
        texts.push_back(field->text().toStdString());
    const GatewayTrial::Outcome outcome = m_trial->send(input, texts);
    const RoutingRules rules = rulesOfProfile(entryNamed(m_context.project()["profiles"], m_profile));
    Label* summary =
        hint(tr("Token %1, into input %2. %3").arg(m_log->count() + 1).arg(input).arg(outcome.summary.translated()),
             outcome.isFailure ? &Colours::error : &Colours::text);
    summary->setFont(uiFont(textSize::body, QFont::DemiBold));
    QVBoxLayout* lines = column({summary}, 3);
    lines->setContentsMargins(12, 10, 12, 10);
    m_firedRule = -1;
    for (std::size_t at = 0; at < outcome.verdicts.size(); ++at) {
        const auto& [hasFired, why] = outcome.verdicts[at];
        const QString line = hasFired ? tr("Rule %1 fires: %2.") : tr("Rule %1 does not: %2.");
        lines->addWidget(hint(line.arg(rules.rules[at].sequenceId).arg(why.translated()),
                              hasFired ? &Colours::success : &Colours::muted));
        if (hasFired && m_firedRule < 0)
            m_firedRule = int(at);
    }
    auto* card = new QFrame;
    card->setFrameShape(QFrame::StyledPanel);
    card->setLayout(lines);
    m_log->insertWidget(0, card);
    Q_EMIT tried();
}

} // namespace sluice
