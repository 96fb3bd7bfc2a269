#include "views/properties/PlacementPart.h"

#include "model/base/Text.h"
#include "model/configure/Placement.h"
#include "model/edit/Family.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"

namespace sluice {

PlacementPart::PlacementPart(const EditContext& context)
    : PagePart(tr("Place"), context), m_scope(new ValuePicker(tr("Inside"))), m_host(new ValuePicker(tr("Sits on"))),
      m_help(hint())
{
    m_scope->setObjectName("parent");
    m_host->setObjectName("on");
    for (ValuePicker* picker : {m_scope, m_host}) {
        picker->setPlaceholderText(tr("Choose…"));
        body().addWidget(labelled(picker->accessibleName(), picker));
        connect(picker, &ValuePicker::chosen, this, [this](const Value& holder) { move(std::string(holder.text())); });
    }
    body().addWidget(m_help);
}

void PlacementPart::refresh()
{
    const Workflow& workflow = context().workflow();
    m_nodes = context().document.selection().ids;
    std::erase_if(m_nodes, [&](const std::string& id) { return !workflow.nodes.contains(id); });
    const bool isBoundary = m_nodes.size() == 1 && context().node().kind == Kind::Boundary;
    std::vector<ValuePicker::Choice> choices;
    if (!isBoundary)
        choices.push_back({qs(workflow.label()), ""});
    for (const Node& node : workflow.nodes) {
        if (isBoundary ? describe(node.kind).isActivity() : node.kind == Kind::Scope && node.id != context().nodeId)
            choices.push_back({qs(node.label()), node.id});
    }
    const std::string& holder = holderOf(context().node());
    const bool agree = std::ranges::all_of(m_nodes, [&](const std::string& id) {
        return isBoundary || scopeOf(workflow, *workflow.nodes.find(id)) == holder;
    });
    setVisible(isBoundary || choices.size() > 1 || !holder.empty());
    (isBoundary ? m_host : m_scope)->setChoices(std::move(choices), agree ? Value(holder) : Value());
    m_scope->parentWidget()->setVisible(!isBoundary);
    m_host->parentWidget()->setVisible(isBoundary);
    m_help->setTone(&Colours::muted);
    m_help->setText(isBoundary ? tr("It fires while this is busy.")
                               : tr("No flow may cross a scope's edge, so move connected nodes together."));
}

void PlacementPart::move(const std::string& holder)
{
    Refusal refusal;
    edit(tr("Move"), [&](Project& project, auto& workflow, auto& node) {
        refusal = m_scope->parentWidget()->isHidden() ? moveOntoActivity(project, workflow, node, holder)
                                                      : moveIntoScope(project, workflow, m_nodes, holder);
    });
    if (refusal) {
        refresh();
        m_help->setTone(&Colours::error);
        m_help->setText(refusal->translated());
    }
}

} // namespace sluice
