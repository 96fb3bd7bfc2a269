#include "engine/batch/Run.h"
#include "engine/batch/Runnable.h"
#include "engine/explain/Transcript.h"
#include "engine/history/Causes.h"
#include "engine/history/Goals.h"
#include "engine/history/Steering.h"
#include "engine/scenario/Scenario.h"
#include "engine/scenario/Snapshot.h"
#include "engine/scenario/Steps.h"
#include "model/format/ProjectFile.h"
#include "model/refactor/Refactor.h"
#include "model/usage/Usages.h"
#include "tests/support/Cases.h"
#include "tests/support/RandomWorkflows.h"

#include <QTemporaryDir>

using namespace sluice;
using testing::json;
using testing::outline;
using testing::programOf;
using Halt = Session::Halt;

class SessionTest : public QObject {
    Q_OBJECT

    /// All of the state that a person can see, or that bears on the future.
    static Value everything(const Session& session)
    {
        const Engine& engine = session.engine();
        const State& state = engine.state;
        Taken taken;
        List parts{SnapshotTaker(engine, session.names(), taken).take(), state.lastSerial, state.keptMessages.size(),
                   state.timers.size()};
        for (TokenId id = 0; id < state.tokens.size(); ++id) {
            const Token& token = state.tokens[id];
            if (token.status == Token::Status::Free)
                continue;
            const Context& context = state.contexts[token.context];
            parts.insert(parts.end(), {token.number, token.since, token.node, int(token.status),
                                       state.stores[context.record].toMap(engine.vocabulary.fields),
                                       state.stores[context.variables].toMap(engine.vocabulary.variables),
                                       token.marks ? token.marks->keys : Map()});
            for (std::size_t i = 0; token.marks && i < token.marks->tags.size(); ++i)
                parts.emplace_back(token.marks->tags[i].second);
        }
        for (const auto& [when, timer] : state.timers)
            parts.emplace_back(when.first);
        for (const auto& [node, count] : state.jobCounts)
            parts.emplace_back(count);
        for (const Process& process : state.processes)
            parts.emplace_back(Random(process.random).next() >> 1U);
        return parts;
    }

    /// Something that a person might do at the cursor.
    static Value anyInput(const Session& session, std::mt19937& random)
    {
        const State& state = session.engine().state;
        const TokenId id = random() % std::max<Index>(state.tokens.size(), 1);
        const Token::Status status = id < state.tokens.size() ? state.tokens[id].status : Token::Status::Free;
        if (status == Token::Status::Failed)
            return stepForToken(session.engine(), session.names(), "restart", id);
        if (status == Token::Status::Waiting && state.tokens[id].wait == Token::Wait::Person)
            return stepForToken(session.engine(), session.names(), random() % 4 == 0 ? "fail" : "complete", id);
        if (status == Token::Status::Ready)
            return Value(stepForToken(session.engine(), session.names(), "set", id))
                .with("set", Map{{"n", random() % 5}});
        return json(random() % 3 == 0 ? "{'start': {'n': 2}}" : "{'advance': 'PT1M'}");
    }

    static List traceOf(Session& session)
    {
        Taken taken;
        std::optional<SnapshotTaker> taker;
        session.replay(
            0, session.position(), [&](const Engine& engine) { return &taker.emplace(engine, session.names(), taken); },
            [](const Player&) {});
        return taker->take()["trace"].items();
    }

    static std::string nextNode(const Session& session)
    {
        return session.names().nameOf(session.player().upcoming().node);
    }

    static Value field(const Session& session, const std::string& name)
    {
        const Engine& engine = session.engine();
        return engine.state.stores[engine.state.processes[0].record].toMap(engine.vocabulary.fields)[name];
    }

