#include "engine/store/StateCodec.h"
#include "engine/scenario/Snapshot.h"
#include "engine/scenario/Stage.h"
#include "engine/scenario/Steps.h"
#include "engine/store/PackedValues.h"
#include "model/base/Limits.h"
#include "model/format/ProjectFile.h"
#include "tests/support/Cases.h"
#include "tests/support/RandomWorkflows.h"

using namespace sluice;
using testing::json;

class StateCodecTest : public QObject {
    Q_OBJECT

    /// Plays a scenario twice: straight through, and with each step in a new engine that has only the stored text.
    class Twins {
    public:
        Twins(std::shared_ptr<const Program> program, const Value& scenario)
            : straight(program, scenario), m_program(std::move(program)), m_scenario(scenario),
              m_stored(std::make_unique<Stage>(m_program, scenario))
        {
        }

        /// What each shows after the step.
        std::pair<Value, Value> play(const Value& step)
        {
            auto next = std::make_unique<Stage>(m_program, m_scenario);
            const UnitIndex unit = next->names().mainUnit();
            StateCodec(next->engine(), unit).decode(StateCodec(m_stored->engine(), unit).encode());
            next->engine().state.steerCounts = m_stored->engine().state.steerCounts; // Only scenarios have these.
            m_stored = std::move(next);
            return {snapshotAfter(straight, step), snapshotAfter(*m_stored, step)};
        }

        Stage straight;

    private:
        static Value snapshotAfter(Stage& stage, const Value& step)
        {
            Taken taken;
            SnapshotTaker snapshots(stage.engine(), stage.names(), taken);
            stage.engine().observer = &snapshots;
            stage.perform(step);
            stage.engine().runUntilRest();
            stage.engine().observer = nullptr;
            return snapshots.take();
        }

        std::shared_ptr<const Program> m_program;
        Value m_scenario;
        std::unique_ptr<Stage> m_stored;
    };

    static Value randomStep(const Stage& stage, std::mt19937& random)
    {
        const Engine& engine = stage.engine();
        List steps{json("{'advance': 'PT1M'}"), json("{'send': 'm', 'process': 1}")};
        for (TokenId id = 0; id < engine.state.tokens.size(); ++id) {
            const Token& token = engine.state.tokens[id];
            if (token.status == Token::Status::Failed)
                steps.emplace_back(stepForToken(engine, stage.names(), "restart", id));
            if (token.status == Token::Status::Waiting &&
                (token.wait == Token::Wait::Person || token.wait == Token::Wait::Job))
                steps.emplace_back(stepForToken(engine, stage.names(), random() % 4 == 0 ? "fail" : "complete", id));
        }
        return steps[random() % steps.size()];
    }

private Q_SLOTS:
    void everyCaseGoesOnAsIfItHadNotBeenStored_data() { testing::addCaseRows("scenarios"); }
    void everyCaseGoesOnAsIfItHadNotBeenStored()
    {
        QFETCH(QString, path);
        const auto program = compile(Workspace(loadProject(path), path));
        for (const Value& scenario : program->workspace.project()["scenarios"].items()) {
            if (scenario["simulate"].isTrue() || !scenario["schedule"].isNull())
                continue;
            Twins twins(program, scenario);
            for (const Value& step : scenario["steps"].items()) {
                const auto [straight, stored] = twins.play(step);
                QCOMPARE(stored, straight);
            }
        }
    }

    void soDoRandomWorkflows()
    {
        for (unsigned seed = 1; seed <= 150; ++seed) {
            std::mt19937 random(seed);
            const auto program = testing::randomProgram(random);
            Map mocks;
            for (const CompiledNode& node : program->nodes) {
                if (node.isJob())
                    mocks.set(node.source->id, json("{'wait': true}"));
            }
            Twins twins(program, Map{{"mocks", mocks}});
            Value step = Map{{"start", Map{{"n", seed}}}};
            for (int turn = 0; turn < 12; ++turn, step = randomStep(twins.straight, random)) {
                const auto [straight, stored] = twins.play(step);
                QVERIFY2(stored == straight, qPrintable(QString("Seed %1: %2 should be %3")
                                                            .arg(seed)
                                                            .arg(toJson(stored).c_str(), toJson(straight).c_str())));
            }
        }
    }

    void valuesComeBackExactly()
    {
        Value deep = 1;
        for (std::size_t depth = 0; depth < limits::nesting; ++depth)
            deep = List{deep};
        const Value value = Map{{"date", *Date::parse("2030-01-31T09:00:00+02:00")},
                                {"text", "2030-01-31"},
                                {"like a packed one", json("{'date': '2030-01-31', 'bytes': [0]}")},
                                {"number", *Decimal::parse("12.50")},
                                {"not UTF-8", "\xFF"},
                                {"deep", deep}};
        const Value back = unpackText(packedText(value));
        QVERIFY(back == value);
        QCOMPARE(back["date"].date().toText(), "2030-01-31T09:00:00+02:00");
        QCOMPARE(back["number"].number().toText(), "12.50");
    }

    void whatBranchesShareIsStoredOnce()
    {
        const auto sizeWith = [](int items) {
            const auto program =
                testing::programOf({testing::outline("s:start > t:task{'set': [{'field': 'copy', 'value': 'all'}]} > "
                                                     "w:manual{'each': {'in': 'all', 'as': 'one'}}")});
            Stage stage(program, Map());
            stage.perform(Map{{"start", Map{{"all", List(std::size_t(items), "some text")}}}});
            stage.engine().runUntilRest();
            return StateCodec(stage.engine(), 0).encode().size();
        };
        QVERIFY(sizeWith(1000) < 12 * sizeWith(100));
    }

    void aDamagedTextIsRefused()
    {
        Stage stage(testing::programOf({testing::outline("s:start > w:manual")}), Map());
        stage.perform(json("{'start': {}}"));
        stage.engine().runUntilRest();
        StateCodec codec(stage.engine(), 0);
        const QString text = QString::fromStdString(codec.encode());
        for (const auto& [right, wrong] :
             {std::pair(R"("node":"w")", R"("node":"gone")"), {R"("context":0)", R"("context":7)"}}) {
            QVERIFY(text.contains(right));
            QVERIFY_THROWS_EXCEPTION(Error, codec.decode(QString(text).replace(right, wrong).toStdString()));
        }
    }
};

SLUICE_TEST(StateCodecTest)
#include "StateCodecTest.moc"
