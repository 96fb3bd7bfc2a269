#include "views/window/WorkflowTabs.h"

#include "model/base/Text.h"
#include "views/canvas/CanvasView.h"
#include "views/theme/Icons.h"
#include "views/theme/Style.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Label.h"
#include "views/widgets/Surface.h"
#include "views/window/Breadcrumb.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QStackedWidget>
#include <QTabBar>

namespace sluice {
namespace {

/// The repository opens the rest.
constexpr std::size_t tabsAtFirst = 5;

} // namespace

WorkflowTabs::WorkflowTabs(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_bar(new QTabBar), m_stack(new QStackedWidget),
      m_breadcrumb(new Breadcrumb(this))
{
    setBoxedTabs(m_bar);
    m_bar->setAccessibleName(tr("Open workflows"));
    m_bar->setDrawBase(false);
    m_bar->setExpanding(false);
    m_bar->setMovable(true);
    m_bar->installEventFilter(this);
    QToolButton* add = iconButton("plus-lg", tr("Add a workflow"));

    auto* strip = new Surface(&Colours::window, Surface::Rule::Below);
    strip->setFixedHeight(34);
    auto* row = tight<QHBoxLayout>(strip);
    row->addWidget(m_bar);
    row->addSpacing(3);
    row->addWidget(add);
    row->addStretch();
    auto* column = tight<QVBoxLayout>(this);
    column->addWidget(strip);
    column->addWidget(m_stack, 1);
    m_breadcrumb->move(8, strip->height() + 9);
    m_breadcrumb->raise();
    m_breadcrumb->hide();

    connect(add, &QToolButton::clicked, this, &WorkflowTabs::additionRequested);
    connect(m_bar, &QTabBar::currentChanged, this, &WorkflowTabs::activate);
    connect(m_bar, &QTabBar::tabCloseRequested, this, &WorkflowTabs::close);
    connect(m_bar, &QTabBar::tabMoved, this, [this](int from, int to) {
        Tab moved = std::move(m_open[from]);
        m_open.erase(m_open.begin() + from);
        m_open.insert(m_open.begin() + to, std::move(moved));
    });
    connect(m_breadcrumb, &Breadcrumb::callerChosen, this, [this](int position) {
        const std::vector<std::string> callers = m_open[m_bar->currentIndex()].callers;
        openCalled(callers[position], {callers.begin(), callers.begin() + position});
    });
    connect(&document, &Document::wasReset, this, &WorkflowTabs::restart);
    connect(&document, &Document::changed, this, &WorkflowTabs::followEdit);
    connect(&document, &Document::selectionChanged, this, &WorkflowTabs::followSelection);
}

QString WorkflowTabs::versionName(VersionNumber version)
{
    return version ? tr("Version %1, read-only").arg(*version) : tr("Working copy");
}

CanvasView* WorkflowTabs::currentCanvas() const
{
    return m_open.empty() ? nullptr : m_open[m_bar->currentIndex()].canvas;
}

std::vector<CanvasView*> WorkflowTabs::canvases() const
{
    std::vector<CanvasView*> made;
    for (const Tab& tab : m_open) {
        if (tab.canvas != nullptr)
            made.push_back(tab.canvas);
    }
    return made;
}

CanvasView* WorkflowTabs::open(const std::string& workflow, VersionNumber version)
{
    return openCalled(workflow, {}, version);
}

CanvasView* WorkflowTabs::openCalled(const std::string& workflow, std::vector<std::string> callers,
                                     VersionNumber version)
{
    if (!exists({workflow, version}))
        return nullptr;
    const int position = positionOf(workflow, version);
    if (position == count())
        append(workflow, version);
    m_open[position].callers = std::move(callers);
    activate(position);
    return currentCanvas();
}

void WorkflowTabs::reveal(const std::string& workflow, const std::vector<std::string>& ids, VersionNumber version)
{
    const int position = positionOf(workflow, version);
    CanvasView* canvas = openCalled(workflow, position < count() ? m_open[position].callers : Tab().callers, version);
    if (canvas == nullptr)
        return;
    if (!version)
        m_document.select({workflow, ids});
    if (!ids.empty())
        canvas->centreOn(ids.front());
}

void WorkflowTabs::step(int direction)
{
    if (count() > 0)
        activate((m_bar->currentIndex() + direction + count()) % count());
}

void WorkflowTabs::closeCurrent()
{
    close(m_bar->currentIndex());
}

bool WorkflowTabs::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonRelease) {
        if (const auto* click = static_cast<QMouseEvent*>(event); click->button() == Qt::MiddleButton)
            close(m_bar->tabAt(click->pos()));
    }
    return QWidget::eventFilter(watched, event);
}

bool WorkflowTabs::exists(const Tab& tab) const
{
    const Workflow* workflow = m_document.project().workflows.find(tab.workflow);
    return workflow != nullptr &&
           (!tab.version || std::ranges::count(workflow->versions, *tab.version, &Version::number) > 0);
}

