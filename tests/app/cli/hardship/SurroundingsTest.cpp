#include "model/format/ProjectFile.h"
#include "tests/support/Hardship.h"
#include "tests/support/Workflows.h"

using namespace sluice;
using namespace sluice::testing;

/// Each command on a machine that does not help.
class SurroundingsTest : public QObject {
    Q_OBJECT

    static std::string library(const std::string& id, const std::string& callee, const List& libraries)
    {
        const std::string work = callee.empty() ? "t:task{'set': [{'field': 'seen', 'value': '`là`'}]}"
                                                : "c:connector{'workflow': '" + callee + "'}";
        const Value more = json("{'scenarios': [{'steps': [{'start': {}, 'expect': {'record': {'seen': 'là'}}}]}]}");
        return projectText(
            projectOf({outline("s:start > " + work + " > e:end", id)}, more.with("libraries", libraries)));
    }

    /// The project calls a library in another folder, which calls one that includes both.
    static void furnish(const Workplace& place)
    {
        place.file("mon flux é.sluice", library("main", "second", {"bibliothèque ß/deux.sluice"}));
        place.file("bibliothèque ß/deux.sluice", library("second", "third", {"../mon flux é.sluice", "трі.sluice"}));
        place.file("bibliothèque ß/трі.sluice",
                   library("third", "", {"deux.sluice", "../bibliothèque ß/трі.sluice", "../mon flux é.sluice"}));
        place.file("entrée 1.csv", "n\n1\n2\n");
        place.file("règles 1.json", R"({"Evaluation": "First Matching", "Rules": []})");
    }

    const QString m_project = "mon flux é.sluice";

private Q_SLOTS:
    void aFileIsWrittenWholeOrNotAtAll_data()
    {
        QTest::addColumn<QStringList>("arguments"); // The last is the file that it writes.
        QTest::newRow("run") << QStringList{"run", m_project, "--input", "entrée 1.csv", "--output", "sortie ü.csv"};
        QTest::newRow("test") << QStringList{"test", m_project, "--junit", "sortie ü.xml"};
        QTest::newRow("convert") << QStringList{"convert", m_project, "sortie ü.bpmn"};
        QTest::newRow("save") << QStringList{"convert", m_project, "sortie ü.sluice"};
    }

    void aFileIsWrittenWholeOrNotAtAll()
    {
        QFETCH(QStringList, arguments);
        const Workplace place;
        furnish(place);
        const QString output = place.file(arguments.back(), "old");
        const QStringList files = place.files();
        for (const Hardship hardship : {Hardship::FullDisk, Hardship::ReadOnlyFolder}) {
            SLUICE_VERIFY_RESULT(place.run(arguments, hardship), 2, output + ": It ");
            QCOMPARE(place.contentOf(output), "old");
            QCOMPARE(place.files(), files);
        }
        SLUICE_VERIFY_RESULT(place.run(arguments), 0, "");
        QVERIFY(place.contentOf(output).size() > 20);
    }

    void printingNeedsOnlyItsOutput_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("printed");
        QTest::newRow("run") << QStringList{"run", m_project, "--input", "entrée 1.csv"} << "2,là,2,completed";
        QTest::newRow("explain") << QStringList{"run", m_project, "--explain", "1"} << "completed";
        QTest::newRow("test") << QStringList{"test", m_project} << "1 passed";
        QTest::newRow("check") << QStringList{"check", m_project, "--json"} << "\"findings\": []";
        QTest::newRow("simulate") << QStringList{"simulate", m_project, "--input", "entrée 1.csv"} << "completed";
        QTest::newRow("rules") << QStringList{"rules", "règles 1.json"} << "First Matching";
    }

    void printingNeedsOnlyItsOutput()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, printed);
        const Workplace place;
        furnish(place);
        for (const Hardship hardship : {Hardship::None, Hardship::FullDisk, Hardship::ReadOnlyFolder})
            SLUICE_VERIFY_RESULT(place.run(arguments, hardship), 0, printed);
        SLUICE_VERIFY_RESULT(place.run(arguments, Hardship::ClosedPipe), 2, "cannot be written: Broken pipe");
        SLUICE_VERIFY_RESULT(place.run(arguments, Hardship::FullOutput), 2, "cannot be written: No space");
    }

    void aWholePathServesToo()
    {
        const Workplace place;
        furnish(place);
        SLUICE_VERIFY_RESULT(place.run({"run", place.path(m_project), "--input", place.path("entrée 1.csv")}), 0, "là");
    }

    void aMissingLibraryIsNamed()
    {
        const Workplace place;
        furnish(place);
        QVERIFY(QFile::remove(place.path("bibliothèque ß/трі.sluice")));
        SLUICE_VERIFY_RESULT(place.run({"check", m_project}), 1, "трі.sluice");
        for (const QString command : {"run", "test", "simulate"})
            SLUICE_VERIFY_RESULT(place.run({command, m_project}), 2, "трі.sluice");
        SLUICE_VERIFY_RESULT(place.run({"convert", "bibliothèque ß/deux.sluice", "copy.sluice"}), 0, "");
        QVERIFY(place.contentOf("copy.sluice").contains("трі.sluice"));
    }

    void librariesThatCallEachOtherForEverMeetTheLimit()
    {
        const Workplace place;
        place.file("a.sluice", library("a", "b", {"b.sluice"}));
        place.file("b.sluice", library("b", "a", {"here/a.sluice"}));
        QVERIFY(QFile::link(".", place.path("here")));
        SLUICE_VERIFY_RESULT(place.run({"run", "a.sluice"}), 1, "DepthLimit");
        QVERIFY(QList({0, 1, 3}).contains(place.run({"check", "a.sluice"}).status));
    }
};

SLUICE_TEST(SurroundingsTest)
#include "SurroundingsTest.moc"
