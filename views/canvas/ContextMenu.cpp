#include "views/canvas/ContextMenu.h"

#include "model/base/Text.h"
#include "model/edit/Flows.h"
#include "model/edit/Keys.h"
#include "model/edit/Placing.h"
#include "views/canvas/CanvasCommands.h"
#include "views/canvas/CanvasView.h"
#include "views/widgets/Label.h"

#include <QContextMenuEvent>
#include <QMenu>

namespace sluice {
namespace {

/// Adds those of the view's actions, by name, that can be used now.
void addUsable(QMenu& menu, const CanvasView& view, std::initializer_list<const char*> names)
{
    const QList<QAction*> actions = view.actions();
    for (const char* name : names) {
        const auto found = std::ranges::find(actions, QString(name), &QObject::objectName);
        if (found != actions.end() && (*found)->isEnabled())
            menu.addAction(*found);
    }
    menu.addSeparator();
}

void addPortMenus(QMenu& menu, CanvasView& view, const Flow& flow)
{
    for (const Terminal end : {Terminal::Source, Terminal::Target}) {
        const List all = portsFor(view.scene().graph(), flow, end);
        if (all.empty())
            continue;
        QMenu* submenu =
            menu.addMenu(end == Terminal::Source ? CanvasView::tr("Leaves by") : CanvasView::tr("Enters by"));
        for (const Value& port : all) {
            QAction* action = submenu->addAction(withoutMnemonics(qs(sourceOf(port))), &view, [&view, flow, end, port] {
                view.edit(CanvasView::tr("Change port"), [&](Project& project) {
                    reconnect(project, view.workflow(), flow.id, end, end == Terminal::Source ? flow.from : flow.to,
                              port);
                });
            });
            const Value& current = flow[portKey(end)];
            action->setCheckable(true);
            action->setChecked(current.isNull() && port.isNumber() ? port == all.front() : port == current);
        }
    }
}

void addCanvasEntries(QMenu& menu, CanvasView& view, QPointF point)
{
    const Drop drop{onGrid(point), view.scene().scopeAt(point)};
    const auto addEntry = [&](const QString& text, const Stencil& stencil) {
        menu.addAction(text, &view, [&view, drop, stencil] { CanvasCommands(view).addAt(drop, stencil); });
    };
    menu.addAction(CanvasView::tr("Add here…"), &view, [&view, point] { CanvasCommands(view).offerToAddAt(point); });
    addEntry(CanvasView::tr("Add Split-Join"), Stencil::blank(Kind::Split));
    addEntry(CanvasView::tr("Add note"), Stencil::note());
    addEntry(CanvasView::tr("Add lane"), Stencil::lane());
    menu.addAction(CanvasView::tr("Paste here"), &view, [&view, point] { CanvasCommands(view).paste(point); });
    menu.addSeparator();
}

void addNodeEntries(QMenu& menu, CanvasView& view, const Node& node)
{
    menu.addAction(CanvasView::tr("Add note"), &view,
                   [&view, id = node.id] { CanvasCommands(view).append(id, Stencil::note()); });
    if (!isHalfOfPair(node))
        return;
    menu.addAction(CanvasView::tr("Add a copy of this Split-Join"), &view,
                   [&view, copy = Stencil::copyOf(view.scene().graph(), node)] {
                       view.select({});
                       view.add(copy);
                   });
}

} // namespace

void openContextMenu(CanvasView& view, const QContextMenuEvent& event)
{
    const bool isByKey = event.reason() == QContextMenuEvent::Keyboard;
    std::string id = view.selection().empty() ? "" : view.selection().back();
    QPointF point = view.toDiagram(event.pos());
    if (!isByKey)
        id = view.scene().idAt(point, 6 / view.zoom());
    else if (const QRectF shown = view.scene().bounds(id) & view.visibleArea(); !shown.isNull())
        point = shown.center();
    if (!view.isSelected(id))
        view.select(id.empty() ? Ids() : Ids{id});

    auto* menu = new QMenu(&view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Scene::NodeItem* item = view.scene().node(view.soleSelection());
    if (!view.isReadOnly() && (id.empty() || (item != nullptr && item->isOpenScope)))
        addCanvasEntries(*menu, view, point);
    if (id.empty()) {
        addUsable(*menu, view, {"selectAll", "tidy", "makeSpace", "zoomToFit", "copyAsPicture"});
    } else {
        addUsable(*menu, view,
                  {"openCallee", "rename", "append", "connect", "changeKind", "collapse", "defaultFlow", "resetBends"});
        if (const Flow* flow = view.scene().graph().flows.find(view.soleSelection());
            flow != nullptr && !view.isReadOnly())
            addPortMenus(*menu, view, *flow);
        if (item != nullptr && !item->isOpenScope && !view.isReadOnly())
            addNodeEntries(*menu, view, *view.scene().graph().nodes.find(item->id));
        if (view.selection().size() > 1)
            addUsable(*menu, view, {"tidy", "align", "distributeAcross", "distributeDown"});
        menu->addSeparator();
        if (item != nullptr || view.selection().size() > 1)
            addUsable(*menu, view, {"extract", "inline"});
        addUsable(*menu, view, {"cut", "copy", "duplicate", "delete"});
    }
    Q_EMIT view.contextMenuOpening(menu, id);
    menu->popup(view.mapToGlobal(view.toWidget().map(point).toPoint()));
}

} // namespace sluice
