#include "engine/explain/Waits.h"
#include "engine/run/Meetings.h"
#include "engine/scenario/Stage.h"
#include "model/format/ProjectFile.h"
#include "model/value/Json.h"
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

    static std::shared_ptr<const Program> randomTangle(std::mt19937& random)
    {
        const unsigned size = 3 + random() % 14;
        const auto name = [](unsigned node) { return "n" + std::to_string(node); };
        List nodes;
        List flows;
        for (unsigned node = 0; node < size; ++node)
            nodes.emplace_back(Map{{"id", name(node)}, {"kind", node == 0 ? "start" : "inclusive"}});
        for (unsigned count = size + random() % size; count > 0; --count) {
            const unsigned from = random() % size;
            const unsigned to = random() % 5 == 0 ? random() % size : from + 1 + random() % 3;
            if (to > 0 && to < size)
                flows.emplace_back(Map{{"from", name(from)}, {"to", name(to)}});
        }
        const Map workflow{{"id", "main"}, {"nodes", nodes}, {"flows", flows}};
        return compile(Workspace(parseProject(toJson(Map{{"format", "sluice/1"}, {"workflows", List{workflow}}}))));
    }

    static std::vector<Index> lanesCounted(const Program& program, NodeIndex node, NodeIndex join)
    {
        std::vector<Index> lanes;
        const auto& approaches = program.nodes[join].as<InclusiveSettings>().approachesOfLane;
        for (const Watch& watch : program.watchLists[program.nodes[node].watches]) {
            for (Index lane = 0; watch.join == join && lane < approaches.size(); ++lane) {
                if (std::ranges::count(approaches[lane], watch.approach) > 0)
                    lanes.push_back(lane);
            }
        }
        return lanes;
    }

private Q_SLOTS:
    void eachNodeCountsForTheInputsThatItReachesUnlessThatIsAll()
    {
        std::mt19937 random(2);
        for (int round = 0; round < 3000; ++round) {
            const auto program = randomTangle(random);
            for (NodeIndex join = 1; join < program->nodes.size(); ++join) {
                const std::vector<FlowIndex>& entries = program->nodes[join].entries;
                std::vector<std::vector<Index>> reached(program->nodes.size());
                for (const FlowIndex entry : entries) {
                    for (const NodeIndex node : nodesLeadingTo(*program, entry))
                        reached[node].push_back(program->flows[entry].lane);
                }
                for (NodeIndex node = 0; node < reached.size(); ++node) {
                    if (node == join || reached[node].size() == entries.size())
                        reached[node].clear();
                    QVERIFY2(lanesCounted(*program, node, join) == reached[node], qPrintable(QString::number(round)));
                }
            }
        }
    }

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
