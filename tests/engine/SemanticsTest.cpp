#include "engine/scenario/Scenario.h"
#include "model/format/ProjectFile.h"
#include "tests/support/Workflows.h"

#include <QTemporaryDir>

using namespace sluice;
using testing::json;
using testing::outline;

/// The corners of the semantics that tests/cases leaves out. Each plays a scenario that says what must happen.
class SemanticsTest : public QObject {
    Q_OBJECT

    static QString play(const List& workflows, const std::string& steps, const std::string& project = "{}",
                        const std::string& settings = "{}")
    {
        const ScenarioResult result = playScenario(testing::programOf(workflows, json(project)),
                                                   json(settings).with("steps", json("[" + steps + "]")));
        return result.passed() ? "passes" : result.error.translated();
    }

    static Value failingCallee()
    {
        return outline("s:start > t:task{'set': [{'field': 'inner', 'value': '1'}]} > w:manual > e:end", "sub");
    }

private Q_SLOTS:
    void failingOnLeavingTakesBackRowsAndKeys()
    {
        QCOMPARE(play({outline("s:start > t:task{'set': [{'field': 'x', 'value': '1'}, {'variable': 'v', 'value': "
                               "'1'}]} > e:end {'when': 'go'}")},
                      "{'start': {'go': false}, 'expect': {'incidents': ['t:NoFlowTaken'], 'absent': ['x', '$v']}}"),
                 "passes");
    }

    void aScopeThatFailsOnLeavingKeepsWhatRanInside()
    {
        QCOMPARE(play({outline("s:start > box:scope > e:end {'when': 'false'}; i:start{'parent': 'box'} > "
                               "t:task{'parent': 'box', 'set': [{'field': 'x', 'value': '1'}]}")},
                      "{'start': {}, 'expect': {'incidents': ['box:NoFlowTaken'], 'record': {'x': 1}}}"),
                 "passes");
    }

    void anInclusiveJoinThatFailsOnLeavingHasFired()
    {
        QCOMPARE(play({outline("s:start > f:parallel > a > j:inclusive > e:end {'when': 'go'}; f > b > j")},
                      "{'start': {'go': false}, 'expect': {'incidents': ['j:NoFlowTaken'], 'parked': [], 'visits': "
                      "{'j': 1}}},"
                      "{'set': {'go': true}}, {'restart': 'j', 'expect': {'status': 'completed', 'visits': {'j': 2, "
                      "'e': 1}}}"),
                 "passes");
    }

    void aLookupsMatchHasLoopsOfItsOwn()
    {
        QCOMPARE(play({outline("s:start > g:expression{'lookups': [{'name': 'l', 'match': [{'column': 'id', 'value': "
                               "'sum(forEach($x, ids, $x))'}]}], "
                               "'outputs': [{'name': 'o', 'expression': 'forEach($y, [50], l.n + $y) == [57]'}]} > "
                               "e:end {'out': 'o'}; "
                               "t:table{'rows': [{'id': 3, 'n': 7}]} > g {'in': 'l'}")},
                      "{'start': {'ids': [1, 2]}, 'expect': {'status': 'completed'}}"),
                 "passes");
    }

    void aDiscardedFieldStaysAsItWas()
    {
        const std::string line = "t:task{'set': [{'field': 'price', 'value': 'i * 2'}, {'field': 'tax', 'value': 'i'}, "
                                 "{'field': 'total', 'value': 'price'}]";
        const std::string items = "'times': 3, 'as': 'i'";
        const std::string merge = "'merge': {'total': 'sum', '*': 'discard'}";
        const std::string steps = "{'start': {'tax': 'none'}, 'expect': {'status': 'completed', 'record': {'total': "
                                  "12, 'tax': 'none'}, 'absent': ['price']}}";
        QCOMPARE(play({outline("s:start > f:split{'each': {" + items + "}} > " + line + "} > j:join{" + merge + "}")},
                      steps),
                 "passes");
        const std::string each = "s:start > " + line + ", 'each': {" + items + ", " + merge;
        for (const char* ending : {"}}", ", 'sequential': true}}"})
            QCOMPARE(play({outline(each + ending)}, steps), "passes");
    }

