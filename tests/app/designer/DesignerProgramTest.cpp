#include "tests/support/Testing.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

using namespace sluice;

class DesignerProgramTest : public QObject {
    Q_OBJECT

    /// Runs it with no display. Gives its status, and what it wrote to its standard error.
    std::pair<int, QString> designer(const QStringList& arguments)
    {
        QProcessEnvironment environment;
        for (const char* name : {"HOME", "XDG_RUNTIME_DIR"})
            environment.insert(name, m_folder.path());
        environment.insert("LANG", "C.UTF-8");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(testing::programPath("sluice-designer"), arguments);
        process.waitForFinished();
        m_output = process.readAllStandardOutput();
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardError()};
    }

    QTemporaryDir m_folder;
    QString m_output;
    QString m_project = testing::sourcePath("tests/cases/connector/sync.sluice");

private Q_SLOTS:
    void exportsWithoutADisplay()
    {
        QCOMPARE(designer({m_project, "--export", "a.png"}).first, 0);
        QVERIFY(QImage(m_folder.filePath("a.png")).width() > 200);
    }

    void helpsWithoutADisplay()
    {
        QCOMPARE(designer({"--help"}).first, 0);
        QVERIFY(m_output.contains("Example: sluice-designer "));
        QCOMPARE(designer({"--generate", "man"}).first, 0);
        QVERIFY(m_output.contains(R"(\-\-export)"));
    }

    void refusesWithTheCause_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no project") << QStringList{"--export", "a.png"} << "needs one project";
        QTest::newRow("no file") << QStringList{"gone.sluice", "--export=a.png"} << "gone.sluice: It cannot be opened";
        QTest::newRow("no workflow") << QStringList{m_project, "--export=a.png", "--workflow=x"} << "no workflow “x”";
        QTest::newRow("no folder") << QStringList{m_project, "--export=x/a.svg"} << "a.svg: It cannot be written";
        QTest::newRow("no option") << QStringList{"--exprt"} << "exprt";
    }

    void refusesWithTheCause()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        const auto [status, complaint] = designer(arguments);
        QCOMPARE(status, 2);
        QVERIFY2(complaint.contains(cause), qPrintable(complaint));
    }
};

SLUICE_TEST(DesignerProgramTest)
#include "DesignerProgramTest.moc"
