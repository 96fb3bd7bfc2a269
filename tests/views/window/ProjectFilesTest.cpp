#include "tests/views/window/WindowFixture.h"

#include "model/base/Files.h"
#include "model/format/ProjectFile.h"
#include "views/document/RecentFiles.h"
#include "views/document/Workers.h"
#include "views/window/OpeningBar.h"
#include "views/window/StatusBar.h"
#include "views/window/Windows.h"

#include <QtWidgets>

using namespace sluice;
using testing::answerWith;
using testing::WindowFixture;

class ProjectFilesTest : public QObject {
    Q_OBJECT

    static void describeOnDisk(const QString& path, const std::string& description)
    {
        Project project = loadProject(path);
        project.keys.set("description", description);
        saveProject(project, path);
    }

    static QStringList backupsOf(WindowFixture& app)
    {
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery");
        return folder.path().startsWith(app.path("")) ? folder.entryList({"*.sluice"}) : QStringList{"elsewhere"};
    }

    /// Leaves a backup behind, as a crash does, and starts again.
    static void crashAfterEditing(WindowFixture& app)
    {
        app.describe("unsaved");
        QTRY_COMPARE(backupsOf(app).size(), 1);
        QVERIFY2(Backup::abandoned().empty(), "The backup of a live window is offered");
        app.replaceWindow();
        offerRecovery(app.window());
    }

private Q_SLOTS:
    void nodesWithoutCoordinatesAreLaidOutOnOpening()
    {
        WindowFixture app;
        QCOMPARE(app.document().project().diagramOf("open").shapes.size(), 4U);
        QVERIFY(!app.window().isWindowModified());
    }

    void savingWritesTheFileAndSaysSo()
    {
        WindowFixture app;
        app.describe("mine");
        QVERIFY(app.window().isWindowModified());
        QTest::keyClick(&app.window(), Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(app.path()), app.text());
        QVERIFY(app.labelsIn(app.window().status()).contains("Saved"));
    }

    void aNewProjectAsksWhereToBeSaved()
    {
        WindowFixture app(WindowFixture::Start::Empty);
        app.click("New project");
        QTimer::singleShot(0, [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            dialog->findChild<QLineEdit*>()->setText(app.path("fresh"));
            QMetaObject::invokeMethod(dialog, "accept");
        });
        app.command("Save").trigger();
        QCOMPARE(readFile(app.path("fresh.sluice")), app.text());
        QCOMPARE(recentFiles(), QStringList{app.path("fresh.sluice")});
    }

    void anExampleIsSavedWithTheDataThatItReads()
    {
        WindowFixture app(WindowFixture::Start::Empty);
        writeFile(app.path("warehouse-west.csv"), "mine");
        app.window().files().open(":/examples/warehouse-load.sluice");
        QVERIFY(app.window().files().saveTo(app.path("copy.sluice")));
        QCOMPARE(readFile(app.path("warehouse-east.csv")), readFile(":/examples/warehouse-east.csv"));
        QCOMPARE(readFile(app.path("warehouse-west.csv")), "mine");
    }

    void savingElsewhereNamesTheFilesThatStayBehind()
    {
        WindowFixture app(WindowFixture::Start::Empty);
        app.window().files().open(":/examples/warehouse-load.sluice");
        QVERIFY(app.window().files().saveTo(app.path("copy.sluice")));
        QVERIFY(app.window().files().saveTo(app.path("beside.sluice")));
        QCOMPARE(app.window().notices().textOn("save"), "");
        QVERIFY(QDir().mkpath(app.path("other")));
        QVERIFY(app.window().files().saveTo(app.path("other/copy.sluice")));
        QVERIFY(app.window().notices().textOn("save").contains("lacks: warehouse-"));
        QVERIFY(app.window().files().save());
        QCOMPARE(app.window().notices().textOn("save"), "");
    }

    void aDamagedFileGetsItsPlaceAndCause()
    {
        WindowFixture app(WindowFixture::Start::Empty);
        writeFile(app.path(), "{\"format\": \"sluice/1\",\n \"workflows\": [");
        openInWindow(app.path(), app.window());
        QVERIFY(
            app.window().notices().textOn("open").contains("bank.sluice, line 2, column 15: This is not valid JSON"));
        QVERIFY(!app.window().files().hasProject());
    }

    void aFailedSaveKeepsTheChangesUnsaved()
    {
        WindowFixture app;
        app.describe("mine");
        QVERIFY(!app.window().files().saveTo(app.path("no/such/folder.sluice")));
        QVERIFY(app.window().notices().textOn("save").contains("folder.sluice: It cannot be written"));
        QVERIFY(app.window().isWindowModified());
        QCOMPARE(app.document().path(), app.path());
    }

