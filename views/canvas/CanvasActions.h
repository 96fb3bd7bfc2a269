#pragma once

#include <QAction>
#include <QPointer>

#include <functional>
#include <memory>

namespace sluice {

class CanvasView;

/// The canvas's commands, for a window's menus and toolbar. They act on one view at a time, and are enabled when they
/// can. Their keys work while a canvas has the focus.
class CanvasActions : public QObject {
    Q_OBJECT

public:
    explicit CanvasActions(QObject* parent = nullptr);
    ~CanvasActions() override;

    /// The view of the current tab, or null.
    void setView(CanvasView* view);

    // In menu order. A separator is an action too, so each can go to `QMenu::addActions`.
    QList<QAction*> fileActions() const { return m_file; } ///< Export, print.
    QList<QAction*> editActions() const
    {
        return m_edit;
    } ///< Cut, copy, paste, duplicate, delete, select all, rename, append…
    QList<QAction*> viewActions() const { return m_viewing; }    ///< Zoom, minimap, snap to grid.
    QList<QAction*> arrangeActions() const { return m_arrange; } ///< Tidy, align, distribute, make space, collapse.

    QAction* addSplitJoin = nullptr;
    QAction* tidy = nullptr;
    QAction* zoomIn = nullptr;
    QAction* zoomOut = nullptr;
    QAction* zoomToFit = nullptr;
    QAction* actualSize = nullptr;
    QAction* snapToGrid = nullptr;  ///< Checkable.
    QAction* showMinimap = nullptr; ///< Checkable.

private:
    using Test = std::function<bool(const CanvasView&)>;
    using Run = std::function<void(CanvasView&)>;

    /// `name` is the action's object name, by which the context menu finds it.
    QAction* make(const char* name, const QString& text, const QList<QKeySequence>& keys, Test isUsable, Run run);
    QAction* separator();
    void makeFileActions();
    void makeEditActions();
    void makeViewActions();
    void makeArrangeActions();
    void refresh();

    QPointer<CanvasView> m_view;
    std::vector<std::pair<QAction*, Test>> m_tests;
    QList<QAction*> m_file;
    QList<QAction*> m_edit;
    QList<QAction*> m_viewing;
    QList<QAction*> m_arrange;
    QAction* m_defaultFlow = nullptr;
    QAction* m_collapse = nullptr;
    std::unique_ptr<QMenu> m_alignMenu;
};

} // namespace sluice
