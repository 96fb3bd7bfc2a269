#include "views/canvas/CanvasCommands.h"

#include "model/base/Error.h"
#include "model/base/Text.h"
#include "model/edit/Arrange.h"
#include "model/edit/Clipboard.h"
#include "model/edit/Flows.h"
#include "model/edit/Keys.h"
#include "model/edit/Pools.h"
#include "model/edit/Remove.h"
#include "model/geometry/Tidy.h"
#include "views/canvas/CanvasInput.h"
#include "views/canvas/CanvasView.h"
#include "views/document/Workers.h"

#include <QClipboard>
#include <QFutureWatcher>
#include <QGuiApplication>
#include <QtConcurrentRun>

namespace sluice {
namespace {

/// Up to this many nodes are laid out in less time than a person notices.
constexpr std::size_t mostTidiedAtOnce = 500;

/// A layout that is being worked out. Deleting it, as closing its view does, stops the work.
class Tidying : public QFutureWatcher<Diagram> {
public:
    static constexpr auto name = "tidying";

    explicit Tidying(CanvasView& view) : QFutureWatcher(&view) { setObjectName(name); }
    ~Tidying() override { m_stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(Tidying)

    std::stop_token stopToken() const { return m_stop.get_token(); }

private:
    std::stop_source m_stop;
};

} // namespace

void CanvasCommands::open(const std::string& id)
{
    const Scene::NodeItem* item = m_view.scene().node(id);
    const Node* node = m_view.scene().graph().nodes.find(id);
    const std::string callee = node != nullptr && node->kind == Kind::Connector ? (*node)["workflow"].text() : "";
    const bool isCollapsed = item != nullptr && item->kind == Kind::Scope && !item->isOpenScope;
    m_view.select({id});
    if (!callee.empty())
        Q_EMIT m_view.calleeRequested(callee);
    else if (isCollapsed)
        toggleCollapsed();
    else
        m_view.editCaption(id);
}

void CanvasCommands::remove()
{
    m_view.edit(tr("Delete"),
                [this](Project& project) { removeElements(project, m_view.workflow(), m_view.selection()); });
}

void CanvasCommands::cut()
{
    copy();
    m_view.edit(tr("Cut"),
                [this](Project& project) { removeElements(project, m_view.workflow(), m_view.selection()); });
}

void CanvasCommands::copy()
{
    const std::string text = copyText(m_view.shownProject(), m_view.workflow(), m_view.selection());
    if (!text.empty())
        QGuiApplication::clipboard()->setText(qs(text));
}

void CanvasCommands::paste(std::optional<QPointF> at)
{
    const QPointF point = at.value_or(m_view.input().pointerPosition().value_or(m_view.visibleArea().center()));
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    try {
        const Ids pasted = m_view.create(tr("Paste"), [&](Project& project) {
            return sluice::paste(project, m_view.workflow(), text, {point, m_view.scene().scopeAt(point)});
        });
        if (!pasted.empty())
            m_view.reveal(pasted.front());
    } catch (const Error& error) {
        m_view.tell(trimmed(text).starts_with('{') ? tr("This cannot be pasted: %1").arg(error.message().translated())
                                                   : tr("The clipboard holds no part of a workflow."));
    }
}

void CanvasCommands::duplicate()
{
    const Ids copies = m_view.create(tr("Duplicate"), [this](Project& project) {
        return sluice::duplicate(project, m_view.workflow(), m_view.selection());
    });
    if (!copies.empty())
        m_view.reveal(copies.front());
}

void CanvasCommands::selectAll()
{
    Ids ids;
    const auto take = [&ids](const auto& things) {
        for (const auto& thing : things)
            ids.push_back(thing.id);
    };
    take(m_view.scene().graph().flows);
    take(m_view.scene().diagram().lanes);
    take(m_view.scene().diagram().notes);
    take(m_view.scene().graph().nodes);
    m_view.select(std::move(ids));
}

void CanvasCommands::align(Qt::AlignmentFlag side)
{
    m_view.edit(tr("Align"),
                [&](Project& project) { sluice::align(project, m_view.workflow(), m_view.selection(), side); });
}

void CanvasCommands::distribute(Qt::Orientation direction)
{
    m_view.edit(tr("Distribute"), [&](Project& project) {
        sluice::distribute(project, m_view.workflow(), m_view.selection(), direction);
    });
}

void CanvasCommands::straighten()
{
    m_view.edit(tr("Reset bends"),
                [this](Project& project) { sluice::straighten(project, m_view.workflow(), m_view.selection()); });
}

void CanvasCommands::toggleCollapsed()
{
    const std::string id = m_view.soleSelection();
    const Scene::NodeItem* item = m_view.scene().node(id);
    const bool collapses = item != nullptr && item->isOpenScope;
    m_view.edit(collapses ? tr("Collapse") : tr("Expand"),
                [&](Project& project) { setCollapsed(project, m_view.workflow(), id, collapses); });
}

void CanvasCommands::toggleDefaultFlow()
{
    if (const Flow* flow = m_view.scene().graph().flows.find(m_view.soleSelection()))
        m_view.edit(tr("Default flow"), [&](Project& project) {
            setFlowKey(project, m_view.workflow(), flow->id, "default",
                       (*flow)["default"].isTrue() ? Value() : Value(true));
        });
}

void CanvasCommands::tidy()
{
    stopTidying();
    const Graph graph = m_view.scene().graph();
    const Diagram diagram = m_view.scene().diagram();
    const Scene::NodeItem* sole = m_view.scene().node(m_view.soleSelection());
    const Ids ids =
        m_view.selection().size() > 1 || (sole != nullptr && sole->isOpenScope) ? m_view.selection() : Ids();
    const auto layOut = [graph, diagram, ids](const std::stop_token& stop) {
        return ids.empty() ? sluice::tidy(graph, diagram, stop) : sluice::tidy(graph, diagram, ids, stop);
    };
    const auto apply = [&view = m_view, isWhole = ids.empty()](const Diagram& tidied) {
        view.edit(tr("Tidy"), [&](Project& project) {
            project.diagrams.put(tidied);
            if (isWhole)
                settlePools(project, view.workflow());
        });
        if (isWhole && !view.visibleArea().contains(view.scene().extent()))
            view.lookAtBeginning();
    };
    if (graph.nodes.size() <= mostTidiedAtOnce) {
        apply(layOut({}));
        return;
    }
    auto* tidying = new Tidying(m_view);
    m_view.tell(tr("Tidying… Press Esc to stop."));
    // After an edit the layout would be that of another diagram.
    QObject::connect(&m_view, &CanvasView::sceneChanged, tidying, [&view = m_view] {
        CanvasCommands(view).stopTidying();
        view.tell(tr("Tidying stopped, since the diagram changed."));
    });
    QObject::connect(tidying, &Tidying::finished, &m_view, [&view = m_view, tidying, apply] {
        view.disconnect(tidying);
        tidying->setObjectName({});
        tidying->deleteLater();
        view.tell({});
        apply(tidying->result());
    });
    tidying->setFuture(QtConcurrent::run(workers(), layOut, tidying->stopToken()));
}

bool CanvasCommands::stopTidying()
{
    return std::unique_ptr<QObject>(m_view.findChild<QObject*>(Tidying::name)) != nullptr;
}

} // namespace sluice
