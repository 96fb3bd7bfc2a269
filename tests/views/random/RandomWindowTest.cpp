#include "model/base/Files.h"
#include "model/format/ProjectFile.h"
#include "tests/support/Bpmn.h"
#include "tests/views/random/Confinement.h"
#include "tests/views/random/Monkey.h"
#include "tests/views/window/WindowFixture.h"
#include "views/debugger/Debugger.h"

#include <QtWidgets>

using namespace sluice;
using namespace sluice::testing;

/// SLUICE_SEED is the first seed, and SLUICE_SEEDS says how many to try. A seed does the same in each run.
class RandomWindowTest : public QObject {
    Q_OBJECT

    /// Copies a project into the fixture's folder.
    static QString projectFor(int seed, const WindowFixture& f)
    {
        const QStringList sources{
            "resources/examples/open-account.sluice",   "",
            "resources/examples/sub-workflow.sluice",   "tests/views/debugger/shop.sluice",
            "resources/examples/order-routing.sluice",  "resources/examples/warehouse-load.sluice",
            "resources/examples/tiered-approval.sluice"};
        const QString& source = sources[seed % sources.size()];
        QString path = f.path(source.isEmpty() ? "pools.bpmn" : "copy.sluice");
        writeFile(path, source.isEmpty() ? drawnCollaboration() : readFile(sourcePath(source)));
        return path;
    }

private Q_SLOTS:
    void initTestCase()
    {
        // It stays behind, since a confined program cannot remove its own folder.
        const QString scratch = QDir::cleanPath(programPath("../scratch"));
        QVERIFY(QDir().mkpath(scratch));
        if (!confineTo(scratch))
            QSKIP("Random input could start real jobs, and this system cannot rule that out.");
        static const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
                if (!text.startsWith("This plugin does not support"))
                    usual(type, context, text);
            });
        QDir::setCurrent(scratch);
        for (const char* name : {"HOME", "TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"})
            qputenv(name, QFile::encodeName(scratch));
    }

    void neverCrashesAndAlwaysSaves_data()
    {
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariableIntValue("SLUICE_SEED");
        for (int seed = first; seed < first + qEnvironmentVariable("SLUICE_SEEDS", "4").toInt(); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void neverCrashesAndAlwaysSaves()
    {
        QFETCH(int, seed);
        QGuiApplication::clipboard()->clear();
        SteeredTime time;
        WindowFixture f(WindowFixture::Start::Empty);
        const QString path = projectFor(seed, f);
        QRandomGenerator random(seed);
        std::string lastText;
        int edits = 0;
        Monkey(f.window(), time, seed).play(400, [&] {
            if (!f.window().files().hasProject() && !f.window().files().opener().isBusy()) {
                f.window().show();
                f.window().files().open(path);
            }
            if (const List scenarios = f.document().project()["scenarios"].items();
                !f.window().debugger().isActive() && !scenarios.empty() && random.bounded(25) == 0)
                f.window().debugger().openAtMove(scenarios[random.bounded(int(scenarios.size()))], random.bounded(6));
            if (const std::string text = f.text(); text != std::exchange(lastText, text)) {
                ++edits;
                QCOMPARE(projectText(parseProject(text)), text);
            }
        });
        QVERIFY(edits > 2);
        for (const char* name : {"saved.sluice", "saved.bpmn"})
            QVERIFY2(f.window().files().saveTo(f.path(name)), qPrintable(f.window().notices().textOn("save")));
        QCOMPARE(projectText(loadProject(f.path("saved.sluice"))),
                 projectText(withCurrentSource(f.document().project())));
        QVERIFY_THROWS_NO_EXCEPTION(loadProject(f.path("saved.bpmn")));
    }
};

SLUICE_TEST(RandomWindowTest)
#include "RandomWindowTest.moc"
