#include "views/properties/PanelHeader.h"

#include "model/base/Text.h"
#include "model/usage/Glossary.h"
#include "views/canvas/NodeIcon.h"
#include "views/canvas/StencilTypes.h"
#include "views/theme/Icons.h"
#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"

#include <QPainter>

namespace sluice {
namespace {

constexpr int plateSide = 32;

} // namespace

PanelHeader::PanelHeader(QWidget* parent)
    : QWidget(parent), m_title(heading({}, textSize::title)),
      m_kind(new Label({}, &Colours::muted, uiFont(textSize::hint))),
      m_helpButton(iconButton("question-circle", tr("What is this?"))), m_help(hint())
{
    QHBoxLayout* line = row();
    line->addSpacing(plateSide + 10);
    line->addLayout(column({m_title, m_kind}, 1), 1);
    line->addWidget(m_helpButton);
    setLayout(column({boxed(line), m_help}));
    layout()->setContentsMargins(panelPadding, 0, panelPadding - 6, 0);
    m_helpButton->setCheckable(true);
    m_help->hide();
    connect(m_helpButton, &QToolButton::toggled, m_help, &QWidget::setVisible);
}

void PanelHeader::showSubject(const Subject& subject)
{
    using Form = Subject::Form;
    const auto picture = [](const char* name) { return icon(name, &Colours::accent); };
    const Workflow* workflow = subject.workflow();
    if (workflow == nullptr)
        return present(picture("diagram-3"), tr("No workflow"), {}, tr("Add a workflow to begin."));
    const auto within = [&](const QString& kind) {
        return tr("%1 in %2").arg(kind, parentDetails(*workflow, subject.node()));
    };
    if (const Node* node = subject.node()) {
        const KindDescription& kind = describe(node->kind);
        const std::string name = labelOf(*node);
        const bool isUnnamed = name == node->id && (*node)["name"].text().empty();
        // Findings and traces call an unnamed node by its id.
        present(nodeIcon(node->kind), isUnnamed ? kind.title.translated() : qs(name),
                within(isUnnamed ? qs(name) : kind.title.translated()), kind.help.translated());
    } else if (const Flow* flow = subject.flow()) {
        present(picture("arrow-right"),
                tr("%1 → %2").arg(qs(labelOf(*workflow, flow->from)), qs(labelOf(*workflow, flow->to))),
                within(tr("Flow")), tr("Carries tokens from one node to the next."));
    } else if (subject.ids().size() > 1) {
        const auto size = int(subject.ids().size());
        const QString count = subject.form() == Form::Nodes   ? tr("%n nodes", nullptr, size)
                              : subject.form() == Form::Flows ? tr("%n flows", nullptr, size)
                                                              : tr("%n selected", nullptr, size);
        present(picture("collection"), count, tr("What they share"), tr("A change here applies to all of them."));
    } else if (subject.form() == Form::Notes || subject.form() == Form::Lanes) {
        NameSet differing;
        const StencilType type = figureTypeOf(subject.form() == Form::Notes ? Stencil::Form::Note : Stencil::Form::Lane,
                                              subject.values(differing));
        present(icon(type.icon, &Colours::accent), type.title, within(type.title), type.help);
    } else {
        present(picture("diagram-3"), qs(workflow->label()), tr("Workflow"),
                tr("Select a node or a flow to see its properties."));
    }
}

void PanelHeader::present(const QIcon& picture, const QString& title, const QString& kind, const QString& help)
{
    m_picture = picture;
    m_title->setText(title);
    m_kind->setText(kind);
    m_kind->setToolTip(plainToolTip(kind));
    m_help->setText(help);
    update();
}

void PanelHeader::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRect plate(panelPadding, 1, plateSide, plateSide);
    paintBox(painter, plate, cardRadius, colours().selection);
    m_picture.paint(&painter, plate.adjusted(7, 7, -7, -7), Qt::AlignCenter, QIcon::Selected);
}

QString parentDetails(const Workflow& workflow, const Node* node)
{
    QStringList names;
    std::set<const Node*> seen{node};
    while (node != nullptr && (node = workflow.nodes.find(node->parent())) != nullptr && seen.insert(node).second)
        names.prepend(qs(node->label()));
    names.prepend(qs(workflow.label()));
    return names.join(" › ");
}

} // namespace sluice
