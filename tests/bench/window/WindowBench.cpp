// Starts the designer's window on a project, and times by the wall clock how long it takes to paint the canvas.

#include "tests/bench/ViewBench.h"
#include "views/canvas/CanvasView.h"
#include "views/document/FileKeeper.h"
#include "views/window/MainWindow.h"
#include "views/window/WorkflowTabs.h"

#include <QElapsedTimer>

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

Map untilFirstPaint(const QString& path, const QElapsedTimer& clock)
{
    FirstPaint paint;
    QCoreApplication::instance()->installEventFilter(&paint);
    MainWindow window;
    QObject::connect(&window.files().opener(), &Opener::failed,
                     [](const QString& why) { qFatal("%s", qPrintable(why)); });
    window.files().open(path, [&] { paint.canvas = window.tabs().currentCanvas(); });
    window.show();
    while (!paint.hasHappened)
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return {{"start_ms", clock.elapsed()}, {"memory_mb", peakMegabytes()}};
}

} // namespace

int main(int count, char** arguments)
{
    QElapsedTimer clock;
    clock.start();
    return runViewBench(count, arguments, [&](const QString& path) { return untilFirstPaint(path, clock); });
}
