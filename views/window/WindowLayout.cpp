#include "views/window/WindowLayout.h"

#include "views/window/Dock.h"

#include <QScreen>
#include <QSettings>
#include <QToolBar>

namespace sluice {

WindowLayout::WindowLayout(QMainWindow& window, Dock& folding)
    : m_window(window), m_folding(folding), m_usual(window.saveState())
{
    const QSettings settings;
    if (!window.restoreGeometry(settings.value("window/geometry").toByteArray()))
        window.resize(window.screen()->availableSize().boundedTo({1600, 1000}));
    folding.setFolded(settings.value("window/folded").toBool());
    setDocksShown(false);
    m_putAway = settings.value("window/docks").toByteArray();
}

void WindowLayout::setDocksShown(bool areShown)
{
    if (std::exchange(m_areDocksShown, areShown) == areShown)
        return;
    if (!areShown) {
        m_putAway = m_window.saveState();
        for (QWidget* dock : m_window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly))
            dock->hide();
    } else if (!m_window.restoreState(m_putAway)) {
        reset();
    }
    for (QWidget* bar : m_window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly))
        bar->setVisible(areShown);
}

void WindowLayout::reset()
{
    m_folding.setFolded(false);
    m_window.restoreState(m_usual);
    const int side = m_window.width() < 1280 ? 300 : 336;
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        const Qt::DockWidgetArea area = m_window.dockWidgetArea(dock);
        if (area == Qt::BottomDockWidgetArea)
            m_window.resizeDocks({dock}, {m_window.height() < 800 ? 96 : 112}, Qt::Vertical);
        else
            m_window.resizeDocks({dock}, {area == Qt::LeftDockWidgetArea ? 224 : side}, Qt::Horizontal);
    }
}

void WindowLayout::save() const
{
    QSettings settings;
    settings.setValue("window/geometry", m_window.saveGeometry());
    settings.setValue("window/docks", m_areDocksShown ? m_window.saveState() : m_putAway);
    settings.setValue("window/folded", m_folding.isFolded());
}

} // namespace sluice
