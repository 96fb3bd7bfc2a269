#include "views/canvas/CanvasActions.h"

#include "views/canvas/CanvasCommands.h"
#include "views/canvas/CanvasInput.h"
#include "views/canvas/CanvasView.h"
#include "views/canvas/ExportDialogs.h"
#include "views/canvas/NodeIcon.h"
#include "views/canvas/Refactoring.h"
#include "views/theme/Icons.h"

#include <QMenu>

namespace sluice {
namespace {

/// The zoom goes by these steps, and by halving below them.
constexpr std::array zoomSteps{0.25, 0.35, 0.5, 0.67, 0.8, 1.0, 1.25, 1.5, 2.0, 3.0, 4.0};

double zoomStepFrom(double zoom, bool isInward)
{
    if (isInward) {
        const auto* step = std::ranges::upper_bound(zoomSteps, zoom * 1.01);
        return std::min(zoom * 2, step != zoomSteps.end() ? *step : zoom);
    }
    const auto* step = std::ranges::lower_bound(zoomSteps, zoom * 0.99);
    return step != zoomSteps.begin() ? *(step - 1) : zoom / 2;
}

const Node* soleNode(const CanvasView& view)
{
    return view.scene().graph().nodes.find(view.soleSelection());
}

const Flow* soleFlow(const CanvasView& view)
{
    return view.scene().graph().flows.find(view.soleSelection());
}

bool always(const CanvasView& /*view*/)
{
    return true;
}

bool hasContent(const CanvasView& view)
{
    return !view.scene().isEmpty();
}

/// Holds for a view that can be changed, and has at least so many things selected.
auto editing(std::size_t least = 0)
{
    return [least](const CanvasView& view) { return !view.isReadOnly() && view.selection().size() >= least; };
}

auto editingOne(const std::function<bool(const Node&)>& fitsNode, bool takesFlow = false)
{
    return [=](const CanvasView& view) {
        return !view.isReadOnly() &&
               (soleNode(view) != nullptr ? fitsNode(*soleNode(view)) : takesFlow && soleFlow(view) != nullptr);
    };
}

template <typename Method, typename... Arguments>
auto command(Method method, Arguments... arguments)
{
    return [=](CanvasView& view) { (CanvasCommands(view).*method)(arguments...); };
}

QList<QKeySequence> standard(QKeySequence::StandardKey key)
{
    return QKeySequence::keyBindings(key);
}

} // namespace

CanvasActions::CanvasActions(QObject* parent) : QObject(parent)
{
    makeFileActions();
    makeEditActions();
    makeViewActions();
    makeArrangeActions();
    // These work wherever the focus is, since no field or list has a use of its own for their keys.
    for (QAction* action : m_file + m_viewing + QList{tidy})
        action->setShortcutContext(Qt::WindowShortcut);
    refresh();
}

CanvasActions::~CanvasActions() = default;

QAction* CanvasActions::make(const char* name, const QString& text, const QList<QKeySequence>& keys, Test isUsable,
                             Run run)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, [this, run = std::move(run)] {
        if (m_view && run)
            run(*m_view);
    });
    m_tests.emplace_back(action, std::move(isUsable));
    return action;
}

QAction* CanvasActions::separator()
{
    auto* action = new QAction(this);
    action->setSeparator(true);
    return action;
}

void CanvasActions::makeFileActions()
{
    m_file = {make("exportPicture", tr("&Export picture…"), {Qt::CTRL | Qt::Key_E}, hasContent,
                   &ExportDialogs::exportPicture),
              make("print", tr("&Print…"), standard(QKeySequence::Print), hasContent, &ExportDialogs::print)};
}

