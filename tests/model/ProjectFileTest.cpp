#include "model/format/ProjectFile.h"

#include "model/base/Files.h"
#include "tests/support/Testing.h"

#include <QDirIterator>
#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>

using namespace sluice;

class ProjectFileTest : public QObject {
    Q_OBJECT

    static std::string withWorkflow(const std::string& body)
    {
        return R"({"format": "sluice/1", "workflows": [{"id": "main", )" + body + "}]}";
    }

    static QString refusal(const std::string& text)
    {
        try {
            parseProject(text);
        } catch (const Error& error) {
            return error.what();
        }
        return "accepted";
    }

private Q_SLOTS:
    void savesCanonically()
    {
        const Project project = parseProject(withWorkflow(R"("active": true, "flows": [{"to": "e", "from": "c"}],
            "nodes": [{"y": 2.5, "x": 1, "mode": "sync", "returns": [], "workflow": "w", "kind": "connector", "id": "c"},
                      {"id": "e", "kind": "end", "event": "none", "name": ""}])"));
        QCOMPARE(projectText(project).c_str(), R"({
  "format": "sluice/1",
  "workflows": [
    {
      "id": "main",
      "nodes": [
        {"id": "c", "kind": "connector", "workflow": "w", "returns": [], "x": 1, "y": 2.5},
        {"id": "e", "kind": "end"}
      ],
      "flows": [
        {"id": "f1", "from": "c", "to": "e"}
      ]
    }
  ]
}
)");
    }

    void keepsWhatItDoesNotKnow()
    {
        const std::string text = R"({"format": "sluice/1", "later": 1234567890123456789012345678.901234,
            "workflows": [{"id": "w", "colour": null, "nodes": [
              {"id": "a", "kind": "warp", "speed": [9], "x": 1, "y": 2},
              {"id": "a", "kind": "task", "set": [{"field": "f", "value": "1", "why": "so"}], "x": 3, "y": 4},
              {"id": "b", "kind": "task", "x": "left", "y": 4}],
              "flows": [{"id": "f", "from": "a", "to": "gone", "style": {"dash": true}, "bends": [[1, 2]]}],
              "notes": [{"id": "n", "text": "Hi", "x": 10, "y": 20, "width": 30, "height": 40}],
              "versions": [{"number": 1, "signed": "yes", "nodes": [], "flows": []}]}]})";
        QCOMPARE(parseJson(projectText(parseProject(text))), parseJson(text));
    }

    void givesFlowsIdsThatAreFree()
    {
        const Project project = parseProject(withWorkflow(R"("nodes": [{"id": "f1", "kind": "task"}],
            "flows": [{"from": "f1", "to": "f1"}, {"id": "f2", "from": "f1", "to": "f1"}])"));
        QCOMPARE(project.workflows[0].flows[0].id, "f3");
    }

    void savingIsStableOnEveryCase()
    {
        int count = 0;
        for (QDirIterator files(testing::sourcePath("tests/cases"), {"*.sluice"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            const std::string once = projectText(loadProject(files.next()));
            QCOMPARE(projectText(parseProject(once)), once);
        }
        QVERIFY(count > 100);
    }

    void refusesWithPlaceAndCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("cut off") << "{\n \"format\": \"sluice/1\",\n \"workflows\": ["
                                 << "line 3, column 15: This is not valid JSON: unexpected end of input";
        QTest::newRow("empty") << "" << "line 1, column 1: This is not valid JSON: unexpected end of input";
        QTest::newRow("later") << R"({"format": "sluice/2", "workflows": 7})"
                               << "line 1, column 12: The format is sluice/2, and this version of Sluice reads only";
        QTest::newRow("foreign") << R"({"name": "x"})" << "line 1, column 1: This is not a Sluice project";
        QTest::newRow("deep") << QString(100'000, u'[') << "line 1, column 201: Lists and objects are nested more than";
        QTest::newRow("key twice") << R"({"a": 1, "a": 2})" << "line 1, column 10: The key \"a\" stands twice.";
        QTest::newRow("no id") << QString::fromStdString(withWorkflow("\"nodes\": [\n {\"kind\": \"task\"}]"))
                               << "line 2, column 2: \"id\" is missing here.";
    }

    void refusesWithPlaceAndCause()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        QCOMPARE(refusal(text.toStdString()).left(message.size()), message);
    }

    void failedSaveLeavesTheOldFileWhole()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.sluice");
        Project project = parseProject(withWorkflow(R"("nodes": [])"));
        saveProject(project, path);
        const std::string before = readFile(path);

        // A limit on file size refuses writes as a full disk does. The text is small enough to fail only on flushing.
        project.keys.set("description", std::string(4000, 'x'));
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{1000, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        QString message;
        try {
            saveProject(project, path);
        } catch (const Error& error) {
            message = error.what();
        }
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);

        QVERIFY2(message.contains("a.sluice: It cannot be written"), qPrintable(message));
        QCOMPARE(readFile(path), before);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"a.sluice"});
    }
};

SLUICE_TEST(ProjectFileTest)
#include "ProjectFileTest.moc"
