#include "views/canvas/CanvasCommands.h"

#include "model/base/Text.h"
#include "model/edit/Add.h"
#include "model/edit/ChangeKind.h"
#include "model/edit/Defaults.h"
#include "model/edit/Flows.h"
#include "model/edit/Keys.h"
#include "model/edit/Placing.h"
#include "views/canvas/Accessibility.h"
#include "views/canvas/CanvasView.h"
#include "views/canvas/NodeIcon.h"
#include "views/canvas/StencilTypes.h"

#include <QMessageBox>
#include <QPushButton>

// The commands that add, connect and change kind, and the lists that they offer.

namespace sluice {
namespace {

QString titleOf(const Stencil& stencil)
{
    if (stencil.form != Stencil::Form::Node)
        return figureTypeOf(stencil.form, stencil.keys).title;
    return stencil.kind == Kind::Split ? CanvasCommands::tr("Split-Join") : describe(stencil.kind).title.translated();
}

/// The most wanted first.
std::vector<Stencil> blankStencils(bool isFirstNode)
{
    std::vector<Stencil> all;
    for (const Kind kind :
         {isFirstNode ? Kind::Start : Kind::Task, Kind::Manual, Kind::Exclusive, Kind::Split, Kind::End})
        all.push_back(Stencil::blank(kind));
    for (const KindDescription& kind : kinds()) {
        if (std::ranges::count(all, Stencil::blank(kind.kind)) == 0)
            all.push_back(Stencil::blank(kind.kind));
    }
    std::ranges::transform(figureTypes(), std::back_inserter(all), &StencilType::stencil);
    return all;
}

/// Asks first if that would lose something.
void changeKindWithConsent(CanvasView& view, const std::string& id, Kind kind)
{
    const auto change = [&view, id, kind] {
        view.edit(CanvasCommands::tr("Change kind"),
                  [&](Project& project) { changeKind(project, view.workflow(), id, kind); });
    };
    const Node* node = view.scene().graph().nodes.find(id);
    QStringList losses;
    for (const Message& loss : node != nullptr ? lostWithKind(view.scene().graph(), *node) : std::vector<Message>())
        losses << "• " + loss.translated();
    if (losses.empty())
        return change();
    auto* box = new QMessageBox(QMessageBox::NoIcon, CanvasCommands::tr("Change kind"), {}, QMessageBox::Cancel, &view);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(CanvasCommands::tr("Only an expression gateway can hold these parts of “%1”:\n\n%2")
                     .arg(qs(node->label()), losses.join('\n')));
    QObject::connect(box->addButton(CanvasCommands::tr("Delete them and change"), QMessageBox::DestructiveRole),
                     &QPushButton::clicked, &view, change);
    box->setDefaultButton(QMessageBox::Cancel);
    box->open();
}

} // namespace

void CanvasCommands::add(const Stencil& stencil)
{
    const std::string source = m_view.soleSelection();
    if (!source.empty() && !refuseAppending(m_view.scene().graph(), source, stencil))
        append(source, stencil);
    else
        addAt(freeDrop(stencil, {}), stencil);
}

Drop CanvasCommands::freeDrop(const Stencil& stencil, const std::string& scope) const
{
    const QRectF room = scope.empty() ? m_view.visibleArea() : m_view.scene().bounds(scope);
    const QSizeF size = usualSize(stencil.kind);
    const double indent = scope.empty() ? room.width() / 6 : metrics::scopePadding + size.width() / 2;
    const QRectF wanted = centredAt(onGrid(QPointF(room.left() + indent, room.center().y())), size);
    Project project = m_view.shownProject();
    return {freePlace(Draft(project, m_view.workflow()), wanted, scope).center(), scope};
}

void CanvasCommands::addAt(const Drop& drop, const Stencil& stencil)
{
    if (const Refusal refusal = refuseAdding(m_view.scene().graph(), stencil, drop))
        m_view.tell(refusal->translated(), drop.at);
    welcome(stencil, m_view.create(tr("Add %1").arg(titleOf(stencil)), [&](Project& project) {
        return sluice::add(project, m_view.workflow(), stencil, drop);
    }));
}

void CanvasCommands::append(const std::string& source, const Stencil& stencil, std::optional<QPointF> at,
                            const Value& port)
{
    welcome(stencil, m_view.create(tr("Add %1").arg(titleOf(stencil)), [&](Project& project) {
        return sluice::append(project, m_view.workflow(), source, stencil, at, port);
    }));
}

void CanvasCommands::welcome(const Stencil& stencil, const Ids& added)
{
    if (stencil.keys["kind"].text() == "pool" && !m_view.isReadOnly()) {
        if (!m_view.visibleArea().contains(m_view.scene().extent()))
            m_view.lookAtBeginning();
        if (added.empty())
            m_view.tell(tr("The new pool is a workflow of its own. Click in it to draw there."));
    }
    if (added.empty())
        return;
    const std::string& id = added.front();
    m_view.select({id});
    m_view.reveal(id);
    const Node* node = m_view.scene().graph().nodes.find(id);
    if (node == nullptr || (describe(node->kind).isActivity() && (*node)["name"].text().empty()))
        m_view.editCaption(id);
}

std::vector<Picker::Choice> CanvasCommands::stencilChoices(const std::function<Refusal(const Stencil&)>& refuse,
                                                           const std::function<void(const Stencil&)>& take) const
{
    std::vector<Picker::Choice> choices;
    const auto consider = [&](const Stencil& stencil, const QString& text, const QString& purpose = {}) {
        if (!refuse(stencil))
            choices.push_back({stencilIcon(stencil), text, [take, stencil] { take(stencil); }, purpose});
    };
    for (const Stencil& stencil : blankStencils(m_view.scene().nodes().empty())) {
        // The palette's word for a kind need not be a part of its title.
        const KindDescription& kind = describe(stencil.kind);
        consider(stencil, titleOf(stencil),
                 stencil.form == Stencil::Form::Node ? kind.label.translated() + u' ' + kind.help.translated()
                                                     : QString());
    }
    for (const Workflow& callee : m_view.document().project().workflows) {
        if (callee.id != m_view.workflow())
            consider(Stencil::calling(callee), tr("Call %1").arg(qs(callee.label())));
    }
    for (const StencilType& event : eventTypes())
        consider(event.stencil, event.title);
    return choices;
}

void CanvasCommands::offer(const QString& prompt, std::vector<Picker::Choice> choices, std::optional<QPointF> at)
{
    if (m_view.isReadOnly() || choices.empty())
        return;
    m_view.reveal(m_view.soleSelection());
    const QRectF beside = m_view.scene().bounds(m_view.soleSelection()) & m_view.visibleArea();
    const QPointF point =
        at.value_or(beside.isNull() ? m_view.visibleArea().center() : beside.topRight() + QPointF(16, 0));
    Picker::offer(m_view, m_view.toWidget().map(point).toPoint(), prompt, std::move(choices));
}

void CanvasCommands::offerToAdd()
{
    const std::string source = m_view.soleSelection();
    const Graph& graph = m_view.scene().graph();
    if (graph.nodes.contains(source) || graph.flows.contains(source))
        offerToAppend(source);
    else
        offerToAddApart();
}

void CanvasCommands::offerToAddApart()
{
    const Scene::NodeItem* selected = m_view.scene().node(m_view.soleSelection());
    const std::string scope = selected != nullptr && selected->isOpenScope ? selected->id : "";
    offer(tr("Add"),
          stencilChoices([&](const Stencil& stencil) { return refuseAdding(m_view.scene().graph(), stencil, {}); },
                         [self = *this, scope](const Stencil& stencil) mutable {
                             self.addAt(self.freeDrop(stencil, scope), stencil);
                         }));
}

void CanvasCommands::offerToAddAt(QPointF point)
{
    const Drop drop{onGrid(point), m_view.scene().scopeAt(point)};
    offer(tr("Add"),
          stencilChoices([&](const Stencil& stencil) { return refuseAdding(m_view.scene().graph(), stencil, drop); },
                         [self = *this, drop](const Stencil& stencil) mutable { self.addAt(drop, stencil); }),
          point);
}

void CanvasCommands::offerToAppend(const std::string& source, std::optional<QPointF> at, const Value& port)
{
    offer(
        m_view.scene().graph().flows.contains(source) ? tr("Insert") : tr("Append"),
        stencilChoices([&](const Stencil& stencil) { return refuseAppending(m_view.scene().graph(), source, stencil); },
                       [self = *this, source, at, port](const Stencil& stencil) mutable {
                           self.append(source, stencil, at, port);
                       }),
        at);
}

void CanvasCommands::offerToConnect()
{
    const Scene& scene = m_view.scene();
    const Flow* flow = scene.graph().flows.find(m_view.soleSelection());
    const Node* source = scene.graph().nodes.find(flow != nullptr ? flow->from : m_view.soleSelection());
    if (source == nullptr)
        return;
    const auto lead = [&view = m_view, from = source->id,
                       moved = flow != nullptr ? flow->id : ""](const std::string& to) {
        if (const Refusal refusal = refuseFlow(view.scene().graph(), from, to, moved))
            view.tell(refusal->translated(), view.scene().bounds(from).center());
        else if (moved.empty())
            view.edit(tr("Connect"), [&](Project& project) { connectNodes(project, view.workflow(), from, to); });
        else
            view.edit(tr("Reconnect"),
                      [&](Project& project) { reconnect(project, view.workflow(), moved, Terminal::Target, to); });
    };
    std::vector<const Scene::NodeItem*> targets;
    for (const Scene::NodeItem& item : scene.nodes()) {
        if (item.id != source->id && !refuseEnds(scene.graph(), *source, *scene.graph().nodes.find(item.id)))
            targets.push_back(&item);
    }
    std::ranges::stable_sort(targets, {}, [from = scene.bounds(source->id).center()](const Scene::NodeItem* item) {
        return (item->drawing.bounds.center() - from).manhattanLength();
    });
    std::vector<Picker::Choice> choices;
    choices.reserve(targets.size());
    for (const Scene::NodeItem* item : targets)
        choices.push_back({nodeIcon(item->kind), spokenName(scene, item->id), [lead, to = item->id] { lead(to); }});
    if (flow == nullptr)
        std::ranges::move(messageChoices(source->id), std::back_inserter(choices));
    if (choices.empty())
        m_view.tell(refuseSource(*source).value_or(Message::tr("There is no node that it can lead to.")).translated());
    offer(tr("Connect to"), std::move(choices));
}

std::vector<Picker::Choice> CanvasCommands::messageChoices(const std::string& source) const
{
    std::vector<Picker::Choice> choices;
    const Endpoint from{m_view.workflow(), source};
    for (const auto& [workflow, partner] : m_view.scene().surroundings().partners()) {
        const QString pool = qs(m_view.shownProject().workflows.find(workflow)->label());
        for (const Scene::NodeItem& item : partner->nodes()) {
            const Endpoint to{workflow, item.id};
            const auto send = [&view = m_view, from, to] {
                view.edit(tr("Connect"), [&](Project& project) { addLink(project, from, to); });
            };
            if (!refuseLink(m_view.shownProject(), from, to))
                choices.push_back(
                    {nodeIcon(item.kind), tr("Message to %1 in %2").arg(spokenName(*partner, item.id), pool), send});
        }
    }
    return choices;
}

bool CanvasCommands::canChangeKind(const Node& node)
{
    return !isHalfOfPair(node) && node.kind != Kind::Scope && node.kind != Kind::Table;
}

void CanvasCommands::offerOtherKinds()
{
    const Node* node = m_view.scene().graph().nodes.find(m_view.soleSelection());
    if (node == nullptr)
        return;
    std::vector<Picker::Choice> choices;
    const auto consider = [&](Kind kind, const QString& text, const CanvasView::Change& change) {
        choices.push_back({nodeIcon(kind), text, [&view = m_view, change] { view.edit(tr("Change kind"), change); }});
    };
    const std::string workflow = m_view.workflow();
    const std::string id = node->id;
    if (const Key* event = findKey(describe(node->kind).keys, "event")) {
        for (const Key::Choice& choice : event->choices) {
            if (choice.value != (*node)["event"].text())
                consider(
                    node->kind, tr("%1: %2").arg(describe(node->kind).label.translated(), choice.label.translated()),
                    [workflow, id, value = choice.value](Project& project) { setEvent(project, workflow, id, value); });
        }
    }
    for (const Kind kind : alternativeKinds(m_view.scene().graph(), *node))
        choices.push_back({nodeIcon(kind), describe(kind).title.translated(),
                           [&view = m_view, id, kind] { changeKindWithConsent(view, id, kind); }});
    offer(tr("Change to"), std::move(choices));
}

} // namespace sluice
