#include "tests/support/CommandLine.h"
#include "tests/support/Workflows.h"

using namespace sluice;
using testing::json;

class CommandLineTest : public QObject, testing::CommandLine {
    Q_OBJECT

private Q_SLOTS:
    void runWritesUnchangedValuesAsTheyCame()
    {
        const QString path = project(
            "s:start > t:task{'set': [{'field': 'twice', 'value': 'n * 2'}, {'field': 'note', 'value': '`=1+1`'}]} > "
            "e:end",
            "{'sections': [{'fields': [{'name': 'n', 'type': 'number'}, {'name': 'unused', 'type': 'text'}]}]}");
        const QString input =
            file("in.csv",
                 "n,flag,phone,big\n007,TRUE,+31,1234567890.123456789012345678901234\n-1.50,,\"a,\"\"b\",\nten,,,\n");
        const Result result = sluice({"run", path, "--input", input});
        QCOMPARE(result.out, "n,flag,phone,big,unused,twice,note,_process,_status,_end,_error\n"
                             "007,TRUE,'+31,1234567890.123456789012345678901234,,14,'=1+1,1,completed,e,\n"
                             "-1.50,,\"a,\"\"b\",,,-3.00,'=1+1,2,completed,e,\n"
                             "ten,,,,,,,3,failed,,\"BadInput at 's': The field 'n' must be a number, not 'ten'.\"\n");
        QCOMPARE(result.status, 1);

        QCOMPARE(sluice({"run", path, "--input", file("again.csv", result.out.toStdString())}).out, result.out);
        sluice({"run", path, "--input", "again.csv", "--output", "out.json"});
        QCOMPARE(parseJson(contentOf("out.json").toStdString()).items().at(0),
                 json("{'n': 7, 'flag': true, 'phone': '+31', 'big': 1234567890.123456789012345678901234, 'unused': "
                      "null, 'twice': 14, 'note': '=1+1',"
                      " '_process': 1, '_status': 'completed', '_end': 'e', '_error': null}"));
    }

    void runSaysWhichLinesItTakesForNoRecords()
    {
        const QString path = project("s:start > t:task{'set': [{'field': 'n', 'value': 'n * 2'}]}");
        const Result result = sluice({"run", path, "--input", file("in.csv", "Orders\n\nid,n\na,1\nb,2\nTotal,3\n")});
        QCOMPARE(result.out, "id,n,_process,_status,_end,_error\na,2,1,completed,,\nb,4,2,completed,,\n");
        QVERIFY(result.err.contains("The header is taken to be line 3."));
        QVERIFY(result.err.contains("Line 6 holds the totals, and is left out."));
    }

    void runRespellsOnlyWhatTheWorkflowReads()
    {
        const QString path = project("s:start > t:task{'set': [{'field': 'twice', 'value': 'n * 2'}]}");
        QCOMPARE(sluice({"run", path, "--input", file("in.csv", "N;sizes\n1,5;1,2\n")}).out.section('\n', 1),
                 "1.5,\"1,2\",3.0,1,completed,,\n");
    }

    void runPutsOtherJsonFieldsIntoExtra()
    {
        const Result result = sluice({"run", project("s:start"), "--input",
                                      file("in.jsonl", "{\"a\": [1]}\n{\"b\": 2}\n"), "--output", "out.csv"});
        QCOMPARE(result.status, 0);
        QCOMPARE(contentOf("out.csv"),
                 "a,_extra,_process,_status,_end,_error\n[1],,1,completed,,\n,\"{\"\"b\"\":2}\",2,completed,,\n");
    }

    void runsStatusTellsWhatBecameOfTheRecords()
    {
        QCOMPARE(sluice({"run", project("s:start > g:expression"), "--record", "{}"}).status, 0);
        QCOMPARE(sluice({"run", project("s:start > w:manual")}).status, 3);
        const Result stuck = sluice({"run", project("s:start > j:parallel; a > j")});
        QCOMPARE(stuck.status, 1);
        QCOMPARE(stuck.out,
                 "{\"_process\": 1, \"_status\": \"stuck\", \"_end\": null, \"_error\": \"Stuck at 'j'.\"}\n");
    }

    void runRefusesInvalidWorkflowsAndKeepsTheOldOutput()
    {
        file("old.csv", "old");
        const Result invalid = sluice({"run", project("a > b"), "--output", "old.csv"});
        QCOMPARE(invalid.status, 2);
        QVERIFY(invalid.err.contains("[no-start]"));
        QCOMPARE(
            sluice({"run", project("s:start"), "--input", file("cut.json", "[{}, {"), "--output", "old.csv"}).status,
            2);
        QCOMPARE(contentOf("old.csv"), "old");
    }

    void eachRecordHasRandomNumbersOfItsOwn()
    {
        const QString path = project(
            "s:start > t:task{'set': [{'field': 'r', 'value': 'forEach($i, split(draws, ``), uniform(0, 1))[1]'}]}");
        const auto second = [&](const std::string& first) {
            return sluice({"run", path, "--input", file("in.csv", "draws\n" + first + "\nx\n")}).out.section('\n', 2);
        };
        QVERIFY(second("x").startsWith("x,0."));
        QCOMPARE(second("xxxx"), second("x"));
    }

