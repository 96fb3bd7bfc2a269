#include "views/wizards/PortsPage.h"

#include "model/base/Text.h"
#include "model/edit/Keys.h"
#include "model/edit/Ports.h"
#include "model/geometry/Metrics.h"
#include "model/value/Conversion.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"

namespace sluice {

PortsPage::PortsPage(const EditContext& context) : m_context(context)
{
    QHBoxLayout* sides = row({}, 16);
    sides->addWidget(makeSide(true), 1);
    sides->addWidget(makeSide(false), 1);
    setLayout(sides);
}

QWidget* PortsPage::makeSide(bool isInput)
{
    QVBoxLayout* lines = column({heading(isInput ? tr("Inputs") : tr("Outputs"))});
    lines->setContentsMargins(12, 12, 12, 12);
    const Workflow& workflow = m_context.workflow();
    for (const Flow& flow : workflow.flows) {
        if ((isInput ? flow.to : flow.from) != m_context.nodeId)
            continue;
        const QString title =
            (isInput ? tr("from %1") : tr("to %1")).arg(qs(labelOf(workflow, isInput ? flow.from : flow.to)));
        auto* picker = new ValuePicker(title);
        picker->setFixedWidth(64);
        lines->addWidget(boxed(row({picker, new Label(title)})));
        m_ends.push_back({flow.id, isInput, picker});
        connect(picker, &ValuePicker::chosen, this, [this, isInput, id = flow.id](const Value& port) {
            Q_EMIT rewiring(
                [&](Project& project) { setFlowKey(project, m_context.workflowId, id, isInput ? "in" : "out", port); });
        });
    }
    if (lines->count() == 1)
        lines->addWidget(hint(tr("No flow is connected yet. Rules can still name any port by its number.")));
    lines->addStretch();
    auto* card = new QFrame;
    card->setFrameShape(QFrame::StyledPanel);
    card->setLayout(lines);
    return card;
}

void PortsPage::refresh()
{
    for (const End& end : m_ends) {
        const Flow& flow = *m_context.workflow().flows.find(end.flow);
        std::vector<ValuePicker::Choice> choices;
        for (const Value& port :
             portsFor(m_context.workflow(), flow, end.isInput ? Terminal::Target : Terminal::Source))
            choices.push_back({qs(toText(port)), port});
        end.picker->setChoices(choices, end.isInput ? inputPortOf(flow) : outputPortOf(flow));
    }
}

} // namespace sluice
