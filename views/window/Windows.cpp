#include "views/window/Windows.h"

#include "model/base/Files.h"
#include "model/base/Text.h"
#include "views/document/FileKeeper.h"
#include "views/widgets/NoticeBar.h"
#include "views/window/MainWindow.h"
#include "views/window/WorkflowTabs.h"

#include <QApplication>
#include <QFileDialog>
#include <QScreen>

namespace sluice {
namespace {

MainWindow* windowShowing(const QString& path)
{
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        auto* window = qobject_cast<MainWindow*>(widget);
        if (window != nullptr && window->isVisible() && isSameFile(window->document().path(), path))
            return window;
    }
    return nullptr;
}

void showWorkflow(MainWindow& window, const std::string& workflow)
{
    if (!workflow.empty() && window.tabs().open(workflow) == nullptr) {
        window.notices().post("open", {Notice::Severity::Warning,
                                       MainWindow::tr("This project has no workflow “%1”.").arg(qs(workflow))});
    }
}

} // namespace

MainWindow& newWindow()
{
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    return *window;
}

MainWindow& windowBeside(const MainWindow& other)
{
    MainWindow& window = newWindow();
    window.resize(other.size());
    const QRect beside = other.frameGeometry().translated(32, 32);
    window.move(other.screen()->availableGeometry().contains(beside) ? beside.topLeft() : other.pos());
    window.show();
    return window;
}

MainWindow& vacantWindow(MainWindow& preferred)
{
    return preferred.files().isVacant() ? preferred : windowBeside(preferred);
}

void openInWindow(const QString& path, MainWindow& preferred, const std::string& workflow)
{
    if (MainWindow* window = windowShowing(path)) {
        window->raise();
        window->activateWindow();
        showWorkflow(*window, workflow);
    } else {
        MainWindow& vacant = vacantWindow(preferred);
        vacant.files().open(path, [&vacant, workflow] { showWorkflow(vacant, workflow); });
    }
}

void askAndOpen(MainWindow& window)
{
    const QStringList paths = QFileDialog::getOpenFileNames(&window, MainWindow::tr("Open a project"),
                                                            window.files().folder(), FileKeeper::fileFilter());
    for (const QString& path : paths)
        openInWindow(path, window);
}

void offerRecovery(MainWindow& window)
{
    for (const std::shared_ptr<Backup>& backup : Backup::abandoned()) {
        const auto recover = [&window, backup] {
            MainWindow* holder = windowShowing(backup->origin());
            (holder != nullptr ? *holder : vacantWindow(window)).files().recover(backup);
        };
        const QString text =
            MainWindow::tr("Sluice ended with unsaved changes to “%1”. A copy was kept on %2.")
                .arg(FileKeeper::titleOf(backup->origin()), QLocale().toString(backup->time(), QLocale::ShortFormat));
        window.notices().post(backup->path(), {Notice::Severity::Information,
                                               text,
                                               {{MainWindow::tr("Recover"), recover},
                                                {MainWindow::tr("Discard"), [backup] { backup->discard(); }}}});
    }
}

} // namespace sluice
