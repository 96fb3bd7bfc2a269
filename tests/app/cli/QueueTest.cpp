#include "engine/queue/Queue.h"
#include "engine/scenario/Scenario.h"
#include "engine/sql/Sqlite.h"
#include "model/base/Files.h"
#include "model/format/ProjectFile.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Workflows.h"

using namespace sluice;
using testing::json;

class QueueTest : public QObject, testing::CommandLine {
    Q_OBJECT

    Result run(const QString& project, const std::string& input) const
    {
        return sluice({"run", project, "--input", file("in.csv", input), "--store", "s.db"});
    }
    Result queue(const QStringList& arguments) const
    {
        return sluice(QStringList{"queue"} + arguments + QStringList{"--store", "s.db"});
    }

    /// "1:2 waiting w", for each process.
    QStringList listed(const QStringList& options = {}) const
    {
        QStringList lines;
        const Value processes = parseJson(queue(QStringList{"list", "--json"} + options).out.toStdString());
        for (const Value& process : processes.items()) {
            std::string text = process["id"].text() + " " + process["status"].text();
            for (const Value& entry : process["entries"].items())
                text += " " + entry["node"].text();
            lines += QString::fromStdString(text);
        }
        return lines;
    }
    Value shown(const QString& id) const { return parseJson(queue({"show", id, "--json"}).out.toStdString()); }

private Q_SLOTS:
    void init() { useNewFolder(); }

    void anExportIsTheOutputAsItWouldNowBe_data()
    {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("output");
        for (const char* input : {"in.csv", "in.jsonl"}) {
            for (const char* output : {"out.csv", "out.tsv", "out.json", "out.jsonl"})
                QTest::addRow("%s to %s", input, output) << input << output;
        }
    }

