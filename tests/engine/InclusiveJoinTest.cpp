#include "engine/explain/Waits.h"
#include "engine/run/Meetings.h"
#include "engine/scenario/Stage.h"
#include "tests/support/RandomWorkflows.h"

using namespace sluice;

/// The engine keeps counts where the rule speaks of paths. This holds the counts against the paths.
class InclusiveJoinTest : public QObject {
    Q_OBJECT

    /// The rule as it is written: some token has a path to an empty input, and none to an occupied one.
    static bool mustWait(const Engine& engine, const Meeting& meeting)
    {
        const Program& program = engine.program;
        const State& state = engine.state;
        for (TokenId id = state.contexts[meeting.key.context].firstToken; id != none; id = state.tokens[id].next) {
            const Token& token = state.tokens[id];
            const bool hasSteppedIn = token.status == Token::Status::Parked || token.hasJoined;
            bool reachesEmpty = false;
            bool reachesOccupied = false;
            for (const FlowIndex entry : program.nodes[meeting.key.node].entries) {
                const bool reaches = token.node == meeting.key.node
                                         ? !hasSteppedIn && token.via == entry
                                         : std::ranges::count(nodesLeadingTo(program, entry), token.node) > 0;
                (meeting.lanes[program.flows[entry].lane].first == none ? reachesEmpty : reachesOccupied) |= reaches;
            }
            if (reachesEmpty && !reachesOccupied)
                return true;
        }
        return false;
    }

    /// Also sees the moment before a join fires, when the token that has just stepped in is parked.
    struct Referee : Observer {
        const Engine* engine = nullptr;
        int waits = 0;
        int releases = 0;
        int disagreements = 0;

        void judge(const Meeting& meeting)
        {
            if (meeting.parked == 0 || meeting.approaches.empty())
                return;
            ++(meeting.blocking > 0 ? waits : releases);
            disagreements += mustWait(*engine, meeting) == (meeting.blocking > 0) ? 0 : 1;
        }
        void parked(TokenId token) override
        {
            if (engine->state.tokens[token].meeting != none)
                judge(engine->state.meetings[engine->state.tokens[token].meeting]);
        }
    };

private Q_SLOTS:
    void countsAgreeWithPathsOnRandomWorkflows()
    {
        std::mt19937 random(1);
        Referee referee;
        for (int round = 0; round < 4000; ++round) {
            Stage stage(testing::randomProgram(random), Map{{"seed", round}});
            Engine& engine = stage.engine();
            referee.engine = &engine;
            engine.observer = &referee;
            for (const char* step : {"{'start': {'n': 1}}", "{'advance': 'PT1M'}", "{'advance': 'PT5M'}"}) {
                stage.perform(testing::json(step));
                while (engine.step()) {
                    for (const auto& [key, index] : engine.state.meetingIndex) {
                        const Meeting& meeting = engine.state.meetings[index];
                        referee.judge(meeting);
                        QVERIFY2(meeting.approaches.empty() || meeting.parked == 0 || meeting.blocking > 0,
                                 "a free join has not fired");
                    }
                }
            }
            QVERIFY2(referee.disagreements == 0, qPrintable(QString("round %1").arg(round)));
        }
        QVERIFY2(referee.waits > 1000 && referee.releases > 1000,
                 qPrintable(QString("%1 %2").arg(referee.waits).arg(referee.releases)));
    }
};

SLUICE_TEST(InclusiveJoinTest)
#include "InclusiveJoinTest.moc"
