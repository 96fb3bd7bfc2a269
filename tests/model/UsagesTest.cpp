#include "model/usage/Usages.h"

#include "model/format/ProjectFile.h"
#include "tests/support/Testing.h"

using namespace sluice;

Q_DECLARE_METATYPE(sluice::Symbol)

namespace {

Project marked(const std::string& from = {}, const std::string& to = {});
Project withId(const QString& id);

} // namespace

class UsagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void renamesWhatIsMeantAndNothingElse_data()
    {
        using enum Symbol::Type;
        QTest::addColumn<Symbol>("symbol");
        QTest::newRow("field") << Symbol{Field, "amount"};
        QTest::newRow("variable") << Symbol{Variable, "total", "main"};
        QTest::newRow("workflow") << Symbol{Workflow, "sub"};
        QTest::newRow("profile") << Symbol{Profile, "routes"};
        QTest::newRow("team") << Symbol{Team, "clerks"};
        QTest::newRow("connection") << Symbol{Connection, "warehouse"};
        QTest::newRow("output") << Symbol{Output, "large", "main", "x"};
        QTest::newRow("lookup") << Symbol{Input, "caps", "main", "x"};
        QTest::newRow("form") << Symbol{Form, "Review", "main", "m"};
    }

    void renamesWhatIsMeantAndNothingElse()
    {
        QFETCH(Symbol, symbol);
        Project project = marked();
        QVERIFY(!findUsages(project, symbol).empty());
        QVERIFY(renameFault(project, symbol, "fresh").isEmpty());
        renameSymbol(project, symbol, "fresh");
        QCOMPARE(parseJson(projectText(project)), parseJson(projectText(marked(symbol.name, "fresh"))));
    }

    void givesANodeAnotherId()
    {
        const Symbol box{Symbol::Type::Node, "box", "sub"};
        Project project = withId("box");
        for (const char* taken : {"in", "f", "n", "old", "a/b"})
            QVERIFY2(!renameFault(project, box, taken).isEmpty(), taken);
        QVERIFY(renameFault(project, box, "crate").isEmpty());
        renameSymbol(project, box, "crate");
        QCOMPARE(projectText(project), projectText(withId("crate")));
    }

    void aFieldIsRenamedInAPlaceholdersOutputsButNotInAJobs()
    {
        const auto scenariosWith = [](const std::string& field) {
            return parseJson(R"([{"mocks": {"p": [{"outputs": {")" + field +
                             R"(": 1}}], "h": {"outputs": {"status": 200}}},
                "steps": [{"complete": "main/h", "with": {"status": 404}}, {"complete": "p", "with": {")" +
                             field + R"(": 2}}]}])");
        };
        Project project = parseProject(R"({"format": "sluice/1", "workflows": [{"id": "main", "nodes": [
            {"id": "p", "kind": "task", "placeholder": "service"}, {"id": "h", "kind": "http"}]}]})");
        project.keys.set("scenarios", scenariosWith("status"));
        renameSymbol(project, {Symbol::Type::Field, "status"}, "state");
        QCOMPARE(project["scenarios"], scenariosWith("state"));
    }

    void quotesANameThatNeedsIt()
    {
        Project project = marked();
        renameSymbol(project, {Symbol::Type::Field, "amount"}, "Net amount");
        QCOMPARE(project.workflows.find("sub")->nodes[0]["duration"], Value("$total * `Net amount`"));
    }

    void refusesANameThatIsInUse()
    {
        const Project project = marked();
        QVERIFY(!renameFault(project, {Symbol::Type::Field, "amount"}, "lines").isEmpty());
        QVERIFY(!renameFault(project, {Symbol::Type::Variable, "total", "main"}, "amount").isEmpty());
        QVERIFY(!renameFault(project, {Symbol::Type::Workflow, "sub"}, "main").isEmpty());
        QVERIFY(!renameFault(project, {Symbol::Type::Input, "caps", "main", "x"}, "order").isEmpty());
        QVERIFY(!renameFault(project, {Symbol::Type::Team, "clerks"}, " ").isEmpty());
    }

    void aFreshDeclarationMayTakeANameInUse()
    {
        const Project project = marked();
        QVERIFY(renameFault(project, {Symbol::Type::Field, "unused"}, "lines").isEmpty());
        QVERIFY(renameFault(project, {Symbol::Type::Variable, "unused", "main"}, "amount").isEmpty());
    }

    void saysWhereAUsageIs()
    {
        const std::vector<Usage> usages = findUsages(marked(), {Symbol::Type::Team, "clerks"});
        QCOMPARE(usages.size(), 1U);
        QCOMPARE(usages[0].element, "m");
        QCOMPARE(usages[0].place.english(), "main › Review › Team");
    }
};

