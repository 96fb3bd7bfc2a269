#include "engine/simulate/Simulation.h"

#include "tests/support/Workflows.h"

using namespace sluice;
using testing::json;
using testing::outline;
using testing::programOf;

class SimulationTest : public QObject {
    Q_OBJECT

    /// Erlang's C formula, for the mean wait in an M/M/c queue.
    static double meanWait(double arrivalRate, double serviceTime, int workers)
    {
        const double load = arrivalRate * serviceTime;
        double blocking = 1;
        for (int n = 1; n <= workers; ++n)
            blocking = load * blocking / (n + load * blocking);
        const double waitChance = blocking / (1 - load / workers * (1 - blocking));
        return waitChance * serviceTime / (workers - load);
    }

    static bool isNear(double actual, double expected) { return std::abs(actual - expected) <= 0.05 * expected; }

    static const SimulationResult::NodeFigures& figures(const SimulationResult& result, const std::string& node)
    {
        return *std::ranges::find(result.nodes, node, &SimulationResult::NodeFigures::node);
    }

private Q_SLOTS:
    void matchesQueueingTheory_data()
    {
        QTest::addColumn<int>("workers");
        QTest::addColumn<double>("perHour");
        QTest::newRow("M/M/1") << 1 << 6.0;
        QTest::newRow("M/M/3") << 3 << 27.0;
        QTest::newRow("M/M/8") << 8 << 72.0;
    }

    void matchesQueueingTheory()
    {
        QFETCH(int, workers);
        QFETCH(double, perHour);
        const auto program =
            programOf({outline("s:start > w:manual{'team': 'Desk', 'duration': 'exponential(300)'} > e:end")},
                      json("{'teams': [{'name': 'Desk'}]}"));
        const SimulationResult result =
            simulate(*program, {.arrivalsPerHour = perHour, .count = 400'000, .workers = {{"Desk", workers}}});
        const double wait = meanWait(perHour / 3600, 300, workers);
        QVERIFY2(isNear(result.teams[0].meanWait, wait),
                 qPrintable(QString("%1 for %2").arg(result.teams[0].meanWait).arg(wait)));
        QVERIFY(isNear(result.cycleTime.mean, wait + 300));
        QVERIFY(isNear(result.teams[0].utilisation, perHour / 12 / workers));
        QCOMPARE(result.nodes[result.bottleneck.value()].node, "w");
        QCOMPARE(std::accumulate(result.cycleTime.bins.begin(), result.cycleTime.bins.end(), std::uint64_t()),
                 400'000U);
    }

    void takesArrivalsFromTheRecords()
    {
        const auto program = programOf(
            {outline("s:start > sp:split > w:manual{'team': 'Desk', 'duration': 'time'} > jn:join > e:end; sp > jn")},
            json("{'teams': [{'name': 'Desk'}]}"));
        const SimulationResult result = simulate(
            *program,
            {.records =
                 json("[{'_arrival': '2030-01-01T09:01', 'time': 10}, {'_arrival': '2030-01-01T09:00', 'time': 100}]")
                     .items()});
        QCOMPARE(result.duration, 110.0);
        QCOMPARE(std::pair(result.cycleTime.median, result.cycleTime.percentile95), std::pair(50.0, 100.0));
        QCOMPARE(figures(result, "w").longestWait, 40.0);
        QCOMPARE(figures(result, "jn").totalWait, 150.0);
    }

    void probabilitiesDecideOnlyWhereThereIsNoData()
    {
        const auto program = programOf(
            {outline("s:start > g:exclusive > a {'when': 'n > 0', 'probability': 0.2}; g > b {'default': true}")});
        QVERIFY(isNear(double(figures(simulate(*program, {.count = 50'000}), "a").visits), 10'000));
        QCOMPARE(figures(simulate(*program, {.count = 100, .records = {Map{{"n", 1}}}}), "a").visits, 100U);
    }

    void theSeedDecidesTheResult()
    {
        const auto program = programOf({outline("s:start > t:task{'duration': 'uniform(0, 60)'}")});
        QCOMPARE(simulationValue(simulate(*program, {.seed = 7})), simulationValue(simulate(*program, {.seed = 7})));
        QVERIFY(simulationValue(simulate(*program, {.seed = 7})) != simulationValue(simulate(*program, {.seed = 8})));
    }

    void endsThoughARecordNeverDoes()
    {
        const auto program = programOf({outline("s:start > w:catch{'event': 'message', 'ref': 'm'}; nag:boundary{'on': "
                                                "'w', 'event': 'timer', 'every': 'PT1M', 'interrupting': false}")});
        QCOMPARE(simulate(*program, {.count = 2}).outcomes.at("waiting"), 2U);
    }
};

SLUICE_TEST(SimulationTest)
#include "SimulationTest.moc"