    void anEmptyPoolIsNotRun()
    {
        const List pools{json("{'id': 'empty'}"), outline("s:start > e:end")};
        const std::string project = "{'collaborations': [{'id': 'c', 'workflows': ['empty', 'main']}]}";
        QCOMPARE(play(pools, "{'start': {}, 'expect': {'visits': {'e': 1}}}", project), "passes");
        QCOMPARE(play(pools, "{'start': {}}", project, "{'workflow': 'empty'}"),
                 "The workflow cannot run: The workflow has no start event.");
    }

    void untilSeesWhatIsCollectedInTheOrderOfTheItems()
    {
        QCOMPARE(play({outline("s:start > w:manual{'each': {'times': 3, 'as': 'i', 'merge': {'all': 'collect'}, "
                               "'until': 'countElements(all) == 2 && all[1] == 1'}, 'set': [{'field': 'all', 'value': "
                               "'i'}]} > e:end")},
                      "{'start': {}}, {'complete': 'w', 'nth': 3}, {'complete': 'w', 'expect': {'status': 'completed', "
                      "'record': {'all': [1, 3]}}}"),
                 "passes");
    }

    void aTimerBoundaryFiresOnAnIncident()
    {
        QCOMPARE(play({outline("s:start > t:task{'set': [{'field': 'x', 'value': '1 / 0'}]} > e:end; "
                               "late:boundary{'on': 't', 'event': 'timer', 'after': 'PT1H'} > e2:end")},
                      "{'start': {}, 'expect': {'status': 'failed'}}, {'advance': 'PT1H', 'expect': {'status': "
                      "'completed', 'incidents': []}}"),
                 "passes");
    }

    void cyclesRepeatAndTiesFireAsSet()
    {
        QCOMPARE(play({outline("s:start > w:manual; a:boundary{'on': 'w', 'event': 'timer', 'every': 'R2/PT1H', "
                               "'interrupting': false};"
                               "b:boundary{'on': 'w', 'event': 'timer', 'every': 'PT1H', 'interrupting': false}")},
                      "{'start': {}}, {'advance': 'PT3H30M', 'expect': {'visits': {'a': 2, 'b': 3}, 'order': ['a', "
                      "'b', 'a', 'b', 'b'], 'time': 12600}}"),
                 "passes");
    }

    void timersFollowTheScenariosClock()
    {
        QCOMPARE(
            play({outline("s:start > w:catch{'event': 'timer', 'at': '{{ due }}'} > m:catch{'event': 'timer', 'after': "
                          "'P1M'} > t:task{'set': [{'field': 'at', 'value': 'now()'}]}")},
                 "{'start': {'due': '2030-01-31'}}, {'advance': 'P60D', 'expect': {'record': {'at': '2030-02-28'}}}",
                 "{}", "{'clock': '2030-01-01'}"),
            "passes");
    }

    void aTimerOfZeroIsNoRest()
    {
        QCOMPARE(play({outline("s:start > w:catch{'event': 'timer', 'after': 'PT0S'} > t > w")},
                      "{'start': {}}, {'advance': 'PT1S', 'expect': {'status': 'failed'}}",
                      "{'limits': {'steps': 100}}"),
                 "passes");
        QCOMPARE(play({outline("s:start > w:catch{'event': 'timer', 'after': 'PT1S'} > t > w")},
                      "{'start': {}}, {'advance': 'PT500S', 'expect': {'status': 'waiting', 'visits': {'t': 500}}}",
                      "{'limits': {'steps': 100}}"),
                 "passes");
    }

