#pragma once

#include <QMainWindow>

namespace sluice {

class Dock;

/// Remembers a window's size and the arrangement of its docks, and puts the docks away while there is no project.
class WindowLayout {
public:
    /// The arrangement that the window has now is the one that `reset` goes back to.
    WindowLayout(QMainWindow& window, Dock& folding);

    void setDocksShown(bool areShown);
    void reset();
    void save() const;

private:
    QMainWindow& m_window;
    Dock& m_folding;
    QByteArray m_usual;
    QByteArray m_putAway;
    bool m_areDocksShown = true;
};

} // namespace sluice
