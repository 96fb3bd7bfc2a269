#include "model/base/Limits.h"
#include "model/base/Text.h"
#include "model/format/ProjectFile.h"
#include "tests/support/Bpmn.h"
#include "tests/support/Hardship.h"
#include "tests/support/Workflows.h"

using namespace sluice;
using namespace sluice::testing;

/// Input past each limit, through the commands, with little memory.
class LimitsTest : public QObject {
    Q_OBJECT

    /// Statements that leave in $t what `growth` makes of `first` in so many rounds.
    static QString grown(int rounds, const QString& first = "`a`", const QString& growth = "$t + $t")
    {
        return "$t = " + first + "; " + ("$t = " + growth + "; ").repeated(rounds);
    }

    static QString task(const QString& value, const QString& more = {})
    {
        return "t:task{'set': [{'field': 'x', 'value': '" + value + "'}]" + more + "}";
    }

    static QString once(const QString& value, const QString& more = {}) { return "s:start > " + task(value, more); }

    static QString endless(const QString& first, const QString& value, const QString& more = {})
    {
        return "s:start > i:task{'set': [{'field': 'x', 'value': '" + first + "'}]} > " + task(value, more) + " > t";
    }

    static QString doublingCalls(const QString& more)
    {
        const QString call = ":connector{'workflow': 'main', 'mode': 'async'" + more + "}";
        return "s:start > a" + call + " > b" + call + " > e:end";
    }

    QString project(const QString& text) const
    {
        const Value more = json("{'scenarios': [{'steps': [{'start': {}, 'expect': {'status': 'completed'}}]}]}");
        return m_place.file("p.sluice", projectText(projectOf({outline(text.toStdString())}, more)));
    }

    Workplace::Result sluice(const QStringList& arguments) const
    {
        return m_place.run(arguments, Hardship::LittleMemory);
    }