    void limitsHaltTheProcessAndEscapeBoundaries()
    {
        QCOMPARE(play({outline("s:start > a > a; a > a; oops:boundary{'on': 'a', 'event': 'error'}")},
                      "{'start': [{}, {}], 'expect': {'incidents': ['a:TokenLimit', 'a:TokenLimit'], 'visits': "
                      "{'oops': 0}}}, {'cancel': 1, 'expect': {'statuses': ['cancelled', 'failed']}}",
                      "{'limits': {'tokens': 50}}"),
                 "passes");
        QCOMPARE(play({outline("s:start > t:task{'each': {'times': '1e15'}}")},
                      "{'start': {}, 'expect': {'incidents': ['t:StepLimit']}}"),
                 "passes");
        QCOMPARE(play({outline("s:start > t:task{'each': {'times': '1e15', 'sequential': true}}")},
                      "{'start': {}, 'expect': {'incidents': ['t:StepLimit'], 'visits': {'t': 20}}}",
                      "{'limits': {'steps': 20}}"),
                 "passes");
        QCOMPARE(play({outline("s:start > c:connector{'workflow': 'main', 'mode': 'async'} > e:end")},
                      "{'start': {}, 'expect': {'incidents': ['c:DepthLimit'], 'visits': {'s': 4}}}",
                      "{'limits': {'depth': 3}}"),
                 "passes");
    }

    void aHaltedProcessGoesOnOnceItIsRestarted()
    {
        QCOMPARE(play({outline("s:start > f:parallel > a > a2 > a3 > e1:end; f > b > b2 > b3 > e2:end")},
                      "{'start': {}, 'expect': {'incidents': ['b2:StepLimit'], 'visits': {'a3': 0}}}, {'restart': "
                      "'b2', 'expect': {'status': 'completed', 'visits': {'e1': 1, 'e2': 1}}}",
                      "{'limits': {'steps': 5}}"),
                 "passes");
    }

    void eventsStartProcesses()
    {
        QCOMPARE(play({outline("s:start > e:end; m:start{'event': 'message', 'ref': 'order'} > e; t:start{'event': "
                               "'timer', 'every': 'PT1H'} > e")},
                      "{'send': 'order', 'with': {'n': 1}, 'expect': {'record': {'n': 1}, 'visits': {'m': 1, 's': 0}}},"
                      "{'advance': 'PT2H', 'expect': {'finished': [1, 2, 3]}}, {'start': {}, 'at': 'm', 'expect': "
                      "{'visits': {'m': 2}}}"),
                 "passes");
    }

    void aMessageFitsOnlyItsOwnKindOfWaiter()
    {
        const Value keyed = outline("s:start > w:catch{'event': 'message', 'ref': 'm', 'correlate': 'k'}");
        QCOMPARE(play({keyed}, "{'start': {'k': 7}}, {'send': 'm'}"), "Step 2: Nothing waits for the message 'm'.");
        QCOMPARE(play({keyed}, "{'start': {'k': 7}}, {'send': 'm', 'process': 1, 'expect': {'waiting': ['w']}}, "
                               "{'send': 'm', 'key': '7', 'expect': {'waiting': []}}"),
                 "passes");
    }

    void anAnswerThatDoesNotConvertFailsItsTask()
    {
        QCOMPARE(play({outline("s:start > w:manual")},
                      "{'start': {'n': 'x'}, 'expect': {'incidents': ['s:BadInput']}}, {'set': {'n': '3'}}, "
                      "{'restart': 's', 'expect': {'record': {'n': 3}}},"
                      "{'complete': 'w', 'with': {'a': 1, 'n': 'y'}, 'expect': {'incidents': ['w:BadInput'], 'absent': "
                      "['a']}}",
                      "{'sections': [{'fields': [{'name': 'n', 'type': 'number'}]}]}"),
                 "passes");
    }

    void aWorkflowsAccessIsTestedAtItsFirstNode()
    {
        QCOMPARE(
            play({outline("s:start > c:connector{'workflow': 'sub'}"), failingCallee().with("access", List{"Board"})},
                 "{'start': {}, 'expect': {'incidents': ['sub/s:AccessDenied']}}, {'start': {}, 'groups': ['Board'], "
                 "'expect': {'waiting': ['sub/w']}}"),
            "passes");
    }

    void errorHandlingEchoesOutwardUntilAConnectorMindsTheStack()
    {
        const auto caller = [](const char* id, const std::string& keys) {
            return outline("s:start > c:connector{" + keys + "} > e:end", id);
        };
        QCOMPARE(play({caller("main", "'workflow': 'b', 'errorHandling': true"), caller("b", "'workflow': 'c'"),
                       caller("c", "'workflow': 'sub', 'errorHandling': true"), failingCallee()},
                      "{'start': {}}, {'fail': 'w', 'code': 'X', 'expect': {'incidents': ['sub/w:X', 'c/c:X']}},"
                      "{'skip': 'c/c', 'expect': {'status': 'completed', 'absent': ['inner']}}"),
                 "passes");
    }

