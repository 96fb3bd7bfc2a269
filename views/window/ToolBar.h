#pragma once

#include <QToolBar>

class QToolButton;

namespace sluice {

class CanvasView;
class MainWindow;
class Menus;

/// The slim bar under the menus. What others add to it stands at its right end.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    ToolBar(MainWindow& window, const Menus& menus);

    /// A button that shows the action's text as well as its icon.
    QToolButton* addLabelled(QAction* action);
    /// Where the finder opens.
    const QWidget& findField() const { return *m_findField; }

private:
    void addZoom(MainWindow& window);
    void followZoom(CanvasView* canvas);

    QToolButton* m_zoom = nullptr;
    QWidget* m_findField = nullptr;
    QMetaObject::Connection m_zoomConnection;
};

} // namespace sluice