    static Value counting(const std::string& step = "1")
    {
        return outline("s:start > t:task{'set': [{'field': 'n', 'value': 'n + " + step +
                       "'}]} > g:exclusive > t {'when': 'n < limit'}; g > e:end {'default': true}");
    }
    static Value countTo(int limit)
    {
        return json("{'steps': [{'start': {'n': 0, 'other': 1, 'limit': " + std::to_string(limit) + "}}]}");
    }

private Q_SLOTS:
    void anyMixOfMovesReachesTheSameStateAsRunningStraight()
    {
        std::mt19937 random(2);
        std::uint64_t longest = 0;
        for (int round = 0; round < 150; ++round) {
            const auto program = testing::randomProgram(random);
            Session session(program, json("{'steps': [{'start': [{'n': 1}, {'n': 2}]}, {'advance': 'PT3M'}]}"));
            session.run(1);
            for (int action = 0; action < 40; ++action) {
                const auto choice = random() % 8;
                if (choice < 3)
                    session.run(1 + random() % 30);
                else if (choice < 5)
                    session.input(anyInput(session, random));
                else
                    session.seek(choice == 5 ? std::max<std::uint64_t>(session.position(), 2) - 1
                                             : 1 + random() % (session.moves().size() + 3));
                if (action % 3 == 0)
                    session.lookAhead(1 + random() % 40);
                Session straight(program, session.scenario());
                while (straight.position() < session.position() && straight.run(1) != Halt::End) {
                }
                QCOMPARE(straight.position(), session.position());
                QCOMPARE(everything(straight), everything(session));
            }
            longest = std::max<std::uint64_t>(longest, session.moves().size());
            while (session.run() != Halt::End) {
            }
            const ScenarioResult saved = playScenario(program, withFreshExpectations(program, session.scenario()));
            QCOMPARE(saved.error.english(), "");
            QCOMPARE(saved.steps.back().snapshot["trace"], Value(traceOf(session)));
        }
        QVERIFY(longest > 100);
    }