    void aLargeFileOpensInTheBackgroundAndCanBeGivenUp()
    {
        WindowFixture app(WindowFixture::Start::Empty);
        describeOnDisk(app.path(), std::string(500'000, 'x'));
        FileKeeper& files = app.window().files();
        files.open(app.path());
        QVERIFY(app.part<OpeningBar>().isVisible());
        app.part<OpeningBar>().findChild<QPushButton*>()->click();
        workers()->waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(!files.hasProject() && !app.part<OpeningBar>().isVisible());

        files.open(app.path());
        QVERIFY(!files.hasProject());
        QTRY_VERIFY(files.hasProject());
    }

    void aDroppedFileGetsAWindowOfItsOwnButOnlyOne()
    {
        WindowFixture app;
        QFile::copy(app.path(), app.path("other.sluice"));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(app.path("other.sluice")), QUrl::fromLocalFile(app.path())});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(app.window().windowHandle(), &enter);
        QApplication::sendEvent(app.window().windowHandle(), &drop);
        QCOMPARE(app.windowsOnShow().size(), 2U);
        QCOMPARE(app.document().path(), app.path());
    }

    void closingAsks()
    {
        WindowFixture app;
        app.describe("mine");
        answerWith("Cancel");
        QVERIFY(!app.window().close());
        answerWith("Save");
        QVERIFY(app.window().close());
        QCOMPARE(loadProject(app.path())["description"], "mine");
    }

    void changesThatAreGivenUpLeaveNoBackup()
    {
        WindowFixture app;
        app.describe("mine");
        QTRY_COMPARE(backupsOf(app).size(), 1);
        answerWith("Don’t save");
        QVERIFY(app.window().close());
        QCOMPARE(backupsOf(app), QStringList());
        QCOMPARE(loadProject(app.path())["description"], "");
    }

    void unsavedChangesAreRecoveredAndTheFileIsLeftAlone()
    {
        WindowFixture app;
        const std::string onDisk = readFile(app.path());
        crashAfterEditing(app);
        app.click("Recover");
        QCOMPARE(app.document().project()["description"], "unsaved");
        QCOMPARE(app.document().path(), app.path());
        QVERIFY(app.window().isWindowModified());
        QCOMPARE(readFile(app.path()), onDisk);
        QCOMPARE(backupsOf(app).size(), 1);
        QVERIFY(app.window().files().save());
        QCOMPARE(backupsOf(app), QStringList());
    }

    void recoveryIsOfferedUntilItIsDeclined()
    {
        WindowFixture app;
        crashAfterEditing(app);
        app.replaceWindow();
        offerRecovery(app.window());
        app.click("Discard");
        QCOMPARE(backupsOf(app), QStringList());
    }

    void aFileThatChangesOnDiskIsReloadedAsAnUndoStep()
    {
        WindowFixture app;
        for (const std::string description : {"first", "the second"}) {
            describeOnDisk(app.path(), description);
            QTRY_COMPARE(app.document().project()["description"], description);
            QVERIFY(!app.window().isWindowModified());
        }
        app.document().undoStack().undo();
        QCOMPARE(app.document().project()["description"], "first");
    }

    void withUnsavedChangesNeitherSideIsOverwrittenUnasked()
    {
        WindowFixture app;
        app.describe("mine");
        describeOnDisk(app.path(), "theirs");
        QTRY_VERIFY(app.window().notices().textOn("disk").contains("changed by another program"));
        QCOMPARE(app.document().project()["description"], "mine");
        answerWith("Cancel");
        QVERIFY(!app.window().files().save());
        QCOMPARE(loadProject(app.path())["description"], "theirs");
        app.click("Keep mine");
        QVERIFY(app.window().files().save());
        QCOMPARE(loadProject(app.path())["description"], "mine");
    }

    void aFileThatIsDamagedOrRemovedLeavesTheProjectUnsaved()
    {
        WindowFixture app;
        const std::string good = app.text();
        writeFile(app.path(), "<<<<<<< HEAD");
        QTRY_VERIFY(app.window().notices().textOn("open").contains("not valid JSON"));
        QVERIFY(app.window().isWindowModified());
        QFile::remove(app.path());
        QTRY_VERIFY(app.window().notices().textOn("disk").contains("removed"));
        app.click("Save it again");
        QCOMPARE(readFile(app.path()), good);
    }
};

SLUICE_TEST(ProjectFilesTest)
#include "ProjectFilesTest.moc"