void CanvasActions::makeEditActions()
{
    using Commands = CanvasCommands;
    addSplitJoin = make("addSplitJoin", tr("Add Split-&Join"), {Qt::Key_J}, editing(),
                        [](CanvasView& view) { view.add(Stencil::blank(Kind::Split)); });
    addSplitJoin->setIcon(nodeIcon(Kind::Split));
    addSplitJoin->setIconText(tr("Split-Join"));
    m_defaultFlow = make(
        "defaultFlow", tr("De&fault flow"), {Qt::Key_D},
        [](const CanvasView& view) {
            const Node* from =
                soleFlow(view) != nullptr ? view.scene().graph().nodes.find(soleFlow(view)->from) : nullptr;
            return !view.isReadOnly() && from != nullptr && describe(from->kind).leavesByConditions;
        },
        command(&Commands::toggleDefaultFlow));
    m_defaultFlow->setCheckable(true);
    const auto anyNode = [](const Node&) { return true; };
    m_edit = {
        make("cut", tr("Cu&t"), standard(QKeySequence::Cut), editing(1), command(&Commands::cut)),
        make(
            "copy", tr("&Copy"), standard(QKeySequence::Copy),
            [](const CanvasView& view) { return !view.selection().empty(); }, command(&Commands::copy)),
        make("copyAsPicture", tr("Copy as p&icture"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, hasContent,
             &ExportDialogs::copyAsPicture),
        make("paste", tr("&Paste"), standard(QKeySequence::Paste), editing(), command(&Commands::paste, std::nullopt)),
        make("duplicate", tr("Dup&licate"), {Qt::CTRL | Qt::Key_D}, editing(1), command(&Commands::duplicate)),
        make("delete", tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, editing(1), command(&Commands::remove)),
        make("selectAll", tr("Select &all"), standard(QKeySequence::SelectAll), hasContent,
             command(&Commands::selectAll)),
        separator(),
        make("add", tr("Add…"), {Qt::Key_A, Qt::Key_Insert}, editing(), command(&Commands::offerToAddApart)),
        // With nothing selected, Tab is left to move the focus on.
        make(
            "append", tr("App&end…"), {Qt::Key_Tab},
            [one = editingOne(anyNode, true)](const CanvasView& view) {
                return one(view) || (!view.isReadOnly() && !hasContent(view));
            },
            command(&Commands::offerToAdd)),
        addSplitJoin,
        make("connect", tr("C&onnect to…"), {Qt::Key_C},
             editingOne([](const Node& node) { return !refuseSource(node); }, true),
             command(&Commands::offerToConnect)),
        make("changeKind", tr("Change &kind…"), {Qt::Key_K}, editingOne(&Commands::canChangeKind),
             command(&Commands::offerOtherKinds)),
        make(
            "rename", tr("Re&name"), {Qt::Key_F2},
            [](const CanvasView& view) { return !view.isReadOnly() && view.selection().size() == 1; },
            [](CanvasView& view) { view.editCaption(view.soleSelection()); }),
        m_defaultFlow,
        make(
            "openCallee", tr("Open called &workflow"), {},
            [](const CanvasView& view) {
                return soleNode(view) != nullptr && !(*soleNode(view))["workflow"].text().empty();
            },
            [](CanvasView& view) { Commands(view).open(view.soleSelection()); }),
    };
}

void CanvasActions::makeViewActions()
{
    zoomIn = make("zoomIn", tr("Zoom &in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, always,
                  [](CanvasView& view) { view.setZoom(zoomStepFrom(view.zoom(), true)); });
    zoomOut = make("zoomOut", tr("Zoom &out"), {Qt::CTRL | Qt::Key_Minus}, always,
                   [](CanvasView& view) { view.setZoom(zoomStepFrom(view.zoom(), false)); });
    actualSize = make("actualSize", tr("&Actual size"), {Qt::CTRL | Qt::Key_0}, always,
                      [](CanvasView& view) { view.setZoom(1); });
    zoomToFit = make("zoomToFit", tr("Zoom to &fit"), {Qt::CTRL | Qt::Key_9}, always, &CanvasView::zoomToFit);
    zoomIn->setIcon(icon("zoom-in", &Colours::muted));
    zoomOut->setIcon(icon("zoom-out", &Colours::muted));
    zoomToFit->setIcon(icon("fullscreen", &Colours::muted));
    showMinimap = make("showMinimap", tr("&Minimap"), {}, always, {});
    snapToGrid = make("snapToGrid", tr("&Snap to grid"), {}, always, {});
    for (QAction* option : {showMinimap, snapToGrid}) {
        option->setCheckable(true);
        option->setChecked(true);
        connect(option, &QAction::toggled, this, &CanvasActions::refresh);
    }
    m_viewing = {zoomIn, zoomOut, actualSize, zoomToFit, separator(), showMinimap, snapToGrid};
}

void CanvasActions::makeArrangeActions()
{
    using Commands = CanvasCommands;
    tidy = make(
        "tidy", tr("&Tidy"), {Qt::CTRL | Qt::Key_L},
        [](const CanvasView& view) { return !view.isReadOnly() && hasContent(view); }, command(&Commands::tidy));
    tidy->setIcon(icon("magic"));
    m_alignMenu = std::make_unique<QMenu>();
    for (const auto& [name, text, side] : {std::tuple("alignLeft", tr("Align &left edges"), Qt::AlignLeft),
                                           std::tuple("alignCentres", tr("Align &centres"), Qt::AlignHCenter),
                                           std::tuple("alignRight", tr("Align &right edges"), Qt::AlignRight),
                                           std::tuple("alignTops", tr("Align &tops"), Qt::AlignTop),
                                           std::tuple("alignMiddles", tr("Align &middles"), Qt::AlignVCenter),
                                           std::tuple("alignBottoms", tr("Align &bottoms"), Qt::AlignBottom)})
        m_alignMenu->addAction(make(name, text, {}, editing(2), command(&Commands::align, side)));
    QAction* align = make("align", tr("&Align"), {}, editing(2), {});
    align->setMenu(m_alignMenu.get());
    m_collapse =
        make("collapse", {}, {Qt::Key_E}, editingOne([](const Node& node) { return node.kind == Kind::Scope; }),
             command(&Commands::toggleCollapsed));
    m_arrange = {
        tidy,
        separator(),
        align,
        make("distributeAcross", tr("Distribute &horizontally"), {}, editing(3),
             command(&Commands::distribute, Qt::Horizontal)),
        make("distributeDown", tr("Distribute &vertically"), {}, editing(3),
             command(&Commands::distribute, Qt::Vertical)),
        make("makeSpace", tr("Make &space"), {Qt::Key_S}, editing(),
             [](CanvasView& view) { view.input().armSpaceTool(); }),
        separator(),
        make(
            "resetBends", tr("&Reset bends"), {},
            [](const CanvasView& view) {
                const Collection<Route>& routes = view.scene().diagram().routes;
                return !view.isReadOnly() &&
                       std::ranges::any_of(view.selection(), [&](const auto& id) { return routes.contains(id); });
            },
            command(&Commands::straighten)),
        m_collapse,
        separator(),
        make("extract", tr("E&xtract to sub-workflow…"), {Qt::CTRL | Qt::Key_G}, editing(1), &Refactoring::extract),
        make("inline", tr("&Inline sub-workflow"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G},
             editingOne([](const Node& node) { return node.kind == Kind::Connector; }), &Refactoring::inlineCallee),
    };
}

void CanvasActions::setView(CanvasView* view)
{
    if (m_view)
        m_view->disconnect(this);
    for (const auto& entry : m_tests) {
        if (m_view)
            m_view->removeAction(entry.first);
        if (view != nullptr)
            view->addAction(entry.first);
    }
    m_view = view;
    if (view != nullptr) {
        connect(view, &CanvasView::selectionChanged, this, &CanvasActions::refresh);
        connect(view, &QObject::destroyed, this, &CanvasActions::refresh, Qt::QueuedConnection);
    }
    refresh();
}

void CanvasActions::refresh()
{
    for (const auto& [action, isUsable] : m_tests)
        action->setEnabled(m_view && isUsable(*m_view));
    const Scene::NodeItem* item = m_view ? m_view->scene().node(m_view->soleSelection()) : nullptr;
    const bool isCollapsed = item != nullptr && item->kind == Kind::Scope && !item->isOpenScope;
    m_collapse->setText(isCollapsed ? tr("&Expand scope") : tr("&Collapse scope"));
    if (!m_view)
        return;
    m_defaultFlow->setChecked(soleFlow(*m_view) != nullptr && (*soleFlow(*m_view))["default"].isTrue());
    m_view->setSnapsToGrid(snapToGrid->isChecked());
    m_view->setMinimapShown(showMinimap->isChecked());
}

} // namespace sluice
