#include "views/wizards/ModulePage.h"

#include "model/base/Text.h"
#include "model/configure/Calls.h"
#include "views/editors/DiagramPreview.h"
#include "views/widgets/Inputs.h"
#include "views/widgets/Layouts.h"

namespace sluice {

ModulePage::ModulePage(const EditContext& context)
    : m_context(context), m_list(new ValuePicker(tr("Target module"))), m_diagram(new DiagramPreview)
{
    QVBoxLayout* all = column({labelled(tr("Target module"), m_list)});
    all->addWidget(m_diagram, 1);
    setLayout(all);
    connect(m_list, &ValuePicker::chosen, this, [this](const Value& id) { choose(id.text()); });
    connect(m_diagram, &DiagramPreview::nodeClicked, this, &ModulePage::choose);
}

void ModulePage::refresh()
{
    const std::string& id = m_context.node()["workflow"].text();
    const Workflow* callee = m_context.callee(id);
    std::vector<ValuePicker::Choice> choices;
    m_modules.clear();
    m_firstStart.clear();
    for (const Node* module : callee != nullptr ? modulesOf(*callee) : std::vector<const Node*>()) {
        choices.push_back(
            {tr("%1 (%2)").arg(qs(labelOf(*module)), describe(module->kind).title.translated()), module->id});
        m_modules.push_back(module->id);
        if (m_firstStart.empty() && module->kind == Kind::Start)
            m_firstStart = module->id;
    }
    const std::string& own = m_context.node()["module"].text();
    const std::string module = own.empty() ? m_firstStart : own;
    m_list->setChoices(choices, module.empty() ? Value() : module);
    if (std::exchange(m_callee, id) != id)
        m_diagram->showWorkflow(m_context.projectOfCallee(id), id);
    m_diagram->mark({{module, &Colours::accent}});
    if (module.empty() && !m_modules.empty())
        choose(std::string(m_modules.front()));
}

void ModulePage::choose(const std::string& node)
{
    if (std::ranges::count(m_modules, node) > 0)
        Q_EMIT chosen(node == m_firstStart ? Value() : node);
}

} // namespace sluice
