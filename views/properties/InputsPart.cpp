#include "views/properties/InputsPart.h"

#include "model/base/Text.h"
#include "model/configure/Outputs.h"
#include "model/edit/Keys.h"
#include "model/edit/Ports.h"
#include "views/editors/SymbolEditor.h"
#include "views/theme/Icons.h"
#include "views/widgets/CardList.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"

#include <QToolButton>

namespace sluice {
namespace {

QHBoxLayout* inputLine(QWidget* sign, NameEdit* name, Label* source, Badge* type)
{
    name->setTitleLook();
    QHBoxLayout* line = row({sign, name}, 3);
    line->addWidget(source, 1);
    line->addWidget(type);
    return line;
}

} // namespace

class InputsPart::LookupCard : public Card {
public:
    LookupCard(InputsPart& part, CardList& list)
        : Card(list), m_part(part), m_name(new SymbolName(Symbol::Type::Input, part.context())),
          m_table(new Label({}, &Colours::muted)), m_addTable(linkButton(InputsPart::tr("Add its table"), "table"))
    {
        const Key& lookups = *findKey(describe(Kind::Expression).keys, "lookups");
        m_form = new KeyForm(lookups.members, part.context(),
                             {.density = Density::Card, .only = editableKeys(lookups.members, {"name"})});
        QHBoxLayout* header = inputLine(makeGrip(), m_name, m_table, new Badge(InputsPart::tr("Lookup")));
        header->addWidget(makeMenuButton());
        setLayout(column({boxed(header), boxed(row({m_addTable, nullptr})), m_form}, 0));
        layout()->setContentsMargins(7, 3, 7, 7);
        connect(m_addTable, &QToolButton::clicked, this, [this] {
            std::string table;
            m_part.edit(InputsPart::tr("Add table"), [&](Project& project, auto& workflow, auto& node) {
                table = addTableForLookup(project, workflow, node, m_name->name());
            });
            m_part.context().document.select({m_part.context().workflowId, {table}});
        });
        connect(m_form, &KeyForm::edited, this, [this](const Value& lookup, const QString& mergeKey) {
            m_part.changeLookups(InputsPart::tr("Change lookup"), [&](List& all) { all[index()] = lookup; }, mergeKey);
        });
    }

    void refresh() override
    {
        const Value lookup = m_part.m_lookups[index()];
        const Node* table = tableOfLookup(m_part.context().workflow(), m_part.context().nodeId, lookup["name"].text());
        m_name->setName(lookup["name"].text());
        m_table->setText(table != nullptr ? InputsPart::tr("from %1").arg(qs(table->label()))
                                          : InputsPart::tr("no table"));
        m_table->setToolTip(InputsPart::tr("Draw a flow from a table to this gateway."));
        m_table->setTone(table != nullptr ? &Colours::muted : &Colours::warning);
        m_addTable->parentWidget()->setVisible(table == nullptr);
        m_form->setValue(lookup);
    }

private:
    InputsPart& m_part;
    SymbolName* m_name;
    Label* m_table;
    QToolButton* m_addTable;
    KeyForm* m_form;
};

InputsPart::InputsPart(const EditContext& context)
    : PagePart(tr("Input connection points"), context), m_driving(new SymbolName(Symbol::Type::Input, context)),
      m_sources(new Label({}, &Colours::muted)),
      m_cards(new CardList([this](CardList& list) { return new LookupCard(*this, list); }))
{
    m_driving->setObjectName("input");
    m_driving->setToolTip(findKey(describe(Kind::Expression).keys, "input")->help.translated());
    m_cards->setObjectName("lookups");
    auto* driving = new QFrame;
    driving->setFrameShape(QFrame::StyledPanel);
    driving->setLayout(inputLine(new IconLabel(icon("arrow-right", &Colours::muted)), m_driving, m_sources,
                                 new Badge(tr("Driving"), &Colours::accent)));
    driving->layout()->setContentsMargins(7, 2, 7, 2);
    body().addWidget(driving);
    body().addWidget(m_cards);
    connect(addLink(tr("Lookup")), &QToolButton::clicked, this, [this] {
        edit(tr("Add lookup"), addLookup);
        m_cards->startEditing(m_cards->count() - 1);
    });
    connect(m_cards, &CardList::moveRequested, this, [this](int from, int to) {
        changeLookups(tr("Move lookup"), [&](List& all) { all = withMoved(all, from, to); });
    });
    connect(m_cards, &CardList::removeRequested, this, [this](int index) {
        edit(tr("Delete lookup"),
             [&](Project& project, auto& workflow, auto& node) { removeLookup(project, workflow, node, index); });
    });
}

void InputsPart::refresh()
{
    const Workflow& workflow = context().workflow();
    std::vector<std::string> sources;
    for (const Flow& flow : workflow.flows) {
        if (flow.to == context().nodeId && !feedsLookup(workflow, flow))
            sources.push_back(labelOf(workflow, flow.from));
    }
    m_driving->setName(context().node()["input"].text());
    m_sources->setText(sources.empty() ? tr("not connected") : tr("from %1").arg(qs(joined(sources, ", "))));
    m_lookups = context().node()["lookups"].items();
    m_cards->setCount(int(m_lookups.size()));
}

void InputsPart::changeLookups(const QString& text, const std::function<void(List&)>& change, const QString& mergeKey)
{
    List lookups = m_lookups;
    change(lookups);
    edit(
        text,
        [&](Project& project, auto& workflow, auto& node) { setNodeKey(project, workflow, node, "lookups", lookups); },
        mergeKey);
}

} // namespace sluice
