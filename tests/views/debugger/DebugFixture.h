#pragma once

#include "tests/views/editors/Driving.h"
#include "tests/views/window/WindowFixture.h"
#include "views/debugger/Debugger.h"

class QAbstractItemView;

namespace sluice {
class CanvasView;
class TokenLayer;
} // namespace sluice

namespace sluice::testing {

/// A window with a project to debug, at full speed, and ways to say in a line what its parts show.
/// The project is shop.sluice or the endless loop.sluice, beside this file, or else one of the examples.
class DebugFixture : public WindowFixture {
public:
    /// With no workflow, it is a new project.
    explicit DebugFixture(const std::string& workflow, const QString& example = {});

    Debugger& debugger() { return window().debugger(); }
    std::uint64_t position() { return debugger().session()->position(); }
    const Value& scenario(const std::string& name) { return entryNamed(document().project()["scenarios"], name); }
    CanvasView& canvas();
    TokenLayer& tokens();
    /// The dialog that is open.
    static QWidget* dialog();

    // Each of these waits until the run has paused.
    void press(const QKeySequence& keys);
    void run(const QString& command);
    void click(const QString& button, const QWidget* within = nullptr);
    void accept(const QString& button);
    void waitForPause();

    /// Clicks a node or flow on the canvas.
    void select(const std::string& id);
    /// Opens the menu of the row with this text in a list or table, and takes the entry that begins so.
    void chooseInMenu(const QString& view, const QString& row, const QString& entry);
    /// The same for the menu that is open.
    void chooseInPopup(const QString& entry);
    void clickRow(const QString& view, const QString& row, int column = 0);
    /// Types over the last cell of that row.
    void typeInRow(const QString& view, const QString& row, const QString& text);
    void showPage(const QString& title);

    /// A line for each row of the list or table with this name, with " | " between the cells.
    QStringList rows(const QString& view);
    /// What the banner says, and what the Inspector does outside its lists; a line for each label or button.
    QString banner();
    QString inspector();
    /// The tokens on the canvas, sorted: "f3:2" is one of R2 on the flow f3, and "a:×40" a crowd at the node a.
    QString dots();

private:
    QPoint pointOfRow(QAbstractItemView* view, const QString& row, int column);
};

} // namespace sluice::testing

#define QVERIFY_HAS(text, part)                                                                                        \
    do {                                                                                                               \
        const QString whole = QString() + (text);                                                                      \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)
