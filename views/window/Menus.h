#pragma once

#include <QMenuBar>

namespace sluice {

class MainWindow;

/// A window's menu bar, and the commands that are the window's own. The finder offers whatever is in it.
class Menus : public QMenuBar {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

    /// Adds a menu, such as Debug, in front of Help. It is shown only while a project is open.
    QMenu* addProjectMenu(const QString& title);

    QMenu* file = nullptr;
    QMenu* edit = nullptr;
    QMenu* view = nullptr;
    QMenu* panels = nullptr;
    QMenu* arrange = nullptr;
    QMenu* help = nullptr;
    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* find = nullptr;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fillFile();
    void fillRecent(QMenu* menu);
    void fillEdit();
    void fillView();
    void fillThemes(QMenu* menu);
    void fillHelp();
    /// Enables it only while a project is open.
    QAction* forProject(QAction* action);

    MainWindow& m_window;
};

} // namespace sluice
