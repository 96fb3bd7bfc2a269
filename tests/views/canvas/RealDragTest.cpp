#include "tests/support/Sketch.h"
#include "tests/support/Testing.h"
#include "views/canvas/CanvasView.h"
#include "views/palette/Palette.h"

#include <QGuiApplication>
#include <QHBoxLayout>
#include <QListView>
#include <QProcess>
#include <QScopeGuard>

using namespace sluice;
using namespace sluice::testing;

/// Offscreen, Qt does not drag at all. So this test starts an X server, and runs itself again there.
class RealDragTest : public QObject {
    Q_OBJECT

    static constexpr auto marker = "SLUICE_TEST_HAS_OWN_DISPLAY";

    static void runOnOwnDisplay()
    {
        QProcess server;
        server.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"});
        const auto stopServer = qScopeGuard([&] {
            server.terminate();
            server.waitForFinished();
        });
        QVERIFY2(server.waitForReadyRead(), "Xvfb did not start");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("DISPLAY", ":" + server.readLine().trimmed());
        environment.insert("QT_QPA_PLATFORM", "xcb");
        environment.insert("QT_SCALE_FACTOR", "1");
        environment.insert(marker, "1");
        QProcess test;
        test.setProcessEnvironment(environment);
        test.setProcessChannelMode(QProcess::MergedChannels);
        test.start(QCoreApplication::applicationFilePath(), {staticMetaObject.className()});
        QVERIFY(test.waitForFinished(120'000));
        QVERIFY2(test.exitStatus() == QProcess::NormalExit && test.exitCode() == 0, test.readAll().constData());
    }

    static QStringList dragArguments(QPoint from, QPoint to)
    {
        QStringList arguments;
        for (const QPoint point : {from, from + QPoint(20, 5), from + QPoint(50, 10), to - QPoint(10, 10), to, to}) {
            arguments << "mousemove" << QString::number(point.x()) << QString::number(point.y()) << "sleep" << "0.15";
            if (point == from)
                arguments << "mousedown" << "1";
        }
        return arguments << "mouseup" << "1";
    }

private Q_SLOTS:
    void dragFromThePaletteInsertsOnAFlow()
    {
        if (!qEnvironmentVariableIsSet(marker)) {
            runOnOwnDisplay();
            return;
        }
        Theme::instance().install();
        Document document;
        document.reset(chainSketch());
        QWidget window;
        auto* palette = new Palette(document);
        auto* canvas = new CanvasView(document, "main");
        auto* layout = new QHBoxLayout(&window);
        layout->addWidget(palette);
        layout->addWidget(canvas, 1);
        window.setGeometry(0, 0, 1200, 760);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));

        const auto* list = palette->findChild<QListView*>();
        const QModelIndex entry = list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, "Manual").value(0);
        QProcess hand;
        hand.start("xdotool", dragArguments(list->viewport()->mapToGlobal(list->visualRect(entry).center()),
                                            canvas->mapToGlobal(canvas->toWidget().map(QPoint(300, 0)))));
        QTRY_COMPARE_WITH_TIMEOUT(wiringOf(document.project()), "a>manual1 b>e manual1>b s>a", 20'000);
        hand.waitForFinished();
        QCOMPARE(document.undoStack().count(), 1);
    }
};

SLUICE_TEST(RealDragTest)
#include "RealDragTest.moc"
