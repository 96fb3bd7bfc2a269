#include "views/properties/FlowParts.h"

#include "model/base/Text.h"
#include "model/configure/Outputs.h"
#include "model/edit/Keys.h"
#include "model/edit/Ports.h"
#include "model/edit/Remove.h"
#include "model/value/Conversion.h"
#include "views/widgets/CardList.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"
#include "views/widgets/Switch.h"

#include <QToolButton>

namespace sluice {

PortsPart::PortsPart(const EditContext& context)
    : PagePart(tr("Ports"), context), m_out(new ValuePicker(tr("Leaves by"))), m_in(new ValuePicker(tr("Enters by")))
{
    for (ValuePicker* picker : {m_out, m_in}) {
        const char* key = picker == m_out ? "out" : "in";
        picker->setObjectName(key);
        body().addWidget(labelled(picker->accessibleName(), picker));
        connect(picker, &ValuePicker::chosen, this, [this, key](const Value& port) {
            edit(tr("Change port"),
                 [&](Project& project, auto& workflow, auto& flow) { setFlowKey(project, workflow, flow, key, port); });
        });
    }
}

void PortsPart::refresh()
{
    const Flow& flow = *context().workflow().flows.find(context().nodeId);
    bool hasPorts = false;
    for (const Terminal end : {Terminal::Source, Terminal::Target}) {
        ValuePicker* picker = end == Terminal::Source ? m_out : m_in;
        const List ports = portsFor(context().workflow(), flow, end);
        std::vector<ValuePicker::Choice> choices;
        for (const Value& port : ports)
            choices.push_back({qs(toText(port)), port});
        const Value& own = flow[portKey(end)];
        picker->setChoices(choices, own.isNull() && !ports.empty() && ports[0].isNumber() ? ports[0] : own);
        picker->parentWidget()->setVisible(!ports.empty());
        hasPorts = hasPorts || !ports.empty();
    }
    setVisible(hasPorts);
}

class ExitsPart::ExitCard : public Card {
public:
    ExitCard(ExitsPart& part, CardList& list)
        : Card(list), m_part(part), m_number(new Badge({}, &Colours::accent)), m_target(new Label),
          m_default(new Switch(ExitsPart::tr("Default"))), m_condition(new ExpressionEditor)
    {
        m_default->setFont(uiFont(textSize::hint));
        m_condition->setSurroundings(part.context().surroundings());
        m_condition->setPlaceholderText(ExitsPart::tr("No condition"));
        QHBoxLayout* header = row({makeGrip(), m_number}, 4);
        header->addWidget(m_target, 1);
        header->addWidget(m_default);
        header->addWidget(makeMenuButton());
        setLayout(column({boxed(header), m_condition}, 3));
        layout()->setContentsMargins(7, 3, 7, 5);
        connect(m_default, &Switch::clicked, this, [this](bool isOn) { setKey("default", isOn); });
        connect(m_condition, &ExpressionEditor::edited, this, [this] {
            setKey("when", m_condition->source().empty() ? Value() : m_condition->source(), typingKey(m_condition));
        });
    }

    void refresh() override
    {
        const Flow& flow = m_part.m_exits[index()];
        const QString target = qs(labelOf(m_part.context().workflow(), flow.to));
        m_number->setText(QString::number(index() + 1));
        m_target->setText("→ " + target);
        m_default->setChecked(flow["default"].isTrue());
        m_condition->setTitle(ExitsPart::tr("Condition for %1").arg(target));
        m_condition->setSource(sourceOf(flow["when"]));
        m_condition->setVisible(!flow["default"].isTrue());
    }

private:
    void setKey(std::string_view key, const Value& value, const QString& mergeKey = {})
    {
        m_part.edit(
            ExitsPart::tr("Change flow"),
            [&](Project& project, auto& workflow, auto&) {
                setFlowKey(project, workflow, m_part.m_exits[index()].id, key, value);
            },
            mergeKey);
    }

    ExitsPart& m_part;
    Badge* m_number;
    Label* m_target;
    Switch* m_default;
    ExpressionEditor* m_condition;
};

ExitsPart::ExitsPart(const EditContext& context)
    : PagePart(tr("Outgoing flows"), context),
      m_cards(new CardList([this](CardList& list) { return new ExitCard(*this, list); }))
{
    body().addWidget(m_cards);
    body().addWidget(hint(tr("Tried from top to bottom. Drag to reorder.")));
    connect(m_cards, &CardList::moveRequested, this, [this](int from, int to) {
        edit(tr("Move flow"),
             [&](Project& project, auto& workflow, auto& node) { moveExit(project, workflow, node, from, to); });
    });
    connect(m_cards, &CardList::removeRequested, this, [this](int index) {
        edit(tr("Delete flow"),
             [&](Project& project, auto& workflow, auto&) { removeElements(project, workflow, {m_exits[index].id}); });
    });
}

void ExitsPart::refresh()
{
    m_exits.clear();
    std::ranges::copy_if(context().workflow().flows, std::back_inserter(m_exits),
                         [this](const Flow& flow) { return flow.from == context().nodeId; });
    if (m_exits.size() < 2)
        m_exits.clear();
    m_cards->setCount(int(m_exits.size()));
    setVisible(!m_exits.empty());
}

} // namespace sluice