namespace {

/// A name in «» is one that a rename of that name must change. The same name without them must stay.
constexpr std::string_view markedProject = R"json({"format": "sluice/1",
"sections": [{"id": "5d6c39ed-f616-4ad2-b311-28e39d52505a", "fields": [{"id": "9a15783b-ccc0-4d8f-9574-0870c55f4a73", "name": "«amount»"}]}],
"collaborations": [{"workflows": ["apart", "«sub»"], "messageFlows": [{"from": "apart/t", "to": "«sub»/t"}]}],
"teams": [{"name": "«clerks»"}], "connections": [{"name": "«warehouse»"}],
"profiles": [{"name": "«routes»", "definition": "PA GW", "parameters": {"PA GW RoutingRules": {"Evaluation": "First Matching", "Rules": [
  {"SequenceId": 1, "Conditions": [{"DomField": {"FieldDescriptorId": "9a15783b-ccc0-4d8f-9574-0870c55f4a73",
    "SectionDefinitionId": "5d6c39ed-f616-4ad2-b311-28e39d52505a", "UserDomInstance": "«Review»"}, "IncomingGatewayKeyName": null, "Value": "amount",
    "Operation": "equal", "IncomingInterfaceId": 1}], "OutgoingInterfaceIds": [], "DoTagTokens": false}]}}}],
"workflows": [
 {"id": "main", "variables": {"«total»": 0}, "nodes": [
   {"id": "t", "kind": "task", "each": {"in": "lines", "as": "«amount»", "merge": {"«amount»": "sum"}}, "set": [
     {"field": "«amount»", "value": "in.«amount» + «amount».x + other.amount + {amount: 'amount'}.amount /* amount */"},
     {"variable": "«total»", "value": "$«total» + total + $amount"}, {"key": "amount", "value": "«amount» +"}]},
   {"id": "m", "kind": "manual", "name": "«Review»", "team": "«clerks»", "form": ["«amount»"], "set": [{"field": "b", "value": "out.«amount»"}]},
   {"id": "n", "kind": "notify", "to": ["{{ «amount» }}"], "body": "The amount's {{ {a: {b: «amount»}}.a }} amount, {{$«total»}}"},
   {"id": "p", "kind": "mapping", "source": {"connection": "«warehouse»"}, "filter": "amount > $«total» + _record.«amount»", "columns": [{"name": "amount", "value": "amount * _record.«amount»"}]},
   {"id": "g", "kind": "generic", "profile": "«routes»"},
   {"id": "x", "kind": "expression", "input": "order", "lookups": [{"name": "«caps»", "match": [{"column": "amount", "value": "order.«amount»"}]}],
    "outputs": [{"name": "«large»", "expression": "«caps».amount < order.«amount» && large && order.caps"}]},
   {"id": "c", "kind": "connector", "workflow": "«sub»", "map": [{"variable": "total", "value": "$«total»"}], "returns": [{"variable": "«total»", "value": "$total"}]},
   {"id": "d", "kind": "connector", "workflow": "shared"}],
  "flows": [{"id": "f", "from": "x", "to": "t", "out": "«large»", "name": "large"}, {"id": "h", "from": "t", "to": "x", "in": "«caps»", "when": "«amount» > caps"}],
  "versions": [{"number": 1, "variables": {"«total»": 2}, "nodes": [{"id": "c", "kind": "connector", "workflow": "«sub»", "map": [{"field": "«amount»", "value": "$«total»"}]},
   {"id": "d", "kind": "connector", "workflow": "former"}, {"id": "g", "kind": "generic", "profile": "routes"}, {"id": "x", "kind": "expression", "outputs": [{"name": "large"}]}]}]},
 {"id": "former", "nodes": [{"id": "t", "kind": "task", "duration": "$«total»"}]},
 {"id": "«sub»", "variables": {"total": 1}, "nodes": [{"id": "t", "kind": "task", "x": 5, "y": 5, "duration": "$total * «amount»"}]},
 {"id": "shared", "nodes": [{"id": "t", "kind": "task", "duration": "$«total»"}]},
 {"id": "apart", "nodes": [{"id": "t", "kind": "task", "duration": "$total"}]}],
"scenarios": [
 {"name": "a", "schedule": [["t", "«sub»/t", {"at": "«sub»/t", "nth": 2}], []], "mocks": {"«sub»/t": {"outputs": {"amount": 1}}}, "steps": [
   {"start": [{"«amount»": 1}], "variables": {"«total»": 1}}, {"complete": "«sub»/t", "with": {"«amount»": "amount"},
    "expect": {"record": {"«amount»": 1}, "absent": ["«amount»", "$«total»"], "incidents": ["«sub»/t:Code"], "visits": {"«sub»/t": 1, "sub": 1}}}]},
 {"name": "b", "workflow": "«sub»", "steps": [{"start": {}, "variables": {"total": 1}}]}]})json";

Project marked(const std::string& from, const std::string& to)
{
    QString text = QString::fromUtf8(markedProject.data());
    text.replace(QString::fromStdString("«" + from + "»"), QString::fromStdString(to)).remove("«").remove("»");
    return parseProject(text.toStdString());
}

Project withId(const QString& id)
{
    const QString text = R"({"format": "sluice/1", "workflows": [
              {"id": "main", "nodes": [{"id": "c", "kind": "connector", "workflow": "sub", "module": "%1"},
                                       {"id": "d", "kind": "connector", "workflow": "main", "module": "box"}]},
              {"id": "sub", "nodes": [{"id": "%1", "kind": "scope", "x": 0, "y": 0}, {"id": "in", "kind": "task", "parent": "%1"},
                                      {"id": "b", "kind": "boundary", "on": "%1", "name": "box"}],
               "flows": [{"id": "f", "from": "b", "to": "%1"}],
               "notes": [{"id": "n", "text": "box", "on": "%1", "x": 0, "y": 99}],
               "versions": [{"number": 1, "nodes": [{"id": "%1", "kind": "scope", "x": 8, "y": 8}, {"id": "old", "kind": "end"}]}]}],
              "scenarios": [
                {"name": "own", "workflow": "sub", "force": {"%1": [["f"]]}, "schedule": [[{"at": "%1"}]],
                 "steps": [{"skip": "%1", "expect": {"incidents": ["%1:Code"], "visits": {"%1": 1, "boxes": 0}}}]},
                {"name": "caller's", "steps": [{"skip": "sub/%1", "expect": {"record": {"box": 1}}}]}]})";
    return parseProject(text.arg(id).toStdString());
}

} // namespace

SLUICE_TEST(UsagesTest)
#include "UsagesTest.moc"
