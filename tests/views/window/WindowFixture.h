#pragma once

#include "tests/support/Testing.h"
#include "views/document/FileKeeper.h"
#include "views/widgets/NoticeBar.h"
#include "views/window/MainWindow.h"

#include <QTemporaryDir>

namespace sluice::testing {

/// A window on show, with settings, backups and a project of its own in a scratch folder.
class WindowFixture {
public:
    enum class Start { Empty, WithBank };

    explicit WindowFixture(Start start = Start::WithBank);
    ~WindowFixture();
    Q_DISABLE_COPY_MOVE(WindowFixture)

    /// Ends the window without closing it, and shows a new one with no project.
    void replaceWindow();
    QString path(const QString& name = "bank.sluice") const { return m_folder.filePath(name); }
    MainWindow& window() { return *m_window; }
    Document& document() { return m_window->document(); }
    std::string text();
    /// Makes an unsaved change.
    void describe(const std::string& description);

    template <typename Widget>
    Widget& part()
    {
        return *m_window->findChild<Widget*>();
    }

    /// The command with this text in the menus.
    QAction& command(const QString& text);
    /// Clicks the button on show that has this text or accessible name.
    void click(const QString& name);
    /// The texts of the labels on show.
    static QStringList labelsIn(const QWidget& widget);
    static std::vector<MainWindow*> windowsOnShow();

private:
    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
};

/// Presses the button with this text in the next dialog that waits for an answer.
void answerWith(const QString& button);

} // namespace sluice::testing