int WorkflowTabs::positionOf(const std::string& workflow, VersionNumber version) const
{
    const auto isIt = [&](const Tab& tab) { return tab.workflow == workflow && tab.version == version; };
    return int(std::ranges::find_if(m_open, isIt) - m_open.begin());
}

void WorkflowTabs::append(const std::string& workflow, VersionNumber version)
{
    const QSignalBlocker quiet(m_bar);
    m_open.push_back({workflow, version});
    m_bar->addTab({});
    Q_EMIT countChanged();
}

void WorkflowTabs::remove(int position)
{
    const QSignalBlocker quiet(m_bar);
    const std::unique_ptr<CanvasView> canvas(m_open[position].canvas);
    m_open.erase(m_open.begin() + position);
    m_bar->removeTab(position);
    Q_EMIT countChanged();
    if (canvas != nullptr && canvas.get() == m_stack->currentWidget())
        Q_EMIT currentChanged(nullptr);
}

void WorkflowTabs::close(int position)
{
    if (position < 0 || count() < 2)
        return;
    remove(position);
    activate(m_bar->currentIndex());
}

void WorkflowTabs::activate(int position)
{
    {
        const QSignalBlocker quiet(m_bar);
        m_bar->setCurrentIndex(position);
    }
    Tab& tab = m_open[position];
    const bool isNew = tab.canvas == nullptr;
    if (isNew)
        tab.canvas = makeCanvas(tab);
    CanvasView* canvas = tab.canvas;
    m_stack->setCurrentWidget(canvas);
    setFocusProxy(canvas);
    if (tab.version || m_document.selection().workflow != tab.workflow)
        m_document.select({tab.workflow});
    relabel();
    if (isNew)
        Q_EMIT canvasCreated(canvas);
    Q_EMIT currentChanged(canvas);
}

CanvasView* WorkflowTabs::makeCanvas(const Tab& tab)
{
    auto* canvas = new CanvasView(m_document, tab.workflow, tab.version);
    m_stack->addWidget(canvas);
    connect(canvas, &CanvasView::calleeRequested, this, [this, canvas](const std::string& callee) {
        std::vector<std::string> callers = m_open[positionOf(canvas->workflow(), canvas->version())].callers;
        callers.push_back(canvas->workflow());
        callers.erase(std::ranges::find(callers, callee), callers.end());
        if (openCalled(callee, std::move(callers)) == nullptr)
            Q_EMIT outsiderRequested(callee);
    });
    return canvas;
}

void WorkflowTabs::restart()
{
    while (count() > 0)
        remove(count() - 1);
    const Collection<Workflow>& workflows = m_document.project().workflows;
    for (std::size_t at = 0; at < std::min(workflows.size(), tabsAtFirst); ++at) {
        if (positionOf(workflows[at].id, {}) == count())
            append(workflows[at].id, {});
    }
    followSelection();
    relabel();
}

void WorkflowTabs::followEdit(const Project& before)
{
    if (before.workflows.isSharedWith(m_document.project().workflows))
        return;
    for (int position = count() - 1; position >= 0; --position) {
        std::erase_if(m_open[position].callers, [this](const std::string& caller) { return !exists({caller}); });
        if (!exists(m_open[position]))
            remove(position);
    }
    followSelection();
    relabel();
}

void WorkflowTabs::followSelection()
{
    const Selection selection = m_document.selection();
    const CanvasView* canvas = currentCanvas();
    const bool isShown = canvas != nullptr && canvas == focusProxy() && canvas->workflow() == selection.workflow &&
                         (!canvas->version() || selection.ids.empty());
    if (!isShown)
        open(selection.workflow);
}

void WorkflowTabs::relabel()
{
    const auto labelOf = [this](const std::string& id) {
        const Workflow* workflow = m_document.project().workflows.find(id);
        return qs(workflow != nullptr ? workflow->label() : id).simplified();
    };
    m_bar->setTabsClosable(count() > 1);
    m_bar->setUsesScrollButtons(count() > 1); // Qt would keep room for them beside a lone tab.
    m_breadcrumb->setVisible(count() > 0);
    for (int position = 0; position < count(); ++position) {
        const Tab& tab = m_open[position];
        const bool isCurrent = position == m_bar->currentIndex();
        const QString name = m_bar->fontMetrics().elidedText(labelOf(tab.workflow), Qt::ElideRight, 200);
        m_bar->setTabText(
            position, withoutMnemonics(tab.version ? tr("%1 · v%2").arg(name, QString::number(*tab.version)) : name));
        m_bar->setTabIcon(position, icon(tab.version ? "clock-history" : "diagram-3",
                                         isCurrent ? &Colours::accent : &Colours::muted));
        if (isCurrent) {
            QStringList callers;
            std::ranges::transform(tab.callers, std::back_inserter(callers), labelOf);
            m_breadcrumb->set(callers, labelOf(tab.workflow), versionName(tab.version));
        }
    }
    m_bar->updateGeometry(); // A tab bar that is not on show leaves this undone.
}

} // namespace sluice
