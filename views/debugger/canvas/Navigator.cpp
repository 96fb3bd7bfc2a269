#include "views/debugger/canvas/Navigator.h"

#include "model/base/Text.h"
#include "views/canvas/CanvasView.h"
#include "views/debugger/Wording.h"
#include "views/debugger/canvas/BreakpointLayer.h"
#include "views/debugger/canvas/TokenLayer.h"
#include "views/window/Breadcrumb.h"
#include "views/window/WorkflowTabs.h"

#include <QEvent>
#include <QFileInfo>
#include <QScopedValueRollback>

namespace sluice {
namespace {

std::optional<std::int64_t> versionOf(const Unit& unit)
{
    return unit.version != nullptr ? std::optional(unit.version->number()) : std::nullopt;
}

std::function<UnitIndex(const Program&)> unitFinder(std::size_t member, const std::string& workflow,
                                                    std::optional<std::int64_t> version)
{
    return [=](const Program& program) {
        const auto found = std::ranges::find_if(program.units, [&](const Unit& unit) {
            return unit.member == member && unit.workflow->id == workflow && versionOf(unit) == version;
        });
        return found != program.units.end() ? UnitIndex(found - program.units.begin()) : none;
    };
}

UnitIndex unitShownBy(const CanvasView* view)
{
    return view != nullptr ? view->findChild<TokenLayer*>()->unit() : none;
}

} // namespace

struct Navigator::LibraryView {
    ~LibraryView() { delete view; }

