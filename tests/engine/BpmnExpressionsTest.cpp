#include "engine/preview/ExpressionPreview.h"
#include "model/bpmn/expressions/Translate.h"
#include "model/value/Json.h"
#include "tests/support/Testing.h"

using namespace sluice;

/// Other tools' expressions are translated, and then evaluated on one record.
class BpmnExpressionsTest : public QObject {
    Q_OBJECT

    static QString valueOf(const char* foreign, const char* language = "")
    {
        const auto own = translateExpression(foreign, language);
        if (!own)
            return "untranslated";
        const Value record =
            parseJson(R"({"n": 7, "x": -2.5, "i": 1, "name": "Ada King", "key": "city", "loopCounter": 0,
            "nrOfInstances": 4, "tags": ["a", "b"], "flags": [true, false], "net sum": 3, "due": "2030-01-31",
            "home": {"city": "Oslo"}, "lines": [{"price": 5}, {"price": 20}]})");
        const Workspace workspace;
        return QString::fromStdString(toJson(
            previewValue({workspace.members().front(), {}, {}, record.members()}, *own, false), JsonStyle::Line));
    }

private Q_SLOTS:
    void meansTheSame_data()
    {
        QTest::addColumn<QString>("value");
        for (const auto& [foreign, value] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"${var:get(n) + vars:getOrDefault('missing', 1)}", "8"},
                 {"${variables:exists(missing) || var:eq(missing, 1) || var:gt(missing, 1)}", "false"},
                 {"${var:ne(n, 1) && var:lte('n', 7) && var:empty(missing) && var:isNotEmpty(tags)}", "true"},
                 {"${var:contains(tags, 'a', 'b') && var:contains(name, 'King') && var:containsAny(tags, 'z', 'b')}",
                  "true"},
                 {"${var:contains(tags, 'a', 'z') || var:containsAny(missing, 'a')}", "false"},
                 {"${execution.hasVariable('n') && !execution.hasVariable(\"missing\")}", "true"},
                 {"${tags[i] += home[key] += tags.get(0) += home.get('city')}", R"("bOsloaOslo")"},
                 {"${home.prop('city').stringValue().substring(1, 3)}", R"("sl")"},
                 {"${home.containsKey('city') && !home.hasProp('zip') && !home.isEmpty()}", "true"},
                 {"${fn:length(tags) + name.length() + x.intValue()}", "8"},
                 {"${n > .5e1 && name.matches('A.*g') && name.compareTo('B') < 0}", "true"},
                 {"${execution.processInstanceId == 'a'}", "untranslated"},
                 {"${orders.isLarge()}", "untranslated"},
                 {"= `net sum` + net sum // twice", "6"},
                 {"= n in (< 5, > 6) and n in >= 7 and not(n in ]7..9])", "true"},
                 {"= count(lines[price > n]) + count(tags[item != \"a\"]) + lines[-1].price", "22"},
                 {"= for line in lines return line.price * 2", "[10, 40]"},
                 {"= [floor(x), ceiling(x), floor(n), ceiling(2.1), mean(lines.price), max(1, n)]",
                  "[-3, -2, 7, 3, 12.5, 7]"},
                 {"= [all(flags), any(flags), odd(n), even(n)]", "[false, true, true, false]"},
                 {"= substring(name, -4, 2) + substring before(name, \" \") + substring after(name, \" K\")",
                  R"("KiAdaing")"},
                 {"= substring after(name, \"?\") + substring before(name, \"?\")", R"("")"},
                 {"= matches(name, \"K.n\") and not(matches(name, \"^King\")) and not(is blank(name))", "true"},
                 {"= get or else(missing, get value(home, key))", R"("Oslo")"},
                 {"= date(due) + duration(\"P1D\") = @\"2030-02-01\"", "true"},
                 {"= date and time(\"2030-02-01T00:00:00Z\") - @\"P1D\" = date(due) and today() <= now()", "true"},
                 {"= cycle(3, duration(\"PT1H\"))", R"("R3/PT1H")"},
                 {"= [loopCounter, tags[loopCounter], numberOfInstances]", R"([1, "a", 4])"},
                 {"= duration(\"PT1H\") < duration(\"PT10H\")", "untranslated"},
                 {"= tags[i]", "untranslated"},
                 {"= [2 * n ** 2, (1 + i) ** -2, x ** 0, x ** 1, 1 - (-n) ** 3]", "[98, 0.25, 1.0, -2.5, 344]"},
                 {"= n ** i", "untranslated"},
                 {"= n ** 0.5", "untranslated"},
                 {"= -n ** 2", "untranslated"},
                 {"= n ** 2 ** 3", "untranslated"},
                 {"= for v in [x, \"7\", true, tags, home, null] return v instance of number",
                  "[true, false, false, false, false, false]"},
                 {"= for v in [x, \"7\", due, date(due), true, tags] return v instance of string",
                  "[false, true, true, false, false, false]"},
                 {"= for v in [due, date(due), now()] return v instance of date", "[false, true, false]"},
                 {"= for v in [\"2030-01-31T09:00\", date(due), now()] return v instance of date and time",
                  "[false, false, true]"},
                 {"= [tags instance of list, home instance of list, home instance of context, \"true\" instance of "
                  "boolean]",
                  "[true, false, true, false]"},
                 {"= n + 1 instance of Any and flags[1] instance of boolean and not(missing instance of Any)", "true"},
                 {"= tags instance of list<string>", "untranslated"},
                 {"= {n: n + 1, \"b c\": n * 2, inner: {net price: n}}",
                  R"({"n": 8, "b c": 16, "inner": {"net price": 8}})"},
                 {"= {n: 1}.n + n + count([{}])", "9"},
                 {"= for v in [1] return {a: v, b: for v in [2] return a}", "untranslated"}})
            QTest::newRow(foreign) << value;
    }

    void meansTheSame()
    {
        QFETCH(QString, value);
        QCOMPARE(valueOf(QTest::currentDataTag()), value);
    }

    void aScriptMayReturnItsOneExpression()
    {
        QCOMPARE(valueOf("return tags.length === 2 && tags.includes('b');", "javascript"), "true");
        QCOMPARE(valueOf("n += 1", "groovy"), "untranslated");
    }
};

SLUICE_TEST(BpmnExpressionsTest)
#include "BpmnExpressionsTest.moc"