    void anExportIsTheOutputAsItWouldNowBe()
    {
        QFETCH(QString, input);
        QFETCH(QString, output);
        file("in.csv", "n;note;price\n1;=1+1;1,50\n2;\"a\n;b\";02\n3; Total ;3;4\n4;'x;\n5;-a;2,0\n");
        file("in.jsonl", R"({"n": 1, "note": "=1+1"}
            {"n": 2, "note": "a\n,b", "more": [1.50]}
            {"n": 3, "note": x
            {"n": 4, "more": {}}
            {"n": 5, "note": "007"})");
        const auto runThrough = [&](const std::string& task, const QString& store) {
            const QString path = project("s:start > g:exclusive > w:" + task +
                                         " {'when': 'n % 2 == 0'} > e:end; g > e {'default': true}");
            sluice({"run", path, "--input", input, "--output", output, "--store", store});
            return contentOf(output);
        };
        const QString finished = runThrough("task{'set': [{'field': 'r', 'value': '7'}]}", "other.db");
        const QString waiting = runThrough("manual{'form': ['r']}", "s.db");
        QCOMPARE(queue({"export"}).out, waiting);
        QCOMPARE(queue({"complete", "2", "--with", R"({"r": 7})"}).status, 0);
        QCOMPARE(queue({"export", "--output", output}).status, 1);
        QCOMPARE(contentOf(output).count("waiting"), 1);
        QCOMPARE(queue({"complete", "4", "--with", R"({"r": 7})"}).status, 0);
        QCOMPARE(queue({"export"}).out, finished);
    }

    void anExportTakesNoRowsFromAFileThatHasChanged()
    {
        const QString path =
            project("s:start > g:exclusive > w:manual {'when': 'n == 2'}; g > e:end {'default': true}");
        sluice({"run", path, "--input", file("in.csv", "n\n1\n2\n"), "--output", "out.csv", "--store", "s.db"});
        QVERIFY(queue({"export", "--output", "new.json"}).err.contains("same kind"));
        file("out.csv", "another run's");
        QCOMPARE(queue({"export", "--output", "out.csv"}).status, 2);
        QCOMPARE(contentOf("out.csv"), "another run's");
        QVERIFY(queue({"export", "--output", "new.json"}).err.contains("only the records that the run stored"));
        QCOMPARE(parseJson(contentOf("new.json").toStdString()),
                 json("[{'n': 2, '_process': 2, '_status': 'waiting', '_end': null, '_error': null}]"));
    }

    void pruningGivesTheRoomBack()
    {
        QCOMPARE(run(project("s:start > w:manual"), "text\n" + std::string(2'000'000, 'x') + "\n").status, 3);
        QCOMPARE(queue({"cancel", "1"}).status, 0);
        QVERIFY(QFileInfo(path("s.db")).size() > 2'000'000);
        QCOMPARE(queue({"prune"}).status, 0);
        QVERIFY(QFileInfo(path("s.db")).size() < 1'000'000);
    }

    void aRunThatLeavesNothingMakesNoStore()
    {
        QCOMPARE(run(project("s:start > e:end"), "n\n1\n").status, 0);
        QCOMPARE(files(), QStringList({"in.csv", "p.sluice"}));
        QCOMPARE(queue({"list"}).status, 0);
        QCOMPARE(queue({"complete", "1"}).status, 2);
        QCOMPARE(files(), QStringList({"in.csv", "p.sluice"}));
    }

    void withNoStoreNamedItIsTheUsersOwn()
    {
        const QString path = project("s:start > w:manual > e:end");
        QCOMPARE(sluice({"run", path}).status, 3);
        QCOMPARE(sluice({"queue", "complete", "1", "--project", path}).status, 0);
        QCOMPARE(files(), QStringList{"p.sluice"});
    }

    void aProcessEndsOnTheVersionThatItBeganOn()
    {
        const std::string before = "s:start > w:manual{'form': ['ok']} > t:task{'set': [{'field': 'r', 'value': 'n * ";
        QCOMPARE(run(project(before + "2'}]} > e:end"), "n\n5\n6\n").status, 3);
        project(before + "100'}]}");
        QCOMPARE(listed(), QStringList({"1:1 waiting w", "1:2 waiting w"}));
        QCOMPARE(
            queue({"complete", "2", "--with", R"({"ok": true})"}).out,
            R"({"n": 6, "r": 12, "ok": true, "_run": 1, "_process": 2, "_status": "completed", "_end": "e", "_error": null})"
            "\n");
        QCOMPARE(listed(), QStringList{"1:1 waiting w"});
    }

    void anAnswerThatBreaksTheRulesChangesNothing()
    {
        run(project("s:start > w:manual{'form': ['ok'], 'exclude': 'author', 'access': ['office']} > e:end"),
            "author\nann\n");
        const auto refusal = [&](const QString& with, const QString& by, const QString& groups) {
            const Result result = queue({"complete", "1", "--with", with, "--by", by, "--groups", groups});
            return result.status == 2 ? result.err : QString();
        };
        QVERIFY(refusal("{}", "bob", "office").contains("lacks 'ok'"));
        QVERIFY(refusal(R"({"ok": 1})", "ann", "office").contains("'ann' may not"));
        QVERIFY(refusal(R"({"ok": 1})", "bob", "sales").contains("open only to"));
        QCOMPARE(shown("1")["history"].items().size(), 1U);
        QCOMPARE(refusal(R"({"ok": 1})", "bob", "sales,office"), "");
        QVERIFY(shown("1")["history"].items().back()["by"].text().starts_with("bob ("));
    }

    void whatIsAmbiguousIsAskedFor()
    {
        const QString path = project("s:start > a:manual > g:exclusive > x:end; g > y:end; s > b:manual");
        run(path, "n\n1\n");
        run(path, "n\n1\n");
        QVERIFY(queue({"complete", "1"}).err.contains("as in 1:1 or 2:1"));
        QVERIFY(queue({"complete", "2:1"}).err.contains("Name one of: a, b."));
        QCOMPARE(queue({"complete", "2:1", "--node", "a"}).status, 0);
        QVERIFY(queue({"complete", "2:1", "--node", "g"}).err.contains("Choose from: x, y."));
        QVERIFY(queue({"complete", "1", "--run", "2", "--node", "g", "--to", "y"}).out.contains(R"("_end": "y")"));
    }

    void incidentsAreMendedOneByOneOrByTheirCode()
    {
        QCOMPARE(
            run(project("s:start > t:task{'set': [{'field': 'r', 'value': '6 / n'}]} > e:end"), "n\n0\nx\n0\n0\n3\n")
                .status,
            1);
        QCOMPARE(listed({"--code", "DivideByZero"}), QStringList({"1:1 failed t", "1:3 failed t", "1:4 failed t"}));
        QCOMPARE(listed({"--search", "typeerr"}), QStringList{"1:2 failed t"});
        QCOMPARE(queue({"restart", "1"}).status, 1);
        QCOMPARE(queue({"skip", "4"}).status, 0);
        QCOMPARE(queue({"restart", "--code", "DivideByZero", "--set", R"({"n": 2})"}).out.count(R"("r": 3)"), 2);
        QCOMPARE(queue({"cancel"}).status, 2);
        QCOMPARE(queue({"cancel", "--all"}).status, 0);
        QCOMPARE(listed({"--all"}), QStringList({"1:1 completed", "1:2 cancelled", "1:3 completed", "1:4 completed"}));
        QVERIFY(queue({"restart", "2"}).err.contains("ended already"));
        QVERIFY(queue({"prune"}).err.contains("4"));
        QCOMPARE(listed({"--all"}), QStringList());
    }

    void aProcessThatAConnectorStartedHasAnIdOfItsOwn()
    {
        const Project both = testing::projectOf(
            {testing::outline(
                 "s:start > c:connector{'workflow': 'sub', 'mode': 'async', 'newProcessId': true} > e:end"),
             testing::outline("s:start > w:manual > e:end", "sub")});
        run(file("p.sluice", projectText(both)), "n\n1\n");
        QCOMPARE(listed(), QStringList{"1:1.1 waiting sub/w"});
        QCOMPARE(queue({"complete", "1.1"}).status, 0);
        QCOMPARE(listed(), QStringList());
    }

    void aMessageGoesToTheOldestWaiterOrIsKept()
    {
        run(project("s:start > w:manual > m:catch{'event': 'message', 'ref': 'paid', 'correlate': 'k'} > e:end"),
            "k\n7.0\n7\n8\n");
        queue({"complete", "1", "2"});
        QVERIFY(queue({"send", "paid"}).err.contains("Nothing waits"));
        QVERIFY(queue({"send", "paid", "--key", "7", "--with", R"({"sum": 3})"}).out.contains(R"("sum": 3)"));
        QCOMPARE(listed(), QStringList({"1:2 waiting m", "1:3 waiting w"}));
        QVERIFY(queue({"send", "paid", "--key", "8"}).err.contains("kept"));
        queue({"complete", "3"});
        QCOMPARE(listed(), QStringList{"1:2 waiting m"});
    }

    void aSignalGoesToAll()
    {
        run(project("s:start > m:catch{'event': 'signal', 'ref': 'go'} > e:end"), "k\n1\n2\n");
        QCOMPARE(queue({"send", "go"}).out.count("completed"), 2);
    }

    void whatOneStoredProcessThrowsReachesAnother()
    {
        run(project("s:start > g:exclusive > c:catch{'event': 'message', 'ref': 'm', 'correlate': 'k'} {'when': "
                    "'waits'} > e:end;"
                    "g > w:manual {'default': true} > t:throw{'event': 'message', 'ref': 'm', 'correlate': 'k'} > e"),
            "k,waits\nA,true\nA,false\n");
        QCOMPARE(queue({"complete", "2"}).out.count("completed"), 2);
    }

    void timersUseRealTimeAndALateOneShortensNoLaterWait()
    {
        run(project("s:start > a:catch{'event': 'timer', 'after': '{{ first }}'} > b:catch{'event': 'timer', 'after': "
                    "'PT1H'}"),
            "first\nPT0.05S\nPT1H\n");
        QTest::qSleep(100);
        const Milliseconds before = realTime();
        QCOMPARE(queue({"resume"}).status, 3);
        QCOMPARE(listed(), QStringList({"1:1 waiting b", "1:2 waiting a"}));
        QVERIFY(Date::parse(shown("1")["entries"].items()[0]["due"].text())->sinceEpoch >= before + 3'600'000);
    }

    void watchingFiresTimersOfRunsThatComeLater()
    {
        const auto watcher = start({"queue", "resume", "--watch", "--store", "s.db"});
        run(project("s:start > a:catch{'event': 'timer', 'after': 'PT0.3S'} > j:" + script("touch fired") + " > e:end"),
            "n\n1\n");
        QTRY_COMPARE_WITH_TIMEOUT(listed({"--all"}), QStringList{"1:1 completed"}, 60'000);
        watcher->terminate();
        const Result result = resultOf(*watcher);
        QCOMPARE(result.status, 0);
        QVERIFY(result.out.contains("completed") && files().contains("fired"));
    }

    void theHistoryPlaysAgainInTheDebugger()
    {
        run(project("s:start > r:task{'set': [{'field': 'r', 'value': 'uniform(0, 1)'}]} > j:" +
                    script("sleep 0.0$1 && echo $1", {"i"},
                           "'each': {'in': '[9, 1, 5]', 'as': 'i', 'merge': {'said': 'collect'}}, 'set': [{'field': "
                           "'said', 'value': 'out.json'}]") +
                    " > a:catch{'event': 'timer', 'after': 'PT0.01S'} > w:manual{'set': [{'field': 'at', 'value': "
                    "'now()'}]} > x:manual"),
            "n\n1\n2\n");
        QTest::qSleep(20);
        QCOMPARE(queue({"complete", "2", "--with", R"({"ok": true})"}).status, 0);
        Queue stored({.store = path("s.db")});
        const ProcessDetails details = stored.show({{1, 2}});
        QCOMPARE(details.record["said"], json("[9, 1, 5]"));
        const ScenarioResult played = playScenario(details.program, details.scenario);
        QCOMPARE(played.error.english(), "");
        QCOMPARE(played.steps.back().snapshot["processes"].items()[0]["record"], details.record);
        QCOMPARE(played.steps.back().snapshot["waiting"], json("['x']"));
    }

    void manyProgramsShareOneStore()
    {
        constexpr int programs = 4;
        const QString path = project("s:start > w:manual > j:" + script("echo $1 >> log", {"n"}) + " > e:end");
        std::vector<std::unique_ptr<QProcess>> running;
        running.reserve(programs);
        for (int i = 0; i < programs; ++i)
            running.push_back(start({"run", path, "--record", QString(R"({"n": %1})").arg(i), "--store", "s.db"}));
        for (const auto& process : std::exchange(running, {}))
            QCOMPARE(resultOf(*process).status, 3);
        for (int i = 0; i < 2 * programs; ++i)
            running.push_back(start({"queue", "complete", QString("%1:1").arg(i / 2 + 1), "--store", "s.db"}));
        QCOMPARE(std::ranges::count(running, 0, [](const auto& process) { return resultOf(*process).status; }),
                 programs);
        QStringList log = contentOf("log").split('\n', Qt::SkipEmptyParts);
        log.sort();
        QCOMPARE(log, QStringList({"0", "1", "2", "3"}));
    }

    void whatALookupFoundInADatabaseIsPartOfTheHistory()
    {
        sqlite::Database(path("shop.db"), sqlite::Database::Access::Create)
            .execute("CREATE TABLE customers (id, ceiling); INSERT INTO customers VALUES (1, 100), (2, 5)");
        run(project("s:start > g:expression{'lookups': [{'name': 'c', 'match': [{'column': 'id', 'value': 'n'}]}], "
                    "'outputs': [{'name': 'rich', 'expression': 'c.ceiling > 10'}]} > w:manual {'out': 'rich'};"
                    "t:table{'connection': 'shop', 'query': 'SELECT * FROM customers'} > g {'in': 'c'}",
                    "{'connections': [{'name': 'shop', 'kind': 'sqlite', 'path': 'shop.db'}]}"),
            "n\n1\n2\n");
        QCOMPARE(listed(), QStringList{"1:1 waiting w"});
        const ProcessDetails details = Queue({.store = path("s.db")}).show({{1, 1}});
        QCOMPARE(playScenario(details.program, details.scenario).steps.back().snapshot["waiting"], json("['w']"));
    }

    void aStoreOfTheFirstVersionGoesOn()
    {
        sqlite::Database(path("s.db"), sqlite::Database::Access::Create)
            .execute(readFile(testing::sourcePath("tests/stores/version-1.sql")));
        QCOMPARE(listed(), QStringList{"1:1 failed sub/divide call items second job remind paid merge join"});
        QCOMPARE(queue({"resume"}).status, 1);
        queue({"skip", "--code", "OutcomeUnknown"});
        queue({"restart", "1", "--set", R"({"parts": 5})"});
        queue({"complete", "1", "--node", "second"});
        queue({"complete", "1", "--with", R"({"score": 1})"});
        QVERIFY(queue({"send", "paid", "--key", "A-7"}).out.contains("completed"));
        QCOMPARE(shown("1")["record"], json("{'order': 'A-7', 'day': '2030-01-31', 'price': 12.50, 'parts': 5, 'next': "
                                            "'2030-02-01', 'score': [1, 2], "
                                            "'total': 25.00, 'draw': 0.322444643, 'share': 2.50, 'ok': true}"));
    }

    void anotherDatabaseOrALaterStoreIsLeftAlone()
    {
        const QString waiting = project("s:start > w:manual");
        sqlite::Database(path("other.db"), sqlite::Database::Access::Create).execute("CREATE TABLE sales (n)");
        QVERIFY(sluice({"run", waiting, "--store", "other.db"}).err.contains("not a run store"));
        run(waiting, "n\n1\n");
        sqlite::Database(path("s.db"), sqlite::Database::Access::Write).execute("PRAGMA user_version = 99");
        QVERIFY(queue({"list"}).err.contains("version 99"));
    }
};

SLUICE_TEST(QueueTest)
#include "QueueTest.moc"
