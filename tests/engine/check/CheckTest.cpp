#include "engine/check/Check.h"
#include "engine/history/Session.h"
#include "model/base/Files.h"
#include "model/edit/Add.h"
#include "model/edit/Keys.h"
#include "model/format/ProjectFile.h"
#include "model/geometry/Tidy.h"
#include "tests/support/Workflows.h"

#include <QTemporaryDir>

using namespace sluice;

class CheckTest : public QObject {
    Q_OBJECT

    static Project load(const QString& name)
    {
        Project project = loadProject(testing::sourcePath("tests/cases/check/" + name + ".sluice"));
        project.keys.remove("expectFindings");
        return project;
    }

    static Finding findingIn(const Project& project, std::string_view code)
    {
        const std::vector<Finding> findings = check(Workspace(project)).findings;
        const auto found = std::ranges::find(findings, code, &Finding::code);
        return found == findings.end() ? Finding() : *found;
    }

    static QStringList codesIn(const Project& project)
    {
        QStringList codes;
        for (const Finding& finding : check(Workspace(project)).findings)
            codes << QString::fromStdString(std::string(finding.code));
        return codes;
    }

private Q_SLOTS:
    void aFixLeavesNothingToFind_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("title");
        QTest::newRow("choice-into-parallel-join") << "deadlock" << "Make 'j' exclusive";
        QTest::newRow("inclusive-into-parallel-join") << "deadlock" << "Make 'j' inclusive";
        QTest::newRow("boundary-starves-join") << "deadlock" << "Make 'j' inclusive";
        QTest::newRow("parallel-into-merge") << "unsafe" << "Make 'm' parallel";
        QTest::newRow("gap-between-conditions") << "no-match" << "Add a default flow";
        QTest::newRow("key-never-set") << "no-match" << "Add a default rule";
        QTest::newRow("deadlock-by-drop") << "no-match" << "Add a default output";
        QTest::newRow("shadowed-output") << "shadowed-rule" << "Try the output 'large' before the output 'medium'";
        QTest::newRow("generic-shadowed") << "shadowed-rule" << "Try rule 2 before rule 1";
        QTest::newRow("default-never-taken") << "shadowed-rule" << "Always take the default flow";
        QTest::newRow("used-before-set") << "used-before-set" << "Move the assignment up";
        QTest::newRow("split-conflict") << "merge-conflict" << "Let the last branch's x win";
        QTest::newRow("items-conflict") << "merge-conflict" << "Let the last branch's x win";
    }

    void aFixLeavesNothingToFind()
    {
        QFETCH(QString, code);
        QFETCH(QString, title);
        Project project = load(QTest::currentDataTag());
        const QStringList before = codesIn(project);
        const Finding finding = findingIn(project, code.toStdString());
        QVERIFY(!finding.fixes.empty());
        QCOMPARE(finding.fixes.front().title.translated(), title);

        applyFix(project, finding.workflow, finding.fixes.front());
        for (const QString& left : codesIn(project))
            QVERIFY2(left != code && before.contains(left), qPrintable(left));
    }

    void anAssignmentMovesWithWhatItIsMadeFrom()
    {
        Project project = load("used-before-set");
        setNodeKey(project, "main", "g", "outputs", parseJson(R"([{"name": "use", "order": 1, "expression": "$v > 1"},
            {"name": "make", "order": 2, "expression": "$w = (n + 1); $v = $w * (2); ($v) < 0"}])"));
        applyFix(project, "main", findingIn(project, "used-before-set").fixes.front());
        const List& outputs = (*project.workflows[0].nodes.find("g"))["outputs"].items();
        QCOMPARE(outputs[0]["expression"], Value("$w = (n + 1); $v = $w * (2); $v > 1"));
        QCOMPARE(outputs[1]["expression"], Value("($v) < 0"));
    }

    void whatStaysBehindAnAssignmentKeepsItsBrackets()
    {
        Project project = load("used-before-set");
        setNodeKey(project, "main", "g", "outputs",
                   parseJson(R"json([{"name": "use", "order": 1, "expression": "$v > 1"},
            {"name": "make", "order": 2, "expression": "$v = n; ($v < 0)"}])json"));
        applyFix(project, "main", findingIn(project, "used-before-set").fixes.front());
        QCOMPARE((*project.workflows[0].nodes.find("g"))["outputs"].items()[1]["expression"], Value("($v < 0)"));
    }

    void whatIsDiscardedWithinClashesWithNothingOutside()
    {
        const std::string write = "t:task{'set': [{'field': 'price', 'value': 'line'}]";
        const std::string lines = "'each': {'in': 'lines', 'as': 'line'";
        const std::string split = "f:split{'pair': 'in', " + lines + "}} > " + write +
                                  "} > j:join{'pair': 'in', 'merge': {'price': 'POLICY'}}";
        const std::string each = write + ", " + lines + ", 'merge': {'price': 'POLICY'}}}";
        for (const std::string& inner : {split, each}) {
            const auto codesWith = [&](const QString& policy) {
                const QString text = "s:start > o:split{'each': {'in': 'orders'}} > " +
                                     qs(inner).replace("POLICY", policy) + " > p:join > e:end";
                return codesIn(testing::projectOf({testing::outline(text.toStdString())}));
            };
            QCOMPARE(codesWith("last"), QStringList{"merge-conflict"});
            QCOMPARE(codesWith("discard"), QStringList());
        }
    }

    void aShadowedFlowMovesUp()
    {
        Project project = load("gap-between-conditions");
        setFlowKey(project, "main", project.workflows[0].flows[2].id, "when", "n < 10");
        applyFix(project, "main", findingIn(project, "shadowed-rule").fixes.front());
        QCOMPARE(project.workflows[0].flows[1].to, "e2");
        QCOMPARE(codesIn(project), QStringList{"no-match"});
    }

    void aWarningCanBeMutedAndUnmuted()
    {
        Project project = load("ends-twice");
        const std::string text = projectText(project);
        applyFix(project, "main", findingIn(project, "ends-twice").fixes.back());
        const CheckResult muted = check(Workspace(parseProject(projectText(project))));
        QVERIFY(muted.findings.empty());
        QCOMPARE(muted.muted.size(), 1);
        applyFix(project, "main", muted.muted.front().fixes.front());
        QCOMPARE(projectText(project), text);
    }

    void anErrorCannotBeMuted()
    {
        Project project = load("choice-into-parallel-join");
        setNodeKey(project, "main", "j", "mute", List{Value("deadlock")});
        QVERIFY(codesIn(project).contains("deadlock"));
    }

    void aDeadlockOpensAtTheDecisionThatDoomsIt()
    {
        const Project project = load("deadlock-by-answer");
        const Finding finding = findingIn(project, "deadlock");
        Session session(compile(Workspace(project)), finding.scenario);
        session.seek(finding.movesBeforeDoom + 1);
        QCOMPARE(session.names().nameOf(session.moves()[finding.movesBeforeDoom].node), "g");
    }

    void aSearchThatIsCutShortSaysSoAndCallsNothingDead()
    {
        const Workspace workspace(load("wide-terminates"));
        const CheckResult result = check(workspace, {.effort = 200});
        QVERIFY(!result.complete);
        QVERIFY(result.findings.empty());
        std::stop_source stopped;
        stopped.request_stop();
        QVERIFY(!check(workspace, {.stop = stopped.get_token()}).complete);
    }

    void wellFormedBlocksNeedNoSearch() { QVERIFY(check(Workspace(load("wide-parallel"))).states <= 3); }

    void recordsBesideTheProjectProvideNames()
    {
        const Project project = load("misspelt-name");
        const QTemporaryDir folder;
        const auto warnings = [&] { return check(Workspace(project, folder.filePath("a.sluice"))).findings.size(); };
        QCOMPARE(warnings(), 1);
        writeFile(folder.filePath("a.csv"), "other;amuont\n1;2\n");
        QCOMPARE(warnings(), 0);
    }

    void anEditInAWellFormedRegionNeedsNoSearch()
    {
        Project project = load("choice-into-parallel-join");
        placeMissing(project);
        add(project, "main", Stencil::blank(Kind::Task), {.flow = project.workflows[0].flows[0].id});
        CheckMemory memory;
        QVERIFY(check(Workspace(project), {&memory}).states > 0);
        add(project, "main", Stencil::blank(Kind::Task), {.flow = project.workflows[0].flows[0].id});
        setNodeKey(project, "main", "j", "name", "Merge");
        const CheckResult result = check(Workspace(project), {&memory});
        QCOMPARE(result.states, 0);
        QVERIFY(result.findings.at(0).message.translated().startsWith("'Merge' waits"));
    }

    void onlyWhatAnEditTouchedIsSearchedAgain()
    {
        Project project = load("deadlock-in-called-module");
        CheckMemory memory;
        const auto recheck = [&] { return check(Workspace(project), {&memory}); };
        const CheckResult first = recheck();
        QCOMPARE(recheck().states, 0);
        QCOMPARE(recheck().findings.size(), first.findings.size());

        setNodeKey(project, "main", "c", "errorHandling", true);
        const std::size_t ofCaller = recheck().states;
        QVERIFY(ofCaller > 0 && ofCaller < first.states);

        applyFix(project, "sub", first.findings.front().fixes.front());
        QVERIFY(recheck().findings.empty());
    }
};

SLUICE_TEST(CheckTest)
#include "CheckTest.moc"
