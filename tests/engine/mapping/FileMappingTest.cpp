#include "tests/support/MappingFolder.h"

using namespace sluice;
using namespace sluice::testing;

class FileMappingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void filtersComputesAndCounts()
    {
        OneJob job(json("{'kind': 'mapping', 'source': {'file': 'in.csv'}, 'target': {'file': 'new/out.csv'}, "
                        "'filter': 'quantity > _record.least', 'columns': [{'name': 'sku', 'value': 'sku'}, "
                        "{'name': 'total', 'value': 'quantity * price'}, {'name': 'third', 'value': 'price / 3'}]}"));
        writeFile(job.path("in.csv"), "sku,quantity,price\n007,2,19.99\nB,1,5\n'=1+1,3,-1.50\n");
        QCOMPARE(countsOf(job.perform({{"least", 1}})), json("[3, 2, 0]"));
        QCOMPARE(qs(readFile(job.path("new/out.csv"))),
                 "sku,total,third\n007,39.98,6.663333333333333333333333333333333\n'=1+1,-4.50,-0.50\n");
    }

    void eachRowBeginsWithTheProcesssVariables()
    {
        MappingFolder folder;
        folder.variables = json("{'base': 10}");
        folder.write("in.csv", countingTo(2));
        VERIFY_JOB_DONE(folder.run("{'columns': [{'name': 'a', 'value': '$base = $base + n; $base'}, "
                                   "{'name': 'b', 'value': '$base * 2'}]}"));
        QCOMPARE(folder.read("out.csv"), "a,b\n11,22\n12,24\n");
    }

    void withNoTargetItOnlyCounts()
    {
        const MappingFolder folder;
        folder.write("in.csv", countingTo(10));
        QCOMPARE(countsOf(folder.run("{'target': null, 'filter': 'n > 7'}")), json("[10, 3, 0]"));
        QCOMPARE(folder.files(), QStringList{"in.csv"});
    }

    void readsASourceHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("content");
        const std::initializer_list<std::pair<const char*, const char*>> rows{
            {"clean", "name,price,due\nZoë,1234.50,2030-01-31\nAl,2,2030-02-01\nBo,3,2029-12-31\n"},
            {"German", "\xEF\xBB\xBFPreise\r\n\r\nName; PRICE "
                       ";Due\r\nZoë;1.234,50;31.01.2030\r\n;;\r\nAl;2;01.02.2030\r\nBo;3;31.12.2029"},
            {"American", "name,price,due\nZoë,\"1,234.50\",1/31/2030\nAl,2,2/1/2030\nBo,3,12/31/2029\n"},
            {"narrow", "name,price,due\nZoë,1.23450E+03,2030/01/31\nAl, 2 ,20300201\nBo,3,2029-12-31\n"},
            {"tabs", "name\tprice\tdue\nZoë\t1 234,50\t31 Jan 2030\nAl\t2\t1 Feb 2030\nBo\t3\t31 Dec 2029\n"},
        };
        for (const auto& [name, content] : rows)
            QTest::newRow(name) << QByteArray(content);
    }

    void readsASourceHoweverItWasSaved()
    {
        QFETCH(QByteArray, content);
        const MappingFolder folder;
        folder.write("in.csv", content.toStdString());
        VERIFY_JOB_DONE(folder.run("{'filter': 'due >= `2030-01-01`', 'columns': [{'name': 'name', 'value': 'name'}, "
                                   "{'name': 'twice', 'value': 'price * 2'}, {'name': 'due', 'value': 'due'}]}"));
        QCOMPARE(folder.read("out.csv"), "name,twice,due\nZoë,2469.00,2030-01-31\nAl,4,2030-02-01\n");
    }

    void neverComparesADateAsOtherText()
    {
        const MappingFolder folder;
        const Value keys = json("{'filter': 'due >= `2030-01-01`', 'maxErrors': 9}");
        folder.write("in.csv", "due\n47514\n31.01.29\n");
        QCOMPARE(countsOf(folder.run(keys)), json("[2, 0, 2]"));
        QVERIFY(qs(folder.errors().items()[1].text()).contains("years of four digits"));
        folder.write("in.jsonl", toJson(json("{'due': '01/31/2030'}")) + "\n" + toJson(json("{'due': '31.12.2029'}")));
        VERIFY_JOB_DONE(folder.run(keys.with("source", json("{'file': 'in.jsonl'}"))));
        QCOMPARE(folder.read("out.csv"), "due\n2030-01-31\n");
    }

    void namesTheKeyThatSettlesADoubt()
    {
        const MappingFolder folder;
        folder.write("in.csv", "price;due;zip\n1,234;01/02/2030;12345\n");
        const Value source = json("{'file': 'in.csv', 'types': {'price': 'number', 'due': 'date', 'zip': 'text'}}");
        const auto run = [&](const Value& keys) {
            return folder.run(Map{{"source", keys}, {"target", Map{{"file", "out.jsonl"}}}});
        };
        VERIFY_JOB_FAILED(run(source.with("dateOrder", "dmy")),
                          "line 2: Column 'price': The comma in 1,234 may mark "
                          "decimals or thousands. Say which with the source's \"decimalMark\".");
        VERIFY_JOB_FAILED(run(source.with("decimalMark", "comma")), "\"dateOrder\"");
        VERIFY_JOB_DONE(run(source.with("decimalMark", "comma").with("dateOrder", "dmy")));
        QCOMPARE(folder.read("out.jsonl"), "{\"price\": 1.234, \"due\": \"2030-02-01\", \"zip\": \"12345\"}\n");
    }

    void tooManyErrorRowsAddNothing()
    {
        const MappingFolder folder;
        folder.write("in.csv", "a,b\n1,1\n2,0\n\n3\n4,x\n5,5\n");
        folder.write("out.csv", "q\n9\n");
        const Value keys = json("{'columns': [{'name': 'q', 'value': 'a / b'}], 'maxErrors': 2}");
        const JobResult result = folder.run(keys);
        VERIFY_JOB_FAILED(result, "in.csv, line 3: DivideByZero in the column 'q'");
        QCOMPARE(countsOf(result), json("[5, 0, 3]"));
        QCOMPARE(folder.read("out.csv"), "q\n9\n");
        QCOMPARE(folder.errors(), Value(List{"3: DivideByZero in the column 'q': 2 cannot be divided by zero.",
                                             "5: The header has 2 columns, and this row has 1.",
                                             "6: TypeError in the column 'q': Expected a number, but found 'x'."}));
        QVERIFY(folder.read("job.errors.csv").contains(R"("{""a"":4,""b"":""x""}")"));

        QCOMPARE(countsOf(folder.run(keys.with("maxErrors", 3).with("errorFile", "bad.jsonl"))), json("[5, 2, 3]"));
        QCOMPARE(folder.read("out.csv"), "q\n9\n1\n1\n");
        QCOMPARE(folder.files(), (QStringList{"bad.jsonl", "in.csv", "job.errors.csv", "out.csv"}));
    }

    void addsToAFileInItsOwnLayout()
    {
        const MappingFolder folder;
        folder.write("in.csv", "name,price\nAl; B,2.50\n");
        folder.write("out.csv", "\xEF\xBB\xBFPrice;note;NAME\r\n1,5;old;Zoë");
        VERIFY_JOB_DONE(folder.run());
        QCOMPARE(qs(readBytes(folder.path("out.csv")).substr(3)),
                 "Price;note;NAME\r\n1,5;old;Zoë\r\n2,50;;\"Al; B\"\r\n");
    }

    void addsNothingToAFileInUtf16()
    {
        const MappingFolder folder;
        folder.write("in.csv", "a\n1\n");
        const std::string old{'\xFF', '\xFE', 'a', 0, '\n', 0};
        writeFile(folder.path("out.csv"), old);
        VERIFY_JOB_FAILED(folder.run(), "It is UTF-16 text.");
        QCOMPARE(readBytes(folder.path("out.csv")), old);
    }

    void readsDatesThatItPutsInOrderAndLeavesOutTotals()
    {
        const MappingFolder folder;
        folder.write("in.csv", "due;paid;n\n31.01.2030;01.02.2030;1\n02.01.2030;31.12.2029;2\nSumme;;3\n");
        VERIFY_JOB_DONE(folder.run("{'filter': 'paid > due || n > 2'}"));
        QCOMPARE(qs(readBytes(folder.path("out.csv"))), "due,paid,n\n2030-01-31,2030-02-01,1\n");
    }

    void refusesWhatWouldLoseAColumnOrRow()
    {
        const MappingFolder folder;
        folder.write("in.csv", "a,b\n1,2\n");
        folder.write("out.csv", "a,c\n");
        VERIFY_JOB_FAILED(folder.run(), "out.csv: There is no column 'b'. The columns are: a, c.");
        VERIFY_JOB_FAILED(folder.run("{'filter': 'x > 1', 'maxErrors': 9}"), "in.csv: There is no column 'x'.");
        VERIFY_JOB_FAILED(folder.run("{'columns': [{'name': 'a', 'value': '1'}, {'name': 'a', 'value': '2'}]}"),
                          "Two columns");
        VERIFY_JOB_FAILED(folder.run("{'errorFile': 'out.csv'}"), "a file of their own");
        QVERIFY(QFile::link(folder.path("."), folder.path("here")));
        VERIFY_JOB_FAILED(folder.run("{'target': {'file': 'new.csv'}, 'errorFile': 'here/new.csv'}"),
                          "a file of their own");
        VERIFY_JOB_FAILED(folder.run("{'source': {'file': 'gone.csv'}}"), "gone.csv: It cannot be opened");
        VERIFY_JOB_FAILED(folder.run("{'target': {'file': 'a.json'}}"), "Use .jsonl");
        QCOMPARE(folder.read("out.csv"), "a,c\n");
        QCOMPARE(folder.files(), (QStringList{"in.csv", "out.csv"}));
    }

    void copiesJsonRecordsWhole()
    {
        const MappingFolder folder;
        folder.write("in.jsonl", awkwardRecords + "{\"late\": 1}\n");
        VERIFY_JOB_DONE(folder.run("{'source': {'file': 'in.jsonl'}, 'target': {'file': 'out.jsonl'}}"));
        QCOMPARE(folder.read("out.jsonl"), folder.read("in.jsonl"));
        VERIFY_JOB_DONE(folder.run("{'source': {'file': 'in.jsonl'}}"));
        QVERIFY(folder.read("out.csv").endsWith("[],\n,,,,,1\n"));
        VERIFY_JOB_FAILED(folder.run("{'source': {'file': 'in.jsonl'}, 'columns': [{'name': 'id', 'value': 'id'}]}"),
                          "line 5: UnknownField");
    }

    void aFileCanBeAddedToItself()
    {
        const MappingFolder folder;
        folder.write("in.csv", countingTo(60'000));
        QCOMPARE(countsOf(folder.run("{'target': {'file': 'in.csv'}}")), json("[60000, 60000, 0]"));
        QCOMPARE(folder.read("in.csv"), qs(countingTo(60'000) + countingTo(60'000).substr(2)));
    }

    void writersToOneFileTakeTurns()
    {
        const MappingFolder folder;
        folder.write("in.csv", countingTo(1000));
        for (const JobResult& result :
             folder.runAtOnce("{'source': {'file': 'in.csv'}, 'target': {'file': 'out.csv'}, 'columns': "
                              "[{'name': 'writer', 'value': '$writer'}, {'name': 'n', 'value': 'n'}]}",
                              8))
            VERIFY_JOB_DONE(result);
        const List rows = folder.rows(json("{'file': 'out.csv'}")).items();
        QCOMPARE(rows.size(), 8000U);
        for (std::size_t i = 0; i < rows.size(); ++i)
            QCOMPARE(rows[i], Value(List{rows[i - i % 1000].items()[0], i % 1000 + 1}));
    }

    void stopsWhileItWaitsForItsTurn()
    {
        const MappingFolder folder;
        folder.write("in.csv", countingTo(3));
        auto holder = openFileTarget(folder.path("out.csv"), {"n"}, {});
        JobResult result;
        std::jthread([&](const std::stop_token& stop) { result = folder.run("{}", stop); }).request_stop();
        VERIFY_JOB_FAILED(result, "cancelled");
        holder.reset();
        QCOMPARE(folder.files(), QStringList{"in.csv"});
    }

    void aDescriptionRunsWithoutTheProject()
    {
        MappingFolder folder;
        folder.variables = Map{{"days", List{*Date::parse("2030-01-02T00:00+01:00"), "date"}}};
        folder.record = json("{'rate': 1.50}");
        folder.write("in.csv", "at\n2030-01-01T22:30Z\n2030-01-01T23:30Z\n");
        const Mapping mapping = folder.mapping(json(
            "{'source': {'file': 'in.csv'}, 'target': {'connection': 'db', 'table': 't'}, 'filter': 'at > $days[1]', "
            "'columns': [{'name': 'a', 'value': 'concat(at, $days[2], _record.rate)'}]}"));
        VERIFY_JOB_DONE(performMapping(mappingDescribedBy(parseJson(toJson(describeMapping(mapping)))), {}));
        QCOMPARE(folder.query("SELECT a FROM t"), json("[['2030-01-01T23:30Zdate1.50']]"));
    }

    void refusesWhatSparkCannotDoExactly_data()
    {
        QTest::addColumn<QString>("expression");
        for (const char* expression : {"uniform(1, 2)", "forEach($x, a, $x)", "$x = a; $x", "[a]", "{k: a}",
                                       "matches(a, b)", "matches(a, '(?i)x')", "matches(a, '[[:alpha:]]')",
                                       "dateAdd(a, 1, b)", "concat(split(a, ','))", "a[b]", "listContains(a, 1)"})
            QTest::newRow(expression) << expression;
    }

    void refusesWhatSparkCannotDoExactly()
    {
        QFETCH(QString, expression);
        const OneJob job(json("{'kind': 'mapping', 'source': {'file': 'in.csv'}, 'runOn': 'hadoop'}")
                             .with("columns", List{Map{{"name", "x"}, {"value", expression.toStdString()}}}));
        QVERIFY(job.whyNot().english().starts_with("The column 'x' cannot run on Spark. "));
        QCOMPARE(job.program().units.front().caveats.at(0).code, "not-on-spark");
    }
};

SLUICE_TEST(FileMappingTest)
#include "FileMappingTest.moc"
