#include "views/properties/OutputsPart.h"

#include "model/base/Text.h"
#include "model/configure/Outputs.h"
#include "model/edit/Audit.h"
#include "views/editors/Dialog.h"
#include "views/editors/SymbolEditor.h"
#include "views/editors/UsagesDialog.h"
#include "views/properties/AccessPage.h"
#include "views/properties/PanelHeader.h"
#include "views/theme/Painting.h"
#include "views/widgets/CardList.h"
#include "views/widgets/Layouts.h"

#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace sluice {

class OutputsPart::OutputCard : public Card {
public:
    OutputCard(OutputsPart& part, CardList& list)
        : Card(list), m_part(part), m_number(new Badge({}, &Colours::accent)),
          m_name(new SymbolName(Symbol::Type::Output, part.context())), m_target(new Label({}, &Colours::muted)),
          m_expression(new ExpressionEditor)
    {
        m_name->setTitleLook();
        m_expression->setSurroundings(part.context().surroundings());
        m_expression->setPlaceholderText(OutputsPart::tr("Empty is true: it takes every record"));
        QHBoxLayout* header = row({makeGrip(), m_number, m_name}, 3);
        header->addWidget(m_target, 1);
        header->addWidget(makeMenuButton());
        setLayout(column({boxed(header), m_expression}, 3));
        layout()->setContentsMargins(7, 3, 7, 7);
        connect(m_expression, &ExpressionEditor::edited, this, [this] {
            const Value source = m_expression->source().empty() ? Value() : m_expression->source();
            m_part.edit(
                OutputsPart::tr("Change expression"),
                [&](Project& project, auto& workflow, auto& node) {
                    setOutputKey(project, workflow, node, index(), "expression", source);
                },
                typingKey(m_expression));
        });
    }

    void refresh() override
    {
        const Value output = m_part.m_outputs[index()];
        const std::string& name = output["name"].text();
        const auto targets = m_part.m_targets.find(name);
        const bool isConnected = targets != m_part.m_targets.end();
        m_number->setText(QString::number(index() + 1));
        m_name->setName(name);
        m_target->setText(isConnected ? "→ " + qs(joined(targets->second, ", ")) : OutputsPart::tr("not connected"));
        m_target->setTone(isConnected ? &Colours::muted : &Colours::faint);
        m_expression->setTitle(OutputsPart::tr("Expression of %1").arg(qs(name)));
        m_expression->setSource(sourceOf(output["expression"]));
    }

protected:
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { m_part.openProperties(index()); }

    void extendMenu(QMenu& menu) override
    {
        menu.addAction(OutputsPart::tr("Properties…"), this, [this] { m_part.openProperties(index()); });
        menu.addAction(OutputsPart::tr("Find usages…"), this,
                       [this] { showUsages(m_part.context().document, m_name->symbol(), window()); });
        menu.addSeparator();
    }

private:
    OutputsPart& m_part;
    Badge* m_number;
    SymbolName* m_name;
    Label* m_target;
    ExpressionEditor* m_expression;
};

OutputsPart::OutputsPart(const EditContext& context)
    : PagePart(tr("Outputs"), context),
      m_cards(new CardList([this](CardList& list) { return new OutputCard(*this, list); }))
{
    setObjectName("outputs");
    body().addWidget(m_cards);
    body().addWidget(hint(tr("Tried from top to bottom. Drag to reorder.")));
    connect(addLink(tr("Output")), &QToolButton::clicked, this, [this] {
        std::size_t index = 0;
        edit(tr("Add output"),
             [&](Project& project, auto& workflow, auto& node) { index = addOutput(project, workflow, node); });
        m_cards->startEditing(int(index));
    });
    connect(m_cards, &CardList::moveRequested, this, [this](int from, int to) {
        edit(tr("Move output"),
             [&](Project& project, auto& workflow, auto& node) { moveOutput(project, workflow, node, from, to); });
    });
    connect(m_cards, &CardList::removeRequested, this, [this](int index) {
        edit(tr("Delete output"),
             [&](Project& project, auto& workflow, auto& node) { removeOutput(project, workflow, node, index); });
    });
}

void OutputsPart::refresh()
{
    m_outputs = orderedOutputs(context().node());
    m_targets.clear();
    const Workflow& workflow = context().workflow();
    for (const Flow& flow : workflow.flows) {
        if (flow.from == context().nodeId)
            m_targets[flow["out"].text()].push_back(labelOf(workflow, flow.to));
    }
    m_cards->setCount(int(m_outputs.size()));
}

void OutputsPart::openProperties(std::size_t index)
{
    const Node& gateway = context().node();
    const Keys& keys = findKey(describe(Kind::Expression).keys, "outputs")->members;
    const Symbol symbol{Symbol::Type::Output, m_outputs[index]["name"].text(), context().workflowId, gateway.id};
    auto* dialog = new Dialog(tr("Output %1").arg(qs(symbol.name)), this);
    auto* form = new KeyForm(keys, context(), {.density = Density::Card});
    form->setValue(m_outputs[index]);
    const QString parent = parentDetails(context().workflow(), &gateway) + " › " + qs(gateway.label());
    dialog->body().addWidget(labelled(tr("Parent"), new Label(parent)));
    dialog->body().addWidget(form);
    dialog->body().addStretch();
    dialog->body().addWidget(
        hint(tr("Gateway last changed: %1").arg(auditLine(gateway, audit::changedBy, audit::changed))));
    QPushButton* apply = dialog->addAcceptButton(tr("Apply"));
    connect(form, &KeyForm::edited, dialog, [this, dialog, apply, symbol](const Value& output) {
        const Message fault = renameFault(context().project(), symbol, output["name"].text());
        dialog->setNote(fault.translated(), &Colours::error);
        apply->setEnabled(fault.isEmpty());
    });
    connect(dialog, &QDialog::accepted, this, [this, form, index, symbol] {
        const Value output = form->value();
        edit(tr("Change output"), [&](Project& project, auto& workflow, auto& node) {
            setOutputKey(project, workflow, node, index, "expression", output["expression"]);
            setOutputKey(project, workflow, node, index, "order", output["order"]);
            renameSymbol(project, symbol, output["name"].text());
        });
    });
    dialog->openSized({560, 380});
}

} // namespace sluice
