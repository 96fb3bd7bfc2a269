#include "tests/support/Workflows.h"

using namespace sluice;
using testing::json;
using testing::outline;

class InvalidProjectsTest : public QObject {
    Q_OBJECT

    static QString refusals(const List& workflows, const Value& more = {})
    {
        QStringList all;
        for (const Finding& finding : testing::programOf(workflows, more)->refusals(0))
            all += QString::fromUtf8(finding.code.data(), qsizetype(finding.code.size())) + ": " +
                   finding.message.translated();
        return all.join('\n');
    }

private Q_SLOTS:
    void namesTheCause_data()
    {
        QTest::addColumn<QString>("expected");
        const std::initializer_list<std::pair<const char*, const char*>> rows{
            {"a > b", "no-start: The workflow has no start event."},
            {"s:start > box:scope; a:task{'parent': 'box'}", "no-start: 'box': This scope has no start event."},
            {"s:start > a {'id': 'a'}", "duplicate-id: 's': The id of the flow a is used twice."},
            {"s:start > a {'to': 'gone'}", "dangling-flow: 's': The flow f1 names a node that does not exist: 'gone'."},
            {"s:start > a:warp", "bad-value: 'a': There is no kind of node 'warp'."},
            {"s:start > a:manual{'writeTo': 'disk'}",
             "bad-value: 'a': Write to (\"writeTo\") must be one of record, form, not 'disk'."},
            {"s:start > a:task{'set': [{'value': '1'}]}",
             "bad-value: 'a': Writes › 1 (\"set[1]\") must have exactly one of field, variable, key."},
            {"s:start > a:task{'each': {'times': 2, 'until': '1 +'}}",
             "bad-expression: 'a': \"Until\", column 4: The expression ends where a value should follow."},
            {"s:start > a:catch{'event': 'timer', 'after': '2 hours'}",
             "bad-value: 'a': After (\"after\") must be a duration such as PT2H, not '2 hours'."},
            {"s:start > a:catch{'event': 'message'}", "bad-value: 'a': Reference (\"ref\") is missing."},
            {"s:start > a:task{'set': [{'field': '', 'value': '1'}]}",
             "bad-value: 'a': Writes › 1 › Field (\"set[1].field\") is missing."},
            {"s:start > a:task{'set': [{'field': 'paid', 'value': ''}]}",
             "bad-expression: 'a': The value of paid is empty."},
            {"s:start > a:throw{'event': 'link', 'ref': 'L'}",
             "bad-value: 'a': No event in the same scope catches the link 'L'."},
            {"s:start > a:scope{'parent': 'a'}", "bad-value: 'a': This scope lies inside itself."},
            {"s:start > p:split > j:join{'merge': {'*': 'sum'}}",
             "bad-value: 'j': \"*\" cannot be added up. Name the fields to add."},
            {"s:start > a {'when': 'n >'}",
             "bad-expression: 's': The condition to 'a', column 4: The expression ends where a value should follow."},
            {"s:start > a:notify{'subject': 'Hi {{ }}'}",
             "bad-expression: 'a': \"Subject\", column 7: Expected a value, but found '}'."},
            {"s:start > a {'out': 11}", "bad-port: 's': It has no output 11."},
            {"s:start > g:expression{'lookups': [{'name': 'l'}]}", "bad-port: 'g': No table feeds the lookup 'l'."},
            {"s:start > g:expression > a {'out': 'x'}",
             "bad-port: 'g': The flow to 'a' leaves by none of its outputs."},
            {"s:start > p:split > j:join; s > j",
             "crossed-pair: 'j': A token can come to this Join without passing its Split."},
            {"s:start > c:connector{'workflow': 'main', 'module': 'x'}",
             "bad-value: 'c': 'main' has no node 'x' at which a call can begin."},
        };
        for (const auto& [text, expected] : rows)
            QTest::newRow(text) << expected;
    }

    void namesTheCause()
    {
        QFETCH(QString, expected);
        QVERIFY2(refusals({outline(QTest::currentDataTag())}).split('\n').contains(expected),
                 qPrintable(refusals({outline(QTest::currentDataTag())})));
    }

    void onlyWhatIsCalledStopsAWorkflow()
    {
        const Value broken = outline("s:start > e:end {'when': '('}", "sub");
        const Value published = broken.with(
            "versions", List{outline("s:start > e:end").without("id").with("number", 1).with("tags", List{"prod"})});
        QCOMPARE(refusals({outline("s:start"), broken}), "");
        QVERIFY(
            refusals({outline("s:start > c:connector{'workflow': 'sub'}"), published}).startsWith("bad-expression"));
        QCOMPARE(
            refusals(
                {outline(
                     "s:start > c:connector{'workflow': 'sub', 'map': [{'property': 'TagName', 'value': '`prod`'}]}"),
                 published}),
            "");
    }

    void aTagThatIsANumberChoosesItsVersionToo()
    {
        const Value version = outline("s:start > e:end").without("id").with("number", 1).with("tags", List{"2"});
        const Value callee = outline("s:start > e:end {'when': '('}", "sub").with("versions", List{version});
        const Value caller =
            outline("s:start > c:connector{'workflow': 'sub', 'map': [{'property': 'TagName', 'value': '2'}]}");
        QCOMPARE(refusals({caller, callee}), "");
    }

    void aMissingLibraryIsNamed()
    {
        QVERIFY(refusals({outline("s:start > c:connector{'workflow': 'sub'}")}, json("{'libraries': ['gone.sluice']}"))
                    .startsWith("unknown-workflow: 'c': There is no workflow 'sub'. A library is missing: gone.sluice: "
                                "It cannot be opened"));
    }
};

SLUICE_TEST(InvalidProjectsTest)
#include "InvalidProjectsTest.moc"
