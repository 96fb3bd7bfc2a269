#include "engine/data/Failure.h"
#include "engine/expression/Sandbox.h"
#include "tests/support/Workflows.h"

using namespace sluice;

class ExpressionTest : public QObject {
    Q_OBJECT

    /// The value as JSON, a failure's code, or a syntax error's message.
    static QString outcome(const QString& source)
    {
        const Sandbox data{testing::json("{'n': 5, 'none': null, 'zip': '0042', 'due': '2024-01-31', 'Net amount': 7,"
                                         " 'lines': [{'n': 1}, {'n': null}, {'n': 3}]}")
                               .members(),
                           {{"v", 2}}};
        try {
            return QString::fromStdString(toJson(data.evaluate(source.toStdString())));
        } catch (const Failure& failure) {
            return failure.what();
        } catch (const Error& error) {
            return error.what();
        }
    }

    static void addRows(std::initializer_list<std::pair<const char*, const char*>> rows)
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
        for (const auto& [source, expected] : rows)
            QTest::newRow(source) << source << expected;
    }

    static void compareRow()
    {
        QFETCH(QString, source);
        QFETCH(QString, expected);
        QCOMPARE(outcome(source), expected);
    }

private Q_SLOTS:
    void evaluates_data()
    {
        addRows({
            {"toUpper('@az[`AZ{') == '@AZ[`AZ{' and toLower('@AZ[`az{') == '@az[`az{'", "true"},
            {"trim('a b') + trim(' c\u00A0') + trim(12) == 'a bc12'", "true"},
            {"1 / 3", "0.3333333333333333333333333333333333"},
            {"100 / 0.5", "200"},
            {"1e40 * 1", "1e40"},
            {"0.000001 * 0.001", "0.000000001"},
            {"-7 % 4", "-3"},
            {"0 * -1", "0"},
            {"round(1250, -2)", "1300"},
            {"round(1.005, 2)", "1.01"},
            {"round(1e33, 5) == 1e33", "true"},
            {"abs(-2.50)", "2.50"},
            {"-n * 2 + 1 < 0 == true", "true"},
            {"not n == 5", "false"},
            {"none + 'a'", "null"},
            {"-none", "null"},
            {"'TRUE' == true", "true"},
            {"[1, '2'] == [1.0, 2]", "true"},
            {"{a: 1, 'b c': 2} == {`b c`: 2, a: 1}", "true"},
            {"null == missing", "true"},
            {"in.missing != null", "false"},
            {"n.member", "null"},
            {"lines.n", "[1,null,3]"},
            {"lines[0]", "null"},
            {"lines[3].n", "3"},
            {"n[1]", "5"},
            {"[sum(lines.n), min(lines.n), max(lines.n, 9), sum(none), min(none)]", "[4,1,9,0,null]"},
            {"forEach($v, [1, 2], forEach($w, [10], $v + $w)); $v", "2"},
            {"$v + do($v = 10, $v)", "12"},
            {"$a = 1; $a + 1;", "2"},
            {"switch([false, 1 / 0], 'rest')", "\"rest\""},
            {"substring('Köln am Rhein', 2, 4)", "\"öln\""},
            {"substring('abc', 3, 9) + substring('abc', 2, 1)", "\"c\""},
            {"[matches('ab12', '[a-z]+\\d+'), matches('ab12', '[a-z]+')]", "[true,false]"},
            {"startsWith(12345, '12') && !contains(none, 'a')", "true"},
            {"split('a,,b,', ',')", R"(["a","","b",""])"},
            {"concat(none, [1], 'it\\'s', 2024-01-31)", "\"[1]it's2024-01-31\""},
            {"toNumber(' 1.50 ')", "1.50"},
            {"due == 2024-01-31T01:00+01:00", "true"},
            {"toDate(due) < '2024-01-31T00:00:00.001'", "true"},
            {"dateAdd(due, 1, 'month')", "\"2024-02-29\""},
            {"dateAdd(due, 'PT36H')", "\"2024-02-01T12:00:00Z\""},
            {"[dateDiff(due, 2024-02-02, 'days'), dateDiff(due, 2024-02-28, 'months'), dateDiff(2024-02-01, due)]",
             "[2,0,-86400]"},
            {"uniform(1, 2) >= 1 && exponential(5) >= 0 && normal(7, 0) == 7", "true"},
        });
    }
    void evaluates() { compareRow(); }

    void fails_data()
    {
        addRows({
            {"missing.city == null", "UnknownField"},
            {"missing == none", "UnknownField"},
            {"'5' * 2", "TypeError"},
            {"'a' && true", "TypeError"},
            {"[1] < [2]", "TypeError"},
            {"true > 0", "TypeError"},
            {"toNumber('.')", "TypeError"},
            {"toDate('2023-02-29')", "TypeError"},
            {"sum(['1'])", "TypeError"},
            {"n % 0", "DivideByZero"},
            {"9e6144 * 10", "Overflow"},
            {"dateAdd(due, 9000, 'years')", "Overflow"},
            {"$l = [1]; forEach($i, split('aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', ''), do($l = [$l, $l], 0))",
             "Overflow"},
            {"$t = 'ab'; forEach($i, split('aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', ''), do($t = $t + $t, 0))",
             "Overflow"},
        });
    }
    void fails() { compareRow(); }

    void refusesWithTheColumn_data()
    {
        addRows({
            {"status = 'OK'", "column 8: Use '==' to compare. A single '=' only assigns a $variable."},
            {"$a = 1", "column 1: The last statement gives the result, so it cannot assign. Use '==' to compare."},
            {"'ö' + (1 +", "column 11: The expression ends where a value should follow."},
            {"n > 1 &&\n  'open", "line 2, column 3: This ' is never closed."},
            {"n # 1", "column 3: Expected an operator, but found '#'."},
            {"1 + total(n)", "column 5: There is no function 'total'."},
            {"1 + trim()", "column 5: Write it as trim(text)."},
            {"filter(x, lines, true)", "column 1: Write it as filter($item, list, condition)."},
            {"2024-13-01", "column 1: There is no such date as 2024-13-01."},
            {"matches(zip, '(')", "'(' is not a regular expression: missing ): (."},
        });
    }
    void refusesWithTheColumn() { compareRow(); }

    void refusesWhatIsPastTheLimits()
    {
        QVERIFY(outcome(QString(5000, u'(')).contains("nested more than 200 deep"));
        QVERIFY(outcome(QString(5000, u'!') + "n").contains("nested more than 200 deep"));
        QVERIFY(outcome(QString("n+").repeated(9000) + "n").contains("More than 2000 operators"));
        QCOMPARE(outcome(QString("n+").repeated(1500) + "n"), "7505");
    }

    void fillsTemplates()
    {
        const Sandbox data{{{"n", 5}}};
        QCOMPARE(data.evaluate(parseTemplate("{{n}}% of {{ {a: '}}'}.a }}, it's {ok}")), Value("5% of }}, it's {ok}"));
        QVERIFY_THROWS_EXCEPTION(SyntaxError, parseTemplate("a {{ n"));
    }
};

SLUICE_TEST(ExpressionTest)
#include "ExpressionTest.moc"