    void messagesReachOtherRecordsOnceTheInputHasRun()
    {
        const QString path =
            project("s:start > g:exclusive > w:catch{'event': 'message', 'ref': 'm', 'correlate': 'k'} {'when': "
                    "'waits'} > e:end;"
                    "g > t:throw{'event': 'message', 'ref': 'm', 'correlate': 'k'} {'default': true} > e");
        const Result result = sluice(
            {"run", path, "--input", file("in.csv", "k,waits\nA,true\nB,false\nA,false\nB,true\nC,true\nD,false\n")});
        QCOMPARE(result.out, "k,waits,_process,_status,_end,_error\nA,true,1,completed,e,\nB,false,2,completed,e,\nA,"
                             "false,3,completed,e,\n"
                             "B,true,4,completed,e,\nC,true,5,waiting,,\nD,false,6,completed,e,\n");
        QVERIFY(result.err.contains("'m' from process 6, with the key 'D'"));
    }

    void runKeepsTheOrderOfManyRecords()
    {
        std::string input = "request,department,amount,urgent\n";
        for (int i = 1; i <= 20'000; ++i)
            input += "R-" + std::to_string(i) + ",Sales," + std::to_string(i) + ",false\n";
        const QStringList rows =
            sluice({"run", example("tiered-approval.sluice"), "--input", file("in.csv", input)}).out.split('\n');
        QCOMPARE(rows.size(), 20'002);
        for (int i = 1; i <= 20'000; ++i) {
            const char* approver = i <= 500 ? "automatic" : i <= 5000 ? "Sales manager" : "board";
            QCOMPARE(rows[i].section(',', 0, 5), QString("R-%1,Sales,%1,false,%2,%1").arg(i).arg(approver));
        }
    }

    void explainTellsOneRecordsPath()
    {
        const Result result =
            sluice({"run", example("sub-workflow.sluice"), "--input", example("sub-workflow.csv"), "--explain", "2"});
        QVERIFY2(result.out.contains(
                     "Charge card › Covered?: Went to 'Declined'\n"
                     "        To 'Debit the card' (charged <= balance): no; charged is 102.00, balance is 50.00\n"),
                 qPrintable(result.out));
        QVERIFY(result.out.endsWith("Process 2: completed\n"));
    }

    void testReportsFailuresCoverageAndJUnit()
    {
        const QString path = project(
            "s:start > g:exclusive > a {'when': 'n > 1'}; g > b {'default': true}",
            "{'scenarios': [{'name': '<one>', 'steps': [{'start': {'n': 2}, 'expect': {'visits': {'b': 1}}}]}]}");
        const Result result = sluice({"test", path, "--coverage", "--junit", "r.xml"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.out, "FAIL  <one>\n      Step 1: {\"start\": {\"n\": 2}}\n        visits\n          expected  "
                             "{\"b\": 1}\n          actual    {\"b\": 0}\n"
                             "The scenarios take 2 of 3 flows, rules and outputs.\n      main/g: No token goes from "
                             "'g' to 'b'.\n0 passed, 1 failed\n");
        QVERIFY(contentOf("r.xml").contains("failures=\"1\">\n    <testcase name=\"&lt;one&gt;\""));
        QCOMPARE(
            sluice({"test", path, "--scenarios", file("s.json", R"([{"steps": [{"start": {"n": 0}}]}])"), "--json"})
                .status,
            0);
        QCOMPARE(sluice({"test", project("a > b")}).status, 2);
    }

    void simulateComparesTwoRuns()
    {
        const Result result = sluice(
            {"simulate", example("open-account.sluice"), "--rate", "20", "--compare", "Back office=4", "--json"});
        const Value first = parseJson(result.out.toStdString());
        QCOMPARE(first["bottleneck"]["node"], Value("passport"));
        QVERIFY(first["compared"]["cycleTime"]["p95"].number() < first["cycleTime"]["p95"].number());
    }

    void rulesPrintsCanonicalTextOrThePlaceOfTheFault()
    {
        QCOMPARE(
            sluice({"rules", file("r.json", R"({"Rules": [], "Evaluation": "first matching"})"), "--one-line"}).out,
            "{\"Evaluation\":\"First Matching\",\"Rules\":[]}\n");
        const Result broken = sluice({"rules", file("r.json", "{\n \"a\": 1\n \"b\"")});
        QCOMPARE(broken.status, 1);
        QVERIFY(broken.err.startsWith("r.json, line 3, column 2: "));
    }

    void whatCannotBeReadIsStatusTwo()
    {
        for (const QString command : {"run", "test", "check", "simulate", "rules"})
            QCOMPARE(sluice({command, "missing.sluice"}).status, 2);
        QCOMPARE(sluice({"check", file("later.sluice", R"({"format": "sluice/9"})")}).err,
                 "later.sluice, line 1, column 12: The format is sluice/9, and this version of Sluice reads only "
                 "sluice/1. Use a later one.\n");
        QCOMPARE(sluice({"run", "--nonsense"}).status, 2);
    }
};

SLUICE_TEST(CommandLineTest)
#include "CommandLineTest.moc"