    void theInnermostCalleesWritesWinInAnErrorBranch()
    {
        QCOMPARE(play({outline("s:start > c:connector{'workflow': 'mid', 'returns': []} > e:end; oops:boundary{'on': "
                               "'c', 'event': 'error'}"),
                       outline("s:start > t:task{'set': [{'field': 'inner', 'value': '2'}, {'field': 'mid', 'value': "
                               "'2'}]} > c:connector{'workflow': 'sub', 'errorHandling': true} > e:end",
                               "mid"),
                       failingCallee()},
                      "{'start': {}}, {'fail': 'w', 'code': 'X', 'expect': {'incidents': [], 'record': {'inner': 1, "
                      "'mid': 2}}}"),
                 "passes");
    }

    void aLibrarysNewestVersionRuns()
    {
        const QTemporaryDir folder;
        const auto writing = [](int n) {
            return outline("s:start > t:task{'set': [{'field': 'v', 'value': " + std::to_string(n) + "}]} > e:end",
                           "shared");
        };
        const List versions{writing(2).without("id").with("number", 2), writing(1).without("id").with("number", 1)};
        saveProject(testing::projectOf({writing(3).with("versions", versions)}, json("{'libraries': ['main.sluice']}")),
                    folder.filePath("lib.sluice"));
        const Project project = testing::projectOf({outline("s:start > c:connector{'workflow': 'shared'}")},
                                                   json("{'libraries': ['lib.sluice']}"));
        saveProject(project, folder.filePath("main.sluice"));
        const auto result = playScenario(compile(Workspace(project, folder.filePath("main.sluice"))),
                                         json("{'steps': [{'start': {}, 'expect': {'record': {'v': 2}}}]}"));
        QCOMPARE(result.error.english(), "");
    }

    void aDropEndsOnlyItsOwnToken()
    {
        const Value dropping = outline(
            "s:start > g:expression{'outputs': [{'name': 'a', 'expression': 'false'}]} > e:end {'out': 'a'}", "sub");
        QCOMPARE(play({outline("s:start > c:connector{'workflow': 'sub'} > e:end"), dropping},
                      "{'start': {}, 'expect': {'dropped': ['sub/g'], 'status': 'completed'}}"),
                 "passes");
        QCOMPARE(play({outline("s:start > sp:split > e2:end; jn:join{'missing': 'ignore'} > e:end")},
                      "{'start': {}, 'expect': {'dropped': ['jn'], 'visits': {'e': 0}}}"),
                 "passes");
    }

    void aSplitsConditionsSeeEachItem()
    {
        QCOMPARE(
            play({outline(
                     "s:start > sp:split{'each': {'in': 'l', 'as': 'i'}} > a:task{'set': [{'field': 'r', 'value': 'i * "
                     "10'}, {'field': 'i', 'value': '0'}]} {'when': 'i > 1'} > jn:join{'merge': {'*': 'collect'}};"
                     "sp > jn {'default': true}")},
                 "{'start': {'l': [3, 1, 2]}, 'expect': {'record': {'r': [30, 20]}, 'absent': ['i']}}"),
            "passes");
    }

    void itemsInSequenceStillAddUpAndCollect()
    {
        QCOMPARE(
            play({outline("s:start > t:task{'set': [{'field': 'n', 'value': 'n + i'}, {'field': 'c', 'value': "
                          "'i'}, {'field': 'f', 'value': 'i'}, {'field': 'l', 'value': 'i'}],"
                          "'each': {'times': 9, 'as': 'i', 'sequential': true, 'until': 'n >= 106', 'merge': {'n': "
                          "'sum', 'c': 'collect', 'f': 'first'}}}")},
                 "{'start': {'n': 100}, 'expect': {'record': {'n': 106, 'c': [1, 2, 3], 'f': 1, 'l': 3}}}"),
            "passes");
    }