    void jumpsAreExactAcrossCheckpoints()
    {
        Session session(programOf({counting()}), countTo(40'000));
        QCOMPARE(session.run(), Halt::End);
        for (const int position : {79'001, 3, 40'961, 40'959, 12'289, 12'287}) {
            session.seek(position);
            QCOMPARE(field(session, "n"), Value((position - 1) / 2));
        }
        session.input(json("{'set': {'limit': 7000}}"));
        session.run();
        QCOMPARE(field(session, "n"), Value(7000));
        session.seek(9001);
        session.seek(13'002);
        QCOMPARE(field(session, "n"), Value(6500));
    }

    void debuggingTestingAndRunningGiveOneTrace_data() { testing::addCaseRows("scenarios"); }

    void debuggingTestingAndRunningGiveOneTrace()
    {
        QFETCH(QString, path);
        const auto program = compile(Workspace(loadProject(path), path));
        for (const Value& scenario : program->workspace.project()["scenarios"].items()) {
            Session session(program, scenario);
            QCOMPARE(session.run(), Halt::End);
            QCOMPARE(Value(traceOf(session)), playScenario(program, scenario).steps.back().snapshot["trace"]);

            // `run` takes no answers or mocks, so it is held against a scenario that only starts the same record.
            const UnitIndex unit = session.names().mainUnit();
            const Value& start = scenario["steps"].items().front()["start"];
            const Value record = start.isList() ? start.items().front() : start;
            if (!record.isMap() || !whyNotRunnable(*program, unit).isEmpty() || !jobsOf(*program, unit).empty())
                continue;
            const QTemporaryDir folder;
            Milliseconds began = 0;
            const RunSummary summary =
                runRecords(program, {.workflow = scenario["workflow"].text(), .record = record, .explain = 1},
                           {.store = folder.filePath("runs.sqlite"),
                            .takeResult = [&](const RecordResult& result) { began = result.replay.began; }});
            Session alone(program, Map{{"workflow", scenario["workflow"]},
                                       {"clock", Date{began}},
                                       {"steps", List{Map{{"start", record}}}}});
            alone.run();
            const std::vector<Message>& ran = summary.explanation;
            const std::vector<Message> debugged = transcript(alone.engine(), alone.stories(1, alone.position()), 1);
            QVERIFY(std::ranges::equal(ran, debugged, {}, &Message::english, &Message::english));
        }
    }

    void breakpointsStopForwardsAndBackwards()
    {
        Session session(programOf({counting()}), countTo(10));
        session.setBreakpoints({{Breakpoint::Type::Node, "main", "g", "n % 2 == 0 && other == 1", 2}});
        QCOMPARE(session.run(), Halt::Breakpoint);
        QCOMPARE(std::pair(nextNode(session), field(session, "n")), std::pair(std::string("g"), Value(4)));
        QCOMPARE(session.run(), Halt::Breakpoint);
        QCOMPARE(field(session, "n"), Value(6));
        QCOMPARE(session.runBackwards(), Halt::Breakpoint);
        QCOMPARE(field(session, "n"), Value(4));
        QCOMPARE(session.runBackwards(), Halt::End);
        QCOMPARE(session.run(), Halt::Breakpoint);
        QCOMPARE(field(session, "n"), Value(4));

        session.setBreakpoints({{Breakpoint::Type::Change, "", "n", "n < 3"}, {Breakpoint::Type::Flow, "main", "f4"}});
        QCOMPARE(session.runBackwards(), Halt::Breakpoint);
        QCOMPARE(field(session, "n"), Value(2));
        QCOMPARE(session.run(), Halt::Breakpoint);
        QCOMPARE(nextNode(session), "e");
    }

    void aBreakpointSeesLookups()
    {
        const auto stopsOf = [](const Breakpoint& breakpoint) {
            Session session(
                testing::caseProgram("expression/lookups"),
                testing::json("{'steps': [{'start': [{'customerId': 1, 'amount': 1}, {'customerId': 2, 'amount': 200}, "
                              "{'customerId': 3, 'amount': 1, 'customer': {'limit': 500}}]}]}"));
            session.setBreakpoints({breakpoint});
            std::vector<ProcessId> processes;
            while (session.run() == Halt::Breakpoint)
                processes.push_back(session.stopHere()->hit.process + 1);
            return processes;
        };
        using Processes = std::vector<ProcessId>;
        QCOMPARE(stopsOf({Breakpoint::Type::Node, "main", "g", "customer.limit > in.amount + 100"}), Processes{2});
        QCOMPARE(stopsOf({Breakpoint::Type::Flow, "main", "f4", "customer == null"}), Processes{3});
        // Away from its gateway, a field hides the lookup.
        QCOMPARE(stopsOf({Breakpoint::Type::Node, "main", "e", "customer.limit > 100"}), (Processes{2, 3}));
    }

    void onlyUncaughtFailuresAreIncidentStops()
    {
        const std::string failing = ":task{'set': [{'field': 'x', 'value': '1 / 0'}]}";
        Session session(programOf({outline("s:start > a" + failing +
                                           "; oops:boundary{'on': 'a', 'event': 'error'} > b" + failing)}),
                        countTo(0));
        session.setBreakpoints({{Breakpoint::Type::Incident}});
        QCOMPARE(session.run(), Halt::Breakpoint);
        QCOMPARE(session.names().nameOf(session.stopHere()->hit.node), "b");
    }

    void stepsOverAndOutOfConnectors()
    {
        Session session(programOf({outline("s:start > c:connector{'workflow': 'sub'} > after"),
                                   outline("s:start > a > b > e:end", "sub")}),
                        countTo(0));
        session.run(UINT64_MAX, runToNode("main", "c"));
        const std::uint64_t before = session.position();
        QCOMPARE(session.run(UINT64_MAX, stepOver(session)), Halt::Goal);
        QCOMPARE(nextNode(session), "after");
        session.seek(before + 2);
        QCOMPARE(nextNode(session), "sub/a");
        session.run(UINT64_MAX, stepOut(session, session.player().upcoming().token));
        QCOMPARE(nextNode(session), "after");
    }

    void aSavedPauseFollowsItsNodeThroughExtractAndRename()
    {
        Project project =
            testing::projectOf({outline("s:start > a > b:task{'set': [{'field': 'seen', 'value': 'n'}]} > e:end")},
                               json("{'scenarios': [{'steps': [{'start': {'n': 1}, 'pause': {'before': 'b'}}, {'set': "
                                    "{'n': 2}, 'at': 'b', 'expect': {'record': {'seen': 2}}}]}]}"));
        const auto outcome = [&] {
            return playScenario(compile(Workspace(project)), project["scenarios"].items()[0]).error.english();
        };
        extractWorkflow(project, "main", {"a", "b"}, "Part");
        QCOMPARE(outcome(), "");
        renameSymbol(project, {Symbol::Type::Workflow, project.workflows[1].id}, "other");
        QCOMPARE(project["scenarios"].items()[0]["steps"].items()[0]["pause"]["before"], Value("other/b"));
        QCOMPARE(outcome(), "");
    }

    void aRefusedInputCostsNoHistory()
    {
        Session session(programOf({counting()}), countTo(5));
        session.run();
        const std::size_t length = session.moves().size();
        session.seek(3);
        QVERIFY_THROWS_EXCEPTION(Error, session.input(json("{'restart': 't'}")));
        QCOMPARE(session.moves().size(), length);
    }

    void anEditReplaysToTheSamePlace()
    {
        Session session(programOf({counting()}), countTo(100));
        session.seek(7);
        QCOMPARE(std::pair(nextNode(session), field(session, "n")), std::pair(std::string("g"), Value(3)));
        const auto same = session.replayedWith(programOf({counting("10")}), session.settings());
        QCOMPARE(same.parting.english(), "");
        QCOMPARE(std::pair(nextNode(*same.session), field(*same.session, "n")), std::pair(std::string("g"), Value(30)));

        const auto parted = session.replayedWith(programOf({counting("60")}), session.settings());
        QCOMPARE(parted.parting.english(), "The run now takes another way from here.");
        QCOMPARE(std::pair(nextNode(*parted.session), field(*parted.session, "n")),
                 std::pair(std::string("e"), Value(120)));
    }

    void anEditThatMakesAnEndlessLoopIsReplayedToWhereItParts()
    {
        Session session(programOf({counting()}), countTo(2));
        session.run();
        const auto endless = session.replayedWith(programOf({counting("0")}), session.settings());
        QCOMPARE(endless.session->position(), 6U);
        QVERIFY(endless.session->moves().size() < 200'000);
    }

    void steeringLeavesThePastAlone()
    {
        Session session(
            programOf({outline("s:start > h:http > g:exclusive > h {'when': 'true'}; g > e:end {'default': true}")}),
            countTo(0));
        session.seek(6);
        const Unit& unit = session.program()->units[0];
        const auto failing = session.replayedWith(
            session.program(), settingsMockingNextJob(session, unit.findNode("h"), json("{'fail': 'Down'}")));
        failing.session->run();
        QCOMPARE(failing.session->stories(7, 7)[0].events[0].summary.english(), "Failed with Down: The job failed.");
        const NodeIndex gateway = unit.findNode("g");
        const auto forced = session.replayedWith(
            session.program(), settingsForcing(session, gateway, {session.program()->nodes[gateway].exits[1]}));
        QCOMPARE(forced.session->settings()["force"], json("{'g': [null, null, ['f4']]}"));
        forced.session->run();
        QCOMPARE(forced.session->position(), 9U);
    }

    void lookingAheadKeepsAStepThatCannotBeDoneYet()
    {
        Session session(
            programOf({outline("s:start > g:exclusive > w:manual {'when': 'n > 1'}; g > e:end {'default': true}")}),
            json("{'steps': [{'start': {'n': 0}}, {'complete': 'w'}]}"));
        session.run(1);
        session.lookAhead(100);
        QCOMPARE(std::pair(session.position(), session.moves().size()), std::pair(std::uint64_t(1), std::size_t(4)));
        session.input(json("{'set': {'n': 2}}"));
        QCOMPARE(session.run(), Halt::End);
        QCOMPARE(session.engine().state.processes[0].status(), Process::Status::Completed);
        QCOMPARE(session.player().inputsDone(), 3U);
    }

    void aReplayCanBeStopped()
    {
        std::stop_source stop;
        Session session(programOf({counting()}), countTo(100), stop.get_token());
        session.run();
        const auto copy = session.replayedWith(session.program(), session.settings()).session;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Error, session.replayedWith(session.program(), session.settings()));
        QVERIFY_THROWS_EXCEPTION(Error, lastWriteInProcess(session, 0, false, "other"));
        QVERIFY_THROWS_EXCEPTION(Error, copy->setBreakpoints({{Breakpoint::Type::Node, "main", "g"}}));
    }

    void findsAVisitOrADropHoweverLongAgo()
    {
        Session session(
            programOf({outline("s:start > c:scope > p:parallel > t:task{'set': [{'field': 'n', 'value': 'n + 1'}]} > "
                               "g:exclusive > t {'when': 'n < limit'}; g > e:end {'default': true}; "
                               "p > d:expression{'outputs': [{'name': 'no', 'expression': 'false'}]}; "
                               "i:start{'parent': 'c'}")}),
            countTo(40'000));
        session.run();
        const auto moveAt = [&](const char* node) {
            return lastVisitOf(session, session.names().find(node)[0], 0)->first;
        };
        QCOMPARE(moveAt("s"), 2U);
        QCOMPARE(moveAt("c"), 4U); // The scope was left in the step of the last node inside it.
        QCOMPARE(lastDropOf(session, 0)->first, 7U);
        session.seek(3);
        QCOMPARE(moveAt("c"), 3U);
        QVERIFY(!lastDropOf(session, 0));
    }

    void findsTheStepThatWroteAValue()
    {
        Session session(programOf({outline(
                            "s:start > a:task{'set': [{'field': 'x', 'value': '1'}]} > sp:split{'each': {'times': 1, "
                            "'as': 'i'}} > b:task{'set': [{'field': 'y', 'value': '2'}]} > w:manual > jn:join")}),
                        countTo(0));
        session.run();
        const State& state = session.engine().state;
        const ContextId branch = state.fanOuts[0].branches[0];
        QCOMPARE(lastWriteOf(session, branch, false, "y"), 5U);
        QCOMPARE(lastWriteOf(session, branch, false, "i"), 4U);
        QCOMPARE(lastWriteOf(session, branch, false, "x"), 3U);
        QCOMPARE(lastWriteOf(session, branch, false, "other"), 1U);
        QCOMPARE(lastWriteInProcess(session, 0, false, "x"), 3U);
    }
};

SLUICE_TEST(SessionTest)
#include "SessionTest.moc"
