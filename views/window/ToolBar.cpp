#include "views/window/ToolBar.h"

#include "views/canvas/CanvasActions.h"
#include "views/canvas/CanvasView.h"
#include "views/theme/Icons.h"
#include "views/theme/Painting.h"
#include "views/window/MainWindow.h"
#include "views/window/Menus.h"
#include "views/window/WorkflowTabs.h"

#include <QLayout>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace sluice {
namespace {

/// Looks like the field that it opens.
class FindButton : public QToolButton {
public:
    explicit FindButton(QAction* action)
    {
        setDefaultAction(action);
        setCursor(Qt::IBeamCursor);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        setMinimumWidth(140);
    }

    QSize sizeHint() const override { return {280, controlHeight}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Colours& c = colours();
        QPainter painter(this);
        paintBox(painter, rect(), controlRadius, c.field, hasFocus() ? c.accent : underMouse() ? c.edge : c.divider);
        paintIcon(painter, "search", {9, 8, 12, 12}, c.muted);
        const QRect words = rect().adjusted(27, 0, -9, 0);
        const int keys = paintText(painter, words, defaultAction()->shortcut().toString(QKeySequence::NativeText),
                                   uiFont(textSize::hint), c.muted, Qt::AlignRight);
        const QRect room = words.adjusted(0, 0, -keys - 8, 0);
        const QString whole = defaultAction()->iconText().remove(u'…');
        const bool fits = QFontMetrics(uiFont()).horizontalAdvance(whole) <= room.width();
        paintText(painter, room, fits ? whole : ToolBar::tr("Search"), uiFont(), c.muted);
    }
};

QWidget* gap(QSizePolicy::Policy policy, int width = 8)
{
    auto* space = new QWidget;
    space->setMinimumWidth(width);
    space->setSizePolicy(policy, QSizePolicy::Preferred);
    return space;
}

QString percent(double zoom)
{
    return ToolBar::tr("%1%").arg(qRound(zoom * 100));
}

} // namespace

ToolBar::ToolBar(MainWindow& window, const Menus& menus) : QToolBar(tr("Toolbar"), &window)
{
    setObjectName("toolbar");
    setMovable(false);
    setFixedHeight(40);
    addWidget(gap(QSizePolicy::Fixed, 2));
    addActions({menus.undo, menus.redo});
    addSeparator();
    addLabelled(window.canvasActions().addSplitJoin);
    addLabelled(window.canvasActions().tidy);
    addSeparator();
    addZoom(window);
    addWidget(gap(QSizePolicy::Fixed));
    addWidget(m_findField = new FindButton(menus.find));
    addWidget(gap(QSizePolicy::Expanding));
}

QToolButton* ToolBar::addLabelled(QAction* action)
{
    addAction(action);
    auto* button = static_cast<QToolButton*>(widgetForAction(action));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

void ToolBar::addZoom(MainWindow& window)
{
    const CanvasActions& actions = window.canvasActions();
    WorkflowTabs* tabs = &window.tabs();
    m_zoom = new QToolButton;
    m_zoom->setAccessibleName(tr("Zoom"));
    m_zoom->setFixedSize(68, controlHeight);
    m_zoom->setPopupMode(QToolButton::InstantPopup);
    m_zoom->setMenu(new QMenu(m_zoom));
    for (const double zoom : {0.25, 0.5, 0.75, 1.0, 1.5, 2.0})
        m_zoom->menu()->addAction(percent(zoom), tabs, [tabs, zoom] { tabs->currentCanvas()->setZoom(zoom); });
    m_zoom->menu()->addSeparator();
    m_zoom->menu()->addAction(actions.zoomToFit);

    addAction(actions.zoomOut);
    addWidget(m_zoom);
    addActions({actions.zoomIn, actions.zoomToFit});
    connect(tabs, &WorkflowTabs::currentChanged, this, &ToolBar::followZoom);
    followZoom(nullptr);
}

void ToolBar::followZoom(CanvasView* canvas)
{
    const auto show = [this](double zoom) { m_zoom->setText(percent(zoom)); };
    disconnect(m_zoomConnection);
    m_zoom->setEnabled(canvas != nullptr);
    show(canvas != nullptr ? canvas->zoom() : 1);
    if (canvas != nullptr)
        m_zoomConnection = connect(canvas, &CanvasView::zoomChanged, this, show);
}

} // namespace sluice
