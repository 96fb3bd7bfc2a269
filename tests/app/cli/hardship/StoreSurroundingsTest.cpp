#include "tests/support/Hardship.h"

using namespace sluice;
using namespace sluice::testing;

/// Runs and the queue, with a store that cannot be written.
class StoreSurroundingsTest : public QObject, Workplace {
    Q_OBJECT

    Result stored(const QStringList& arguments, Hardship hardship = Hardship::None) const
    {
        return run(arguments + QStringList{"--store", "dépôt 1.db"}, hardship);
    }

    QString numbers(int count) const
    {
        std::string text = "n\n";
        for (int n = 1; n <= count; ++n)
            text += std::to_string(n) + '\n';
        return file("entrée 1.csv", text);
    }

    qsizetype waitingCount() const { return stored({"queue", "list", "--json"}).out.count("\"id\""); }

    static void addUnwritables()
    {
        QTest::addColumn<Hardship>("hardship");
        QTest::newRow("full disk") << Hardship::FullDisk;
        QTest::newRow("read-only folder") << Hardship::ReadOnlyFolder;
    }

private Q_SLOTS:
    void init() { useNewFolder(); }

    void noJobRunsThatCannotBeNoted_data() { addUnwritables(); }

    void noJobRunsThatCannotBeNoted()
    {
        QFETCH(Hardship, hardship);
        QVERIFY(QDir(path({})).mkdir("open") && QFile::setPermissions(path("open"), QFile::Permissions(0x7777)));
        const QStringList arguments{"run", project("s:start > c:" + script("touch open/done") + " > e:end")};
        SLUICE_VERIFY_RESULT(stored(arguments, hardship), 2, "dépôt 1.db");
        QVERIFY(!QFile::exists(path("open/done")));
        SLUICE_VERIFY_RESULT(stored(arguments), 0, "completed");
        QVERIFY(QFile::exists(path("open/done")));
    }

    void aProcessThatCannotBeKeptIsNotCalledWaiting_data() { addUnwritables(); }

    void aProcessThatCannotBeKeptIsNotCalledWaiting()
    {
        QFETCH(Hardship, hardship);
        const Result result = stored({"run", project("s:start > w:manual > e:end")}, hardship);
        SLUICE_VERIFY_RESULT(result, 2, "dépôt 1.db");
        QCOMPARE(result.out, "");
    }

    void anActionThatCannotBeKeptChangesNothing_data() { addUnwritables(); }

    void anActionThatCannotBeKeptChangesNothing()
    {
        QFETCH(Hardship, hardship);
        QCOMPARE(stored({"run", project("s:start > w:manual > e:end"), "--input", numbers(2)}).status, 3);
        for (const QString action : {"complete", "cancel"})
            SLUICE_VERIFY_RESULT(stored({"queue", action, "1"}, hardship), 2, "dépôt 1.db");
        QCOMPARE(waitingCount(), 2);
        SLUICE_VERIFY_RESULT(stored({"queue", "complete", "1"}), 0, "completed");
    }

    void aRunThatFillsTheDiskIsResumedOnceThereIsRoom()
    {
        const QString flow = project("s:start > c:" + script("echo $1 >> log", {"n"}) + " > w:manual > e:end");
        const QStringList arguments{"run", flow, "--input", numbers(150), "--output", "sortie ü.csv"};
        SLUICE_VERIFY_RESULT(stored(arguments, Hardship::FillingDisk), 2, "dépôt 1.db");
        QVERIFY(!files().contains("sortie ü.csv"));
        stored(arguments);
        QCOMPARE(contentOf("sortie ü.csv").count('\n'), 151);
        QCOMPARE(waitingCount(), 150);
        QStringList jobs = contentOf("log").split('\n');
        QCOMPARE(jobs.removeDuplicates(), 0);
    }

    void aClosedPipeLosesAndDoublesNoProcess()
    {
        const QString cause = "cannot be written: Broken pipe";
        const QStringList arguments{"run", project("s:start > w:manual > e:end"), "--input", numbers(3)};
        SLUICE_VERIFY_RESULT(stored(arguments, Hardship::ClosedPipe), 2, cause);
        QCOMPARE(waitingCount(), 0); // So the run can be repeated.
        QCOMPARE(stored(arguments).status, 3);
        QCOMPARE(waitingCount(), 3);
        for (const QStringList& action : {QStringList{"list"}, {"show", "1"}, {"complete", "1"}})
            SLUICE_VERIFY_RESULT(stored(QStringList{"queue"} + action, Hardship::ClosedPipe), 2, cause);
        SLUICE_VERIFY_RESULT(stored({"queue", "show", "1"}), 0, "completed");
    }

    void aStoredProcessOutlivesItsLibrary()
    {
        QVERIFY(QFile::rename(path(project("s:start > w:manual > e:end")), path("commun é.sluice")));
        file("commun é.sluice", contentOf("commun é.sluice").replace("\"main\"", "\"sub\"").toStdString());
        project("s:start > c:connector{'workflow': 'sub'} > e:end", "{'libraries': ['commun é.sluice', 'p.sluice']}");
        QCOMPARE(stored({"run", "p.sluice"}).status, 3);
        QVERIFY(QFile::remove(path("commun é.sluice")));
        SLUICE_VERIFY_RESULT(stored({"queue", "complete", "1"}), 0, "completed");
    }
};

SLUICE_TEST(StoreSurroundingsTest)
#include "StoreSurroundingsTest.moc"