    void aBoundaryOnAnEachDiscardsAllItsItems()
    {
        QCOMPARE(play({outline("s:start > w:manual{'each': {'times': 3}} > e:end; oops:boundary{'on': 'w', 'event': "
                               "'error'} > e2:end")},
                      "{'start': {}}, {'complete': 'w', 'with': {'x': 1}}, {'fail': 'w', 'expect': {'status': "
                      "'completed', 'absent': ['x'], 'visits': {'oops': 1}}}"),
                 "passes");
    }

    void terminateInABranchEndsTheWorkflow()
    {
        QCOMPARE(
            play({outline("s:start > sp:split > w:manual > jn:join > e:end; sp > t > stop:end{'event': 'terminate'}")},
                 "{'start': {}, 'expect': {'status': 'completed', 'waiting': [], 'visits': {'jn': 0}}}"),
            "passes");
    }

    void aRetryWithNoPauseComesAtOnce()
    {
        QCOMPARE(play({outline("s:start > h:http{'retry': {'times': 2}}")},
                      "{'start': {}, 'expect': {'status': 'completed', 'jobs': ['h', 'h', 'h'], 'visits': {'h': 1}}}",
                      "{}", "{'mocks': {'h': {'fail': 'Down', 'times': 2}}}"),
                 "passes");
    }

    void jobsListWhatTheyWereGiven()
    {
        QCOMPARE(
            play(
                {outline(
                    "s:start > h:http{'url': 'http://localhost/a b?q={{ q }}', 'headers': {'X': '{{ q }}'}, 'body': "
                    "'{q: q}'} > m:notify{'to': '{{ to }}'} > c:command{'program': 'p', 'arguments': ['q', '1 + 1']}")},
                "{'start': {'q': 'R&D', 'to': 'a@example.org'}, 'expect': {'jobs': [{'node': 'h', 'inputs': {'method': "
                "'GET', 'url': 'http://localhost/a b?q=R%26D', 'headers': {'X': 'R&D'}, 'body': {'q': 'R&D'}}},"
                "{'node': 'm', 'inputs': {'to': 'a@example.org'}}, {'node': 'c', 'inputs': {'arguments': ['R&D', "
                "2]}}]}}"),
            "passes");
    }

    void aScenarioFailsOnWhatIsMisspelt()
    {
        const Value simple = outline("s:start > w:manual > g:exclusive > e:end");
        QVERIFY(play({simple}, "{'start': {}, 'expct': {}}").contains("\"expct\" means nothing"));
        QVERIFY(play({simple}, "{'start': {}, 'expect': {'state': 'waiting'}}").contains("\"state\" means nothing"));
        QCOMPARE(play({simple}, "{'start': {}, 'expect': {'visits': {'ww': 0}}}"), "Step 1: There is no node 'ww'.");
        QCOMPARE(play({simple}, "{'start': {}}, {'restart': 'w'}"), "Step 2: There is no incident at 'w'.");
        QCOMPARE(play({simple}, "{'start': {}}, {'complete': 'w', 'refused': true}"),
                 "Step 2: The answer should be refused, but it would be taken.");
        QCOMPARE(play({simple}, "{'start': {}}", "{}", "{'mocks': {'mail': {}}}"), "There is no node 'mail'.");
        QCOMPARE(play({simple}, "{'start': {}}", "{}", "{'force': {'g': [['f9']]}}"),
                 "[\"f9\"] are not all flows that leave 'g'.");
        QCOMPARE(play({simple}, "{'start': {'a': '1'}, 'expect': {'record': {'a': 1}}}"),
                 "Step 1: record should be {\"a\": 1}, but is {\"a\": \"1\"}.");
    }

    void longChainsAndDeepCallsDoNotRecurse()
    {
        QCOMPARE(
            play({outline("s:start > g:exclusive > c:connector{'workflow': 'main', 'map': [{'field': 'n', 'value': "
                          "'n - 1'}]} {'when': 'n > 0'} > e:end; g > w:manual {'default': true} > e")},
                 "{'start': [{'n': 30000}, {'n': 30000}]}, {'complete': 'w'}, {'cancel': 2, 'expect': "
                 "{'statuses': ['completed', 'cancelled']}}",
                 "{'limits': {'depth': 50000}}"),
            "passes");
    }
};

SLUICE_TEST(SemanticsTest)
#include "SemanticsTest.moc"
