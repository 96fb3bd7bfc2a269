#include "views/runs/queue/QueueManager.h"

#include "views/debugger/panels/QueuePanel.h"
#include "views/runs/queue/StoredPanel.h"
#include "views/widgets/Segments.h"
#include "views/window/Dock.h"
#include "views/window/MainWindow.h"

#include <QBoxLayout>
#include <QStackedLayout>

namespace sluice {

QueueManager::QueueManager(MainWindow& window)
    : m_window(window), m_debugged(new QueuePanel(window.debugger())), m_stored(new StoredPanel(window)),
      m_sides(new Segments({tr("This run"), tr("Stored")})), m_pages(new QStackedLayout(this))
{
    m_pages->addWidget(m_debugged);
    m_pages->addWidget(m_stored);
    window.bottomDock().addPage(this, tr("Queue manager"));
    connect(&m_sides->buttons(), &QButtonGroup::idClicked, this, [this](int side) { showSide(side == 1); });
    connect(&window.debugger(), &Debugger::activeChanged, this, [this](bool isActive) { showSide(!isActive); });
    connect(&window.debugger(), &Debugger::changed, this, &QueueManager::showCount);
    connect(m_stored, &StoredPanel::counted, this, &QueueManager::showCount);
    showSide(true);
}

void QueueManager::showSide(bool isStored)
{
    m_pages->setCurrentIndex(isStored ? 1 : 0);
    m_sides->buttons().button(m_pages->currentIndex())->setChecked(true);
    m_stored->tools().removeWidget(m_sides);
    m_debugged->tools().removeWidget(m_sides);
    (isStored ? m_stored->tools() : m_debugged->tools()).insertWidget(0, m_sides);
    m_sides->setVisible(m_window.debugger().isActive());
    showCount();
}

void QueueManager::showCount()
{
    const Session* session = m_window.debugger().session();
    const int count = m_pages->currentWidget() == m_stored ? int(m_stored->openCount())
                      : session != nullptr                 ? int(session->engine().state.incidents.size())
                                                           : 0;
    if (std::exchange(m_count, count) != count)
        m_window.bottomDock().setCount(this, count);
}

} // namespace sluice
