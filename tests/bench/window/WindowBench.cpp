// Starts the designer's window on a project, and prints how long it takes until the canvas has been painted.
// Usage: window-bench PROJECT

#include "tests/bench/PeakMemory.h"
#include "views/canvas/CanvasView.h"
#include "views/document/FileKeeper.h"
#include "views/window/Appearance.h"
#include "views/window/MainWindow.h"
#include "views/window/WorkflowTabs.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QStandardPaths>

#include <cstdio>
#include <ctime>

using namespace sluice;

namespace {

class FirstPaint : public QObject {
public:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Paint && canvas != nullptr)
            hasHappened |= canvas->isAncestorOf(qobject_cast<QWidget*>(watched));
        return false;
    }

    const QWidget* canvas = nullptr;
    bool hasHappened = false;
};

} // namespace

int main(int argc, char** argv)
{
    QElapsedTimer clock;
    clock.start();
    QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    restoreTheme();
    FirstPaint paint;
    application.installEventFilter(&paint);
    MainWindow window;
    QObject::connect(&window.files().opener(), &Opener::failed,
                     [](const QString& why) { qFatal("%s", qPrintable(why)); });
    const qint64 beforeOpening = clock.elapsed();
    window.files().open(QApplication::arguments().value(1), [&] { paint.canvas = window.tabs().currentCanvas(); });
    window.show();
    while (!paint.hasHappened)
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);

    std::printf("{\"startMs\": %lld, \"openMs\": %lld, \"cpuMs\": %ld, \"peakMegabytes\": %d}\n", clock.elapsed(),
                clock.elapsed() - beforeOpening, std::clock() * 1000 / CLOCKS_PER_SEC, peakMegabytes());
}
