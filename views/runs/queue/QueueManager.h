#pragma once

#include <QWidget>

class QStackedLayout;

namespace sluice {

class MainWindow;
class QueuePanel;
class Segments;
class StoredPanel;

/// The page that lists the project's stored processes or, while a run is being debugged, that run's.
class QueueManager : public QWidget {
    Q_OBJECT

public:
    /// Puts itself into the window's bottom dock.
    explicit QueueManager(MainWindow& window);

    StoredPanel& stored() { return *m_stored; }
    void showStored() { showSide(true); }

private:
    void showSide(bool isStored);
    void showCount();

    MainWindow& m_window;
    QueuePanel* m_debugged;
    StoredPanel* m_stored;
    Segments* m_sides;
    QStackedLayout* m_pages;
    int m_count = 0;
};

} // namespace sluice