    Workplace m_place;

private Q_SLOTS:
    void whatGrowsInARunFailsItsNode_data()
    {
        QTest::addColumn<QString>("workflow");
        QTest::addColumn<QString>("cause");
        const QString text = "A text may be at most 64 MB";
        const QString held = "may hold at most 256 MB of text";
        const QString values = "may hold at most 10000000 values";
        const QString budget = "may make and search at most 400 MB";
        const QString depth = "nested at most 200 deep";
        const QString copies = QString("$t + `a`, ").repeated(40) + "1";
        const QString longName = QString(20'000, u'k');
        QTest::newRow("doubled text") << once(grown(40) + "1") << text;
        QTest::newRow("text in a loop") << once(grown(0) + "forEach($i, split(`" + QString(40, u'a') +
                                                "`, ``), do($t = concat($t, $t), 1))")
                                        << text;
        QTest::newRow("shared text as text") << once(grown(25) + "toString([$t, $t, $t])") << text;
        QTest::newRow("shared lists") << once(grown(40, "1", "[$t, $t]") + "1") << values;
        QTest::newRow("shared maps") << once(grown(40, "1", "{a: $t, b: $t}") + "1") << values;
        QTest::newRow("shared names") << once(grown(20, "{" + longName + ": 1}", "[$t, $t]") + "$t") << held;
        QTest::newRow("many items") << once(grown(24) + "[" + copies + "]") << held;
        QTest::newRow("many arguments") << once(grown(24) + "min(" + copies + ")") << held;
        QTest::newRow("many pieces") << once(grown(24) + "split($t, ``)") << budget;
        const auto often = [](const QString& first, const QString& statement) {
            return once(first + statement.repeated(300) + "1");
        };
        QTest::newRow("many splits")
            << once(grown(20) + "$a = split($t, ``); $b = split($t, ``); $c = split($t, ``); $d = split($t, ``); 1")
            << budget;
        QTest::newRow("many texts") << often(grown(20, "1", "[$t, $t]"), "toString($t); ") << budget;
        QTest::newRow("many copies") << often(grown(23), "$u = $t + `a`; ") << budget;
        QTest::newRow("many searches") << often(grown(23), "contains($t, `ab`); ") << budget;
        QTest::newRow("many matches") << often(grown(23), "matches($t, `(a|b)*c`); ") << budget;
        QTest::newRow("many cases") << often(grown(21, "`ß`"), "toUpper($t); ") << budget;
        QTest::newRow("many comparisons") << often(grown(20, "1", "[$t, $t]"), "$t == $t; ") << budget;
        QTest::newRow("many members") << often(grown(20, "{a: 1}", "[$t, $t]"), "$t.a; ") << budget;
        QTest::newRow("long loops") << once(grown(16) + "$l = split($t, ``); forEach($i, $l, listContains($l, `b`))")
                                    << budget;
        QTest::newRow("long loop bodies")
            << once(grown(20) + "filter($i, split($t, ``), 1" + QString(" + 1").repeated(1000) + ")") << budget;
        QTest::newRow("a text that a loop adds to")
            << endless("``", "concat(x, `" + QString(40, u'a') + "`)") << "done the work of more than 1000000 steps";
        QTest::newRow("a text that a scope adds to")
            << "s:start > i:task{'set': [{'field': 'x', 'value': '``'}]} > b:scope > b; f:start{'parent': 'b'} > " +
                   task("x + `" + QString(40, u'a') + "`", ", 'parent': 'b'")
            << "done the work of more than 1000000 steps";
        QTest::newRow("calls that double") << doublingCalls({}) << "TokenLimit";
        QTest::newRow("many results") << once(grown(20, "1", "[$t, $t]") + "forEach($i, [1, 2, 3, 4, 5], $t)")
                                      << values;
        QTest::newRow("deep list") << endless("1", "[x]") << depth;
        QTest::newRow("deep merge") << endless("1", "x", ", 'each': {'times': 1, 'merge': {'x': 'collect'}}") << depth;
        QTest::newRow("long pattern") << once(grown(20, "`(a|b)`") + "matches(`a`, $t)") << "at most 20000 bytes";
        QTest::newRow("large pattern") << once("$p = `((a{999}){999}){999}`; matches(`a`, $p)")
                                       << "not a regular expression";
        QTest::newRow("huge times") << once("1", ", 'each': {'times': 1e15}") << "StepLimit";
        QTest::newRow("endless loop") << "s:start > t > t" << "StepLimit";
        QTest::newRow("endless calls") << "s:start > c:connector{'workflow': 'main'} > e:end" << "DepthLimit";
    }

    void whatGrowsInARunFailsItsNode()
    {
        QFETCH(QString, workflow);
        QFETCH(QString, cause);
        const QString path = project(workflow);
        SLUICE_VERIFY_RESULT(sluice({"run", path}), 1, cause);
        SLUICE_VERIFY_RESULT(sluice({"test", path}), 1, cause);
        QCOMPARE(sluice({"simulate", path, "--count", "1"}).status, 1);
        QVERIFY(QList({0, 1, 3}).contains(sluice({"check", path}).status));
    }

    void aProcessThatForksWithoutEndIsKeptAtItsStart()
    {
        const QString path =
            project("s:start > g:exclusive > t {'when': 'n == 1'} > t; t > t; g > e:end {'default': true}");
        const auto stored = [&](const QStringList& arguments) {
            return sluice(arguments + QStringList{"--store", "f.db"});
        };
        SLUICE_VERIFY_RESULT(stored({"run", path, "--record", "{\"n\": 1}"}), 1, "ran away at 't'");
        QVERIFY(QFileInfo(m_place.path("f.db")).size() < 1'000'000);
        SLUICE_VERIFY_RESULT(stored({"queue", "restart", "1"}), 1, "ran away at 't'");
        SLUICE_VERIFY_RESULT(stored({"queue", "restart", "1", "--set", "{\"n\": 2}"}), 0, "completed");
    }

    void processesThatDoubleAreHalted()
    {
        const QString signal = "{'event': 'signal', 'ref': 'x'}";
        for (const QString& workflow : QStringList{doublingCalls(", 'newProcessId': true"),
                                                   "s:start" + signal + " > a:throw" + signal + " > b:throw" + signal})
            SLUICE_VERIFY_RESULT(sluice({"run", project(workflow)}), 1, "started one another more than 100000 times");
    }

    void awkwardTextTakesNoLongerThanItsLength_data()
    {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QString>("result");
        QTest::newRow("near misses") << grown(18) + "contains($t + $t + $t, $t + `b`)" << "false";
        QTest::newRow("late hit") << grown(18) + "countElements(split($t + $t + `b.`, $t + `b`))" << "2";
        QTest::newRow("letters that grow") << grown(20, "`ß`") + "stringLength(toUpper($t))" << "2097152";
        QTest::newRow("backtracking") << grown(20) + "matches($t, `(a*)*b`)" << "false";
    }

    void awkwardTextTakesNoLongerThanItsLength()
    {
        QFETCH(QString, expression);
        QFETCH(QString, result);
        SLUICE_VERIFY_RESULT(sluice({"run", project(once(expression))}), 0, "\"x\": " + result + ",");
    }

    void aMessageShowsOnlyTheBeginningOfAValue()
    {
        const QString path = project(once(grown(13, "`" + QString(30'000, u'a') + "`", "[$t, $t]") + "$t * 2"));
        SLUICE_VERIFY_RESULT(sluice({"run", path}), 1, "found [[[[[[[[[[[[[\"" + QString(46, u'a') + "…");
    }

    void aLargeExpressionIsInvalid_data()
    {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QString>("cause");
        QTest::newRow("brackets") << QString(50'000, u'(') << "nested more than 200 deep";
        QTest::newRow("signs") << QString(50'000, u'-') + "1" << "nested more than 200 deep";
        QTest::newRow("operators") << "1" + QString("+1").repeated(40'000) << "More than 2000 operators";
        QTest::newRow("members") << "a" + QString(".a").repeated(40'000) << "More than 2000 operators";
        QTest::newRow("length") << "1" + QString(200'000, u' ') + "+ 1" << "at most 100000 bytes";
        QTest::newRow("pattern") << "matches(a, `" + QString(30'000, u'a') + "`)" << "at most 20000 bytes";
    }

    void aLargeExpressionIsInvalid()
    {
        QFETCH(QString, expression);
        QFETCH(QString, cause);
        const QString path = project(once(expression));
        SLUICE_VERIFY_RESULT(sluice({"check", path}), 1, cause);
        for (const QString command : {"run", "test", "simulate"})
            SLUICE_VERIFY_RESULT(sluice({command, path}), 2, cause);
    }

    void anExpressionJustWithinTheLimitsRuns()
    {
        const QString chain = "1" + QString("+1").repeated(limits::expressionHeight - 2);
        const QString path = project(once(QString(190, u'(') + chain + QString(190, u')')));
        SLUICE_VERIFY_RESULT(sluice({"run", path, "--explain", "1"}), 0, "1999");
        QCOMPARE(sluice({"check", path}).status, 0);
        QCOMPARE(sluice({"convert", path, "p.bpmn"}).status, 0);
        SLUICE_VERIFY_RESULT(sluice({"run", "p.bpmn"}), 0, "\"x\": 1999");
    }

    void aLargeProjectIsRefused_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("cause");
        QString attributes;
        for (int i = 0; i < 100'000; ++i)
            attributes += " a" + QString::number(i) + "='>'";
        const QString deep = QString("<lane>").repeated(50'000) + QString("</lane>").repeated(50'000);
        QTest::newRow("size") << "huge.sluice" << "" << "limit of 256 MB";
        QTest::newRow("size of BPMN") << "huge.bpmn" << "" << "limit of 256 MB";
        QTest::newRow("nesting") << "p.sluice" << QString(1'000'000, u'[') << "nested more than 200 deep";
        QTest::newRow("elements") << "p.bpmn" << qs(bpmnDocument(deep.toStdString())) << "nested more than 2000 deep";
        QTest::newRow("attributes") << "p.bpmn" << "\n<a" + attributes + "/>" << "line 2: An element may have at most";
        QTest::newRow("values") << "p.sluice" << "[" + QString("{},").repeated(limits::valueItems)
                                << "more than 10000000 values";
        QTest::newRow("tags") << "p.bpmn" << "<a>" + QString("<b/>").repeated(limits::xmlParts)
                              << "more than 5000000 tags";
        QTest::newRow("lines") << "p.bpmn" << qs(bpmnDocument(std::string(limits::xmlParts, '\n')))
                               << "more than 5000000 tags";
        QTest::newRow("entities") << "p.bpmn" << "<!DOCTYPE a [<!ENTITY b 'b'><!ENTITY c '&b;&b;'>]><a>&c;</a>"
                                  << "declares an entity";
    }

    void aLargeProjectIsRefused()
    {
        QFETCH(QString, name);
        QFETCH(QString, content);
        QFETCH(QString, cause);
        m_place.file(name, content.toStdString());
        if (content.isEmpty())
            QFile::resize(m_place.path(name), limits::fileBytes + 1);
        for (const QString command : {"run", "test", "check", "simulate"})
            SLUICE_VERIFY_RESULT(sluice({command, name}), 2, cause);
        SLUICE_VERIFY_RESULT(sluice({"convert", name, "out.sluice"}), 2, cause);
        const Project including = projectOf({outline("s:start > e:end")}, Map{{"libraries", List{name.toStdString()}}});
        SLUICE_VERIFY_RESULT(sluice({"check", m_place.file("q.sluice", projectText(including))}), 1, cause);
    }

    void noBpmnIsWrittenThatIsTooDeepToOpen()
    {
        QString scopes = "n0:scope";
        for (std::size_t i = 1; i <= limits::xmlNesting; ++i)
            scopes += QString("; n%1:scope{'parent': 'n%2'}").arg(i).arg(i - 1);
        SLUICE_VERIFY_RESULT(sluice({"convert", project(scopes), "deep.bpmn"}), 2, "nested more than 2000 deep");
        QVERIFY(!QFile::exists(m_place.path("deep.bpmn")));
    }

    void deepDataIsRefused()
    {
        const std::string deep = "{\"a\": " + std::string(100'000, '[');
        const QString cause = "nested more than 200 deep";
        const QString path = project("s:start");
        SLUICE_VERIFY_RESULT(sluice({"rules", m_place.file("deep.json", deep)}), 1, cause);
        SLUICE_VERIFY_RESULT(sluice({"test", path, "--scenarios", "deep.json"}), 2, cause);
        SLUICE_VERIFY_RESULT(sluice({"run", path, "--record", qs(deep)}), 2, cause);
        SLUICE_VERIFY_RESULT(sluice({"run", path, "--input", "deep.json"}), 2, cause);
        SLUICE_VERIFY_RESULT(sluice({"run", path, "--input", m_place.file("deep.jsonl", deep)}), 1, cause);
    }

    void anEndlessRecordIsRefused()
    {
        const QString path = project("s:start");
        for (const auto& [name, beginning] :
             {std::pair{"in.csv", "a\n\""}, {"in.json", "[{\"a\": \""}, {"in.jsonl", "{\"a\": \""}}) {
            QFile::resize(m_place.path(m_place.file(name, beginning + std::string(100'000, 'a'))), qint64(4) << 30U);
            SLUICE_VERIFY_RESULT(sluice({"run", path, "--input", name}), 2, "at most 64 MB");
        }
    }

    void aCrowdedRecordIsRefused()
    {
        const QString path = project("s:start");
        const auto run = [&](const QString& name, const std::string& content) {
            return sluice({"run", path, "--input", m_place.file(name, content)});
        };
        const std::string commas(limits::textBytes / 2, ',');
        const std::string items = "{\"a\": [" + QByteArray("{},").repeated(limits::valueItems).toStdString() + "0]}";
        SLUICE_VERIFY_RESULT(run("in.csv", commas), 2, "at most 100000 fields");
        SLUICE_VERIFY_RESULT(run("in.json", "[" + items + "]"), 2, "more than 10000000 values");
        SLUICE_VERIFY_RESULT(run("in.jsonl", items), 1, "more than 10000000 values");
    }

    void aCommandThatNeverStopsWritingFails()
    {
        SLUICE_VERIFY_RESULT(sluice({"run", project("s:start > c:command{'program': 'yes'}")}), 1, "CommandFailed");
    }

    void valuesAtTheLimitsSurviveTheStore()
    {
        const QString path = project(once(grown(limits::nesting, "9e6000", "[$t]") + "$t") + " > w:manual > e:end");
        SLUICE_VERIFY_RESULT(sluice({"run", path, "--store", "s.db"}), 3, "");
        SLUICE_VERIFY_RESULT(sluice({"queue", "show", "1", "--store", "s.db"}), 0, "");
        SLUICE_VERIFY_RESULT(sluice({"queue", "complete", "1", "--store", "s.db"}), 0, "[[9e6000]]");
    }

    void aLackOfMemoryIsTold()
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("Memory cannot be capped under a sanitizer.");
#endif
        qunsetenv("SLUICE_LIMIT_SECONDS"); // It is within all limits, and filling the memory alone takes a second.
        QString hoard = once(grown(25) + "1");
        for (int i = 0; i < 40; ++i)
            hoard += QString(" > t%1:task{'set': [{'variable': 'v%1', 'value': '$t + `a`'}]}").arg(i);
        m_place.file("out.csv", "old");
        SLUICE_VERIFY_RESULT(sluice({"run", project(hoard), "--output", "out.csv"}), 2, "There is not enough memory.");
        QCOMPARE(m_place.contentOf("out.csv"), "old");
    }
};

SLUICE_TEST(LimitsTest)
#include "LimitsTest.moc"