    Document document;
    QPointer<CanvasView> view;
};

Navigator::Navigator(Debugger& debugger, WorkflowTabs& tabs, QObject* parent)
    : QObject(parent), m_debugger(debugger), m_tabs(tabs)
{
    connect(&tabs, &WorkflowTabs::canvasCreated, this,
            [this](CanvasView* view) { adopt(view, unitFinder(0, view->workflow(), view->version())); });
    connect(&tabs, &WorkflowTabs::currentChanged, this, [this] {
        closeLibrary();
        Q_EMIT selectionChanged();
    });
    connect(&debugger, &Debugger::activeChanged, this, &Navigator::closeLibrary);
    connect(&debugger, &Debugger::activeChanged, this, &Navigator::keepInView);
    connect(&debugger, &Debugger::arrived, this, &Navigator::showFocus);
    connect(&debugger, &Debugger::pointed, this, [this](NodeIndex node) {
        show(node, none);
        if (canvas() != nullptr)
            canvas()->select({m_debugger.session()->program()->nodes[node].source->id});
    });
}

Navigator::~Navigator() = default;

CanvasView* Navigator::canvas() const
{
    return m_library != nullptr && m_library->view != nullptr ? m_library->view.data() : m_tabs.currentCanvas();
}

NodeIndex Navigator::selectedNode() const
{
    const UnitIndex unit = m_debugger.session() != nullptr ? unitShownBy(canvas()) : none;
    return unit != none ? m_debugger.session()->program()->units[unit].findNode(canvas()->soleSelection()) : none;
}

void Navigator::adopt(CanvasView* view, const std::function<UnitIndex(const Program&)>& unitOf)
{
    new BreakpointLayer(m_debugger.probes(), *view);
    new TokenLayer(m_debugger, *view, unitOf);
    connect(view, &CanvasView::clicked, this, &Navigator::inspectSelection);
    // The view says so after each edit too, which is no new question.
    connect(view, &CanvasView::selectionChanged, this, [this, view, last = Ids()]() mutable {
        if (view != canvas() || std::exchange(last, view->selection()) == view->selection())
            return;
        inspectSelection();
        Q_EMIT selectionChanged();
    });
    Q_EMIT canvasAdopted(view);
}

void Navigator::inspectSelection()
{
    const Session* session = m_debugger.session();
    if (session == nullptr || m_debugger.isRunning() || m_isOpening)
        return;
    const NodeIndex node = selectedNode();
    if (const Focus there = focusAtNode(session->engine(), node, m_debugger.focus()); there != m_debugger.focus())
        m_debugger.setFocus(there);
    m_debugger.inspect(node);
}

void Navigator::keepInView(bool isStarting)
{
    CanvasView* view = canvas();
    if (!isStarting || view == nullptr)
        return;
    const auto showsAll = [view] { return view->visibleArea().contains(view->scene().extent()); };
    QTimer::singleShot(0, view, [this, view, showsAll, showedAll = showsAll()] {
        if (showedAll && !showsAll())
            view->zoomToFit();
        else if (view == canvas() && !m_debugger.isRunning())
            showFocus();
    });
}

void Navigator::showFocus()
{
    const Session* session = m_debugger.session();
    if (session == nullptr)
        return;
    const TokenId token = m_debugger.focus().token;
    const NodeIndex last = session->position() > 0 ? session->moves()[session->position() - 1].node : none;
    if (token != none)
        show(session->engine().state.tokens[token].node, token);
    else
        show(last != none ? last : session->program()->units[session->names().mainUnit()].start, none);
}

void Navigator::show(NodeIndex node, TokenId token)
{
    if (m_tabs.currentCanvas() == nullptr)
        return;
    const Engine& engine = m_debugger.session()->engine();
    const CompiledNode& shown = engine.program.nodes[node];
    const Unit& unit = engine.program.units[shown.unit];
    if (unitShownBy(canvas()) != shown.unit && unit.member > 0) {
        showLibrary(engine.program, unit);
    } else if (unitShownBy(canvas()) != shown.unit) {
        constexpr std::size_t mostCallers = 4;
        const std::vector<TokenId> stack = token != none ? callStackOf(engine.state, token) : std::vector<TokenId>();
        std::vector<std::string> callers;
        for (std::size_t i = std::min(stack.size(), mostCallers + 1); i-- > 1;) {
            if (const Unit& caller = engine.program.units[engine.nodeOf(stack[i]).unit]; caller.member == 0)
                callers.push_back(caller.workflow->id);
        }
        closeLibrary();
        // Opening a tab clears the selection, and that is no question to the Inspector.
        const QScopedValueRollback guard(m_isOpening, true);
        m_tabs.openCalled(unit.workflow->id, callers, versionOf(unit));
    }
    if (canvas() != nullptr)
        canvas()->reveal(shown.source->id);
}

void Navigator::showLibrary(const Program& program, const Unit& unit)
{
    const Workspace::Member& member = program.workspace.members()[unit.member];
    const std::string& id = unit.workflow->id;
    // A view of a version cannot be edited, so a working copy is shown as one.
    Project project = member.project;
    const std::int64_t number = versionOf(unit).value_or(-1);
    if (unit.version == nullptr)
        project.workflows.change(id, [&](Workflow& workflow) {
            workflow.versions = {{static_cast<const Graph&>(workflow),
                                  {{"number", number}, {"profiles", member.project["profiles"]}},
                                  member.project.diagramOf(id)}};
        });
    closeLibrary();
    m_library = std::make_unique<LibraryView>();
    m_library->document.reset(project, member.path);
    CanvasView* under = m_tabs.currentCanvas();
    auto* view = new CanvasView(m_library->document, id, number, &m_tabs);
    m_library->view = view;
    view->setGeometry({under->mapTo(&m_tabs, QPoint()), under->size()});
    under->installEventFilter(this);
    auto* breadcrumb = new Breadcrumb(view);
    breadcrumb->set({qs(m_debugger.document().project().workflows.find(under->workflow())->label())}, unitName(unit),
                    tr("In %1, read-only").arg(QFileInfo(member.path).fileName()));
    breadcrumb->move(8, 9);
    connect(breadcrumb, &Breadcrumb::callerChosen, this, &Navigator::closeLibrary, Qt::QueuedConnection);
    view->show();
    adopt(view, unitFinder(unit.member, id, versionOf(unit)));
    Q_EMIT selectionChanged();
}

void Navigator::closeLibrary()
{
    if (m_library == nullptr)
        return;
    // One of its own events may have led here.
    if (m_library->view != nullptr)
        m_library->view->hide();
    QTimer::singleShot(0, this, [closed = std::shared_ptr(std::move(m_library))] {});
    Q_EMIT selectionChanged();
}

bool Navigator::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize && m_library != nullptr && m_library->view != nullptr)
        m_library->view->resize(static_cast<QWidget*>(watched)->size());
    return false;
}

} // namespace sluice
