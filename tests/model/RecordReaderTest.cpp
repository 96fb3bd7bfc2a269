#include "model/records/RecordReader.h"

#include "model/records/RecordSource.h"
#include "model/value/Json.h"
#include "tests/support/Workflows.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace sluice;
using testing::json;

class RecordReaderTest : public QObject {
    Q_OBJECT

    /// Each record, or its line and fault; then the error, if the file as a whole is refused.
    static Value read(const QByteArray& content, const QString& name = "a.csv")
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath(name), content.toStdString());
        const RecordHints hints{.names = {"name"},
                                .types = {{"amount", Value::Type::Number}, {"due", Value::Type::Date}},
                                .mayBeDates = {"paid"},
                                .leavesOutTotals = true};
        List all;
        try {
            readRecords(folder.filePath(name), hints, {[&](const InputRecord& record) {
                            all.push_back(record.fault.isEmpty() ? record.fields
                                                                 : Error(record.fault, {record.line}).what());
                        }});
        } catch (const Error& error) {
            all.emplace_back(QString(error.what()).section(name, 1).toStdString());
        }
        return all;
    }

private Q_SLOTS:
    void readsAFileHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("content");
        const std::initializer_list<std::pair<const char*, const char*>> rows{
            {"clean", "name,amount,due,rate\n\"Zoë, B\",1234.50,2030-01-31,0.5\nAl,2,2030-02-01,\n"},
            {"mark and CRLF",
             "\xEF\xBB\xBFname,amount,due,rate\r\n\"Zoë, B\",1234.50,2030-01-31,0.5\r\nAl,2,2030-02-01,"},
            {"CR", "name,amount,due,rate\r\"Zoë, B\",1234.50,2030-01-31,0.5\rAl,2,2030-02-01,\r"},
            {"German", "name;amount;due;rate\nZoë, B;1.234,50;31.01.2030;0,5\nAl;2;01.02.2030;\n"},
            {"American", "name,amount,due,rate\n\"Zoë, B\",\"1,234.50\",1/31/2030,0.5\nAl,2,2/1/2030,\n"},
            {"British", "name\tamount\tdue\trate\nZoë, B\t1234.50\t31/01/2030\t0.5\nAl\t2\t01/02/2030\t\n"},
            {"month names", "name|amount|due|rate\nZoë, B|1 234.50|31 Jan 2030|0.5\nAl|2|February 1, 2030|\n"},
            {"title", "Orders, January\n\n,,,\nname,amount,due,rate\n\"Zoë, "
                      "B\",1234.50,2030-01-31,0.5\n\n,,,\nAl,2,2030-02-01,\n"},
            {"padded title", "Name;;;\nname;amount;due;rate\nZoë, B;1234.50;2030-01-31;0.5\nAl;2;2030-02-01;\n"},
            {"separator line", "sep=;\nname;amount;due;rate\nZoë, B;1234.50;2030-01-31;0.5\nAl;2;2030-02-01;\n"},
            {"header case", " NAME,Amount ,Due,rate,\n\"Zoë, B\",1234.50,2030-01-31,0.5,\nAl,2,2030-02-01,,\n"},
            {"spaces", "name, amount, due, rate\n\"Zoë, B\", 1234.50, 2030-01-31, 0.5\nAl, 2, 2030-02-01, \n"},
        };
        for (const auto& [name, content] : rows)
            QTest::newRow(name) << QByteArray(content);
        const QByteArray clean = rows.begin()->second;
        QTest::newRow("totals") << clean + "Total,1236.5,,0.5\n\n";
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(QString(clean)));
        QTest::newRow("German totals") << QByteArray(rows.begin()[3].second) + "Summe:;1.236,50;;\n";
    }

    void readsAFileHoweverItWasSaved()
    {
        QFETCH(QByteArray, content);
        QCOMPARE(read(content), json("[{'name': 'Zoë, B', 'amount': 1234.50, 'due': '2030-01-31', 'rate': 0.5}, "
                                     "{'name': 'Al', 'amount': 2, 'due': '2030-02-01', 'rate': null}]"));
    }

    void convertsOnlyWhatIsPlain()
    {
        QCOMPARE(read("a,b,c,d,e,f,g,h\n12.50,TRUE,007,+31,1e3, 5,'=1+1,12345678901234567890123456789012345\n"),
                 json("[{'a': 12.5, 'b': true, 'c': '007', 'd': '+31', 'e': '1e3', 'f': ' 5', 'g': '=1+1', 'h': "
                      "'12345678901234567890123456789012345'}]"));
    }

    void aBadRowFailsAloneWithItsLine()
    {
        QCOMPARE(
            read("name,amount,due\n\"two\nlines\",1,\nshort\nAl,\"1,234\",\nAl,1,01/02/2030\nZo\xEB,1,\nlast,1,\n"),
            Value(List{
                json("{'name': 'two\\nlines', 'amount': 1, 'due': null}"),
                "line 4: The header has 3 columns, and this row has 1.",
                "line 5: Column 'amount': The comma in 1,234 may mark decimals or thousands. Say which with "
                "--decimal-mark.",
                "line 6: Column 'due': 01/02/2030 may have the day or the month first. Say which with --date-order.",
                "line 7: Column 'name': This is not UTF-8 text. Save the file as UTF-8.",
                json("{'name': 'last', 'amount': 1, 'due': null}")}));
    }

    void neverGuessesAtACommaInAnUndeclaredColumn()
    {
        QCOMPARE(read("name;rate\nAl, B;1,234\n"),
                 Value(List{"line 2: Column 'rate': The comma in 1,234 may mark decimals or thousands. Say which with "
                            "--decimal-mark."}));
        const QByteArray wholeNumbers = "name;rate\n" + QByteArray(QByteArray(200, 'x') + ";1\n").repeated(400);
        QCOMPARE(read(wholeNumbers + "Al, B;1,5\n").items().back(), json("{'name': 'Al, B', 'rate': 1.5}"));
    }

    void datesAreRespeltOnlyWhereTheyAreUsedAsSuch()
    {
        QCOMPARE(
            read("paid,code\n31.01.2030,31.01.2030\n1/2/2030,\n13/2/2030,\nsoon,\n20300131,\n"),
            json("[{'paid': '2030-01-31', 'code': '31.01.2030'}, {'paid': '2030-02-01', 'code': null}, {'paid': "
                 "'2030-02-13', 'code': null}, {'paid': 'soon', 'code': null}, {'paid': 20300131, 'code': null}]"));
        QCOMPARE(
            read("paid\n1/2/2030\n"),
            Value(List{
                "line 2: Column 'paid': 1/2/2030 may have the day or the month first. Say which with --date-order."}));
    }

    void datesInJsonAreRespeltToo()
    {
        QCOMPARE(read("{\"due\": \"1/2/2030\", \"code\": \"1/2/2030\"}\n{\"paid\": \"1/31/2030\"}", "a.jsonl"),
                 json("[{'due': '2030-01-02', 'code': '1/2/2030'}, {'paid': '2030-01-31'}]"));
        QCOMPARE(
            read("[{\"paid\": \"1/2/2030\"}]", "a.json"),
            Value(List{
                "line 1: Field 'paid': 1/2/2030 may have the day or the month first. Say which with --date-order."}));
    }

    void readsNumbersAsASpreadsheetFormatsThem()
    {
        QCOMPARE(read("a,b,c,d,e\n\"1,234.50\",1.2345E+03,\"1,2\",12E-04,\"1.5,2.5\"\n"),
                 json("[{'a': 1234.5, 'b': 1234.5, 'c': '1,2', 'd': '12E-04', 'e': '1.5,2.5'}]"));
    }

    void aRowCalledTotalIsLeftOutOnlyIfItAddsUp()
    {
        QCOMPARE(read("name,amount\nAl,1\nBo,2\nTotal,3\n").items().size(), 2U);
        QCOMPARE(read("name,amount\nAl,1\nBo,2\nTotal,4\n").items().back(), json("{'name': 'Total', 'amount': 4}"));
        QCOMPARE(read("name,amount\nAl,1\nBo,2\nTotal,3\nCy,4\n").items().size(), 4U);
        QCOMPARE(
            read("name,city,amount\nAl,Oslo,1\nBo,Rome,2\nTotal,,4\n").items().back(),
            "line 4: This looks like a row of totals, but it does not hold the sums of the rows above. Remove it.");
        QCOMPARE(read("name,amount\n" + QByteArray("Al,0.5\n").repeated(20'000) + "TOTAL,10000").items().size(),
                 20'000U);
    }

    void aRecordWithTooManyFieldsFailsAlone()
    {
        const std::string cause = "line 2: A record may have at most 100000 fields.";
        QCOMPARE(read("a\n" + QByteArray(200'000, ',') + "\n1\n"), Value(List{cause, Map{{"a", 1}}}));
        QCOMPARE(read("{}\n{" + QByteArray("\"a\":1,").repeated(200'000) + "}\n{}", "a.jsonl"),
                 Value(List{Map(), cause, Map()}));
    }

    void aCharacterOfUtf16MayLieAcrossTwoBlocks()
    {
        const QString smiles = QString("😀").repeated(40'000);
        QStringEncoder encode(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom);
        QCOMPARE(read(encode("a\n" + smiles)), Value(List{Map{{"a", smiles.toStdString()}}}));
    }

    void aStrayQuoteSwallowsNoOtherRow()
    {
        QCOMPARE(
            read("a,b\n\"Big\" Al,5\" nail\n3,\"open\n4,5\n\"x \"y\" z\",\"\"\"\"\n6,\"last\n7,8"),
            Value(List{Map{{"a", "\"Big\" Al"}, {"b", "5\" nail"}}, "line 3: A quote opens here and is never closed.",
                       json("{'a': 4, 'b': 5}"), Map{{"a", "x \"y\" z"}, {"b", "\""}},
                       "line 6: A quote opens here and is never closed.", json("{'a': 7, 'b': 8}")}));
    }

    void chunksHoldEveryRecordOnceWithItsLine_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("lineEnd");
        QTest::newRow("LF") << "a.csv" << QByteArray("\n");
        QTest::newRow("CRLF") << "a.csv" << QByteArray("\r\n");
        QTest::newRow("CR") << "a.csv" << QByteArray("\r");
        QTest::newRow("JSON Lines") << "a.jsonl" << QByteArray("\n");
        QTest::newRow("JSON Lines, CRLF") << "a.jsonl" << QByteArray("\r\n");
        QTest::newRow("JSON Lines, CR") << "a.jsonl" << QByteArray("\r");
        QTest::newRow("JSON, CR") << "a.json" << QByteArray("\r");
        QTest::newRow("JSON") << "a.json" << QByteArray("\n");
    }

    void chunksHoldEveryRecordOnceWithItsLine()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, lineEnd);
        const RecordFormat format = recordFormatOf(name);
        const bool isCsv = format == RecordFormat::Csv;
        QRandomGenerator random(7);
        std::string content = isCsv ? "name,id" + lineEnd.toStdString() : format == RecordFormat::Json ? "[" : "";
        std::vector<std::pair<Value, std::size_t>> written;
        for (std::size_t id = 0, line = isCsv ? 2 : 1; id < 4000; ++id) {
            const std::string_view alphabet = id % 3 == 0 ? "ab \"\n,;=\\[}'" : "ab";
            std::string text(id == 2000 ? 100'000 : 1 + random.bounded(80), ' ');
            std::ranges::generate(text, [&] { return alphabet[random.bounded(int(alphabet.size()))]; });
            written.emplace_back(Map{{"name", text}, {"id", id}}, line);
            if (isCsv) {
                appendCsvCell(content, text, true, ',');
                content += "," + std::to_string(id);
                line += std::ranges::count(text, '\n');
            } else {
                content += (format == RecordFormat::Json && id > 0 ? "," : "") + toJson(written.back().first);
            }
            for (int breaks = id % 7 == 0 ? 2 : 1; breaks > 0; --breaks, ++line)
                content += lineEnd.toStdString();
        }
        const QTemporaryDir folder;
        writeFile(folder.filePath(name), content + (format == RecordFormat::Json ? "]" : ""));

        std::vector<RecordChunk> chunks;
        for (RecordSource source(folder.filePath(name), {}); auto chunk = source.next();)
            chunks.push_back(std::move(*chunk));
        QVERIFY(chunks.size() > 3);
        decltype(written) found;
        for (const RecordChunk& chunk : chunks) {
            const std::size_t before = found.size();
            chunk.forEach([&](const InputRecord& record) { found.emplace_back(record.fields, record.line); });
            QCOMPARE(found.size() - before, chunk.size());
        }
        QVERIFY(found == written);
    }

    void placesAFaultFarIntoAJsonList()
    {
        const QByteArray items = QByteArray("{\"a\": 1},").repeated(20'000);
        QVERIFY(read("[" + items + "]", "a.json").items().back().text().starts_with(", line 1, column 180002: "));
        QVERIFY(read("", "a.json").items().back().text().starts_with(", line 1, column 1: "));
    }

    void refusesWhatCannotBeReadAtAll()
    {
        QCOMPARE(read("a,b,a\n"), Value(List{", line 1: Two columns are called 'a'."}));
        QCOMPARE(read(QByteArray(200'000, ',') + "\n"),
                 Value(List{", line 1: A record may have at most 100000 fields."}));
        QCOMPARE(read(""), Value(List()));
    }

    void readsJsonAndJsonLines()
    {
        QCOMPARE(read("[{\"a\": 0.10},\n 5]", "a.json"),
                 Value(List{json("{'a': 0.1}"), "line 2: A record is an object in braces, not 5."}));
        QCOMPARE(read("{\"a\": [1]}", "a.json"), json("[{'a': [1]}]"));
        QCOMPARE(
            read("{\"a\": 1}\r\n\n{\"a\" 2}\n{}", "a.jsonl"),
            Value(List{json("{'a': 1}"),
                       "line 3: column 6: This is not valid JSON: unexpected number literal; expected ':'.", Map()}));
    }
};

SLUICE_TEST(RecordReaderTest)
#include "RecordReaderTest.moc"
