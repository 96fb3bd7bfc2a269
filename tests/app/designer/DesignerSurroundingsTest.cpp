#include "model/base/Files.h"
#include "model/base/Limits.h"
#include "model/format/ProjectFile.h"
#include "tests/support/Hardship.h"
#include "tests/support/Sketch.h"
#include "tests/views/window/WindowFixture.h"
#include "views/problems/Checker.h"

#include <QStandardPaths>

using namespace sluice;
using namespace sluice::testing;

/// Saving, autosaving and exporting on a machine that does not help.
class DesignerSurroundingsTest : public QObject {
    Q_OBJECT

    static void addHardships()
    {
        QTest::addColumn<Hardship>("hardship");
        QTest::newRow("full disk") << Hardship::FullDisk;
        QTest::newRow("read-only folder") << Hardship::ReadOnlyFolder;
    }

private Q_SLOTS:
    void aFailedSaveLosesNothing_data() { addHardships(); }

    void aFailedSaveLosesNothing()
    {
        QFETCH(Hardship, hardship);
        const Workplace place;
        WindowFixture f;
        for (const QString name : {"mon flux é.sluice", "mon flux é.bpmn"}) {
            QVERIFY(f.window().files().saveTo(place.path(name)));
            const QString before = place.contentOf(name);
            const QStringList files = place.files();
            f.describe(name.toStdString());
            endure(hardship, place.path({}), [&] { f.command("Save").trigger(); });
            QVERIFY(f.window().notices().textOn("save").contains(name + ": It cannot be written"));
            QVERIFY(!f.document().undoStack().isClean());
            QCOMPARE(place.contentOf(name), before);
            QCOMPARE(place.files(), files);

            f.command("Save").trigger();
            QCOMPARE(f.window().notices().textOn("save"), "");
            QCOMPARE(loadProject(place.path(name))["description"].text(), name.toStdString());
        }
    }

    void aFailedAutosaveIsToldAndKeepsTheEarlierCopy_data() { addHardships(); }

    void aFailedAutosaveIsToldAndKeepsTheEarlierCopy()
    {
        QFETCH(Hardship, hardship);
        WindowFixture f;
        const QDir backups(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery");
        const auto kept = [&] {
            const QFileInfoList files = QDir(backups.path()).entryInfoList({"*.sluice"});
            return files.empty() ? Value() : loadProject(files.front().filePath())["description"];
        };
        const auto isTold = [&] { return f.window().notices().textOn("autosave").contains("No copy is being kept"); };
        f.describe("first");
        QTRY_COMPARE_WITH_TIMEOUT(kept(), Value("first"), 60'000);
        f.describe("second");
        bool wasTold = false;
        endure(hardship, backups.path(), [&] { wasTold = QTest::qWaitFor(isTold, 60'000); });
        QVERIFY(wasTold);
        QCOMPARE(kept(), Value("first"));
        // With no further edit.
        QTRY_COMPARE_WITH_TIMEOUT(kept(), Value("second"), 60'000);
        QTRY_VERIFY(!isTold());
    }

    void aPictureIsWrittenWholeOrNotAtAll_data() { addHardships(); }

    void aPictureIsWrittenWholeOrNotAtAll()
    {
        QFETCH(Hardship, hardship);
        const Workplace place;
        const QString project = place.file("mon flux é.sluice", projectText(chainSketch()));
        for (const QString name : {"image ü.png", "image ü.svg", "image ü.pdf"}) {
            const QStringList arguments{place.path(project), "--export", place.file(name, "old")};
            SLUICE_VERIFY_RESULT(place.run(arguments, hardship, "sluice-designer"), 2, name + ": It cannot be written");
            QCOMPARE(place.contentOf(name), "old");
            SLUICE_VERIFY_RESULT(place.run(arguments, Hardship::None, "sluice-designer"), 0, "");
            QVERIFY(QFileInfo(place.path(name)).size() > 1000);
        }
    }

    void aMissingLibraryIsAFindingAndACircleIsNone()
    {
        const Workplace place;
        Project project = chainSketch();
        project.keys.set("libraries", List{"à.sluice", "b b.sluice", "gone é.sluice"});
        place.file("b b.sluice", projectText(project));
        WindowFixture f(WindowFixture::Start::Empty);
        f.window().files().open(place.path(place.file("à.sluice", projectText(project))));
        const auto& checker = f.window().checker();
        QTRY_VERIFY_WITH_TIMEOUT(!checker.findings().empty(), 60'000);
        for (const Finding& finding : checker.findings())
            QVERIFY2(finding.message.translated().contains("gone é.sluice"), finding.message.english().c_str());
        QVERIFY(f.window().files().save());
        QCOMPARE(loadProject(place.path("à.sluice"))["libraries"], project["libraries"]);
    }

    void aFilePastALimitIsRefused()
    {
        const Workplace place;
        QFile::resize(place.path(place.file("huge.sluice", "")), limits::fileBytes + 1);
        place.file("deep.sluice", std::string(1'000'000, '['));
        place.file("entity.bpmn", "<!DOCTYPE a [<!ENTITY b 'b'>]><a>&b;</a>");
        WindowFixture f(WindowFixture::Start::Empty);
        for (const auto& [name, cause] :
             {std::pair{"huge.sluice", "256 MB"}, {"deep.sluice", "200 deep"}, {"entity.bpmn", "an entity"}}) {
            f.window().files().open(place.path(name));
            QTRY_VERIFY_WITH_TIMEOUT(f.window().notices().textOn("open").contains(cause), 60'000);
            SLUICE_VERIFY_RESULT(place.run({name, "--export", "a.png"}, Hardship::LittleMemory, "sluice-designer"), 2,
                                 cause);
        }
    }
};

SLUICE_TEST(DesignerSurroundingsTest)
#include "DesignerSurroundingsTest.moc"
