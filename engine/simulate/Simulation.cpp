#include "engine/simulate/Simulation.h"

#include "engine/expression/Operations.h"
#include "engine/run/Inputs.h"
#include "engine/simulate/ChanceWorld.h"
#include "engine/simulate/Stopwatch.h"
#include "model/value/Conversion.h"

#include <cmath>

namespace sluice {
namespace {

constexpr std::uint64_t mostRecords = 10'000'000;

List recordsOfScenarios(const Program& program, UnitIndex unit)
{
    List records;
    for (const Value& scenario : program.workspace.project()["scenarios"].items()) {
        const std::string& workflow = scenario["workflow"].text();
        if ((workflow.empty() ? unitNamed(program, {}) : program.findUnit(workflow)) != unit)
            continue;
        for (const Value& step : scenario["steps"].items())
            std::ranges::copy_if(itemsOf(step["start"]), std::back_inserter(records), &Value::isMap);
    }
    return records.empty() ? List{Map()} : records;
}

struct Timetable {
    Date origin;
    /// In order of time, each with its place among the records.
    std::vector<std::pair<Milliseconds, std::size_t>> arrivals;
};

/// Empty unless the records say when they arrive.
Timetable timetableOf(const List& records)
{
    Timetable table;
    if (records.empty() || !records.front().members().contains("_arrival"))
        return table;
    const auto timeOf = [](const Value& arrival, bool isDate) -> std::optional<Milliseconds> {
        const Value time = convert(arrival, isDate ? Value::Type::Date : Value::Type::Number).value_or(Value());
        if (time.isNull() || time.number() < 0)
            return std::nullopt;
        return isDate ? time.date().sinceEpoch : (time.number() * 1000).rounded(0).toInteger();
    };
    const bool hasDates = timeOf(records.front()["_arrival"], true).has_value();
    for (std::size_t i = 0; i < records.size(); ++i) {
        const auto time = timeOf(records[i]["_arrival"], hasDates);
        if (!time)
            throw Error(
                Message::tr("Record %1: _arrival must be seconds in all records, or an ISO 8601 date in all, not %2.")
                    .arg(i + 1, describeValue(records[i]["_arrival"])));
        table.arrivals.emplace_back(*time, i);
    }
    std::ranges::sort(table.arrivals);
    table.origin.sinceEpoch = hasDates ? table.arrivals.front().first : 0;
    return table;
}

void staffTeams(Engine& engine, const std::map<std::string, std::int64_t>& workers)
{
    for (const auto& [name, count] : workers) {
        const auto team = std::ranges::find(engine.program.teams, name, &Program::Team::name);
        if (team == engine.program.teams.end())
            throw Error(Message::tr("There is no team '%1'.").arg(name));
        engine.state.teams[std::size_t(team - engine.program.teams.begin())].workers = count;
    }
}

/// Lets the work in hand run out. Timers that repeat for ever must not keep that from ending.
void drain(Engine& engine, const Stopwatch& stopwatch, const std::stop_token& stop)
{
    constexpr std::uint64_t patience = 1'000'000;
    std::uint64_t ended = 0;
    for (std::uint64_t idle = 0;
         idle < patience && !engine.state.timers.empty() && !stopwatch.isIdle() && !stop.stop_requested(); ++idle) {
        const Milliseconds due = engine.state.timers.begin()->first.first;
        if (!engine.now().plus({0, due - engine.state.now}))
            return;
        advanceClock(engine, {0, due - engine.state.now});
        engine.runUntilRest();
        if (std::exchange(ended, stopwatch.endedCount()) != stopwatch.endedCount())
            idle = 0;
    }
}

Value number(double value)
{
    return Value::fromDouble(std::round(value * 10'000) / 10'000);
}

} // namespace

SimulationResult simulate(const Program& program, const SimulationSettings& settings, const std::stop_token& stop,
                          const std::function<void(std::uint64_t, std::uint64_t)>& progress)
{
    const UnitIndex unit = runnableUnit(program, settings.workflow);
    const bool hasData = !settings.records.empty();
    const List& records = hasData ? settings.records : recordsOfScenarios(program, unit);
    const Timetable timetable = timetableOf(settings.records);
    std::uint64_t count = settings.count.value_or(hasData ? records.size() : 1000);
    if (!timetable.arrivals.empty())
        count = std::min<std::uint64_t>(count, records.size());
    if (count > mostRecords)
        throw Error(Message::tr("At most %1 records can be simulated.").arg(mostRecords));
    if (!(settings.arrivalsPerHour > 0))
        throw Error(Message::tr("The rate of arrivals must be more than 0."));

    ChanceWorld world(program, settings.seed, hasData);
    Engine engine(program, world, {settings.seed, timetable.origin, true});
    staffTeams(engine, settings.workers);
    engine.state.processes.reserve(count);
    Stopwatch stopwatch(engine);
    engine.observer = &stopwatch;
    // Arrivals have a stream of their own, so that two runs that are compared see the same ones.
    Random arrivals(settings.seed, UINT64_MAX);
    double time = 0;
    for (std::uint64_t i = 0; i < count && !stop.stop_requested(); ++i) {
        const bool isTimed = !timetable.arrivals.empty();
        if (isTimed)
            time = double(timetable.arrivals[i].first - timetable.origin.sinceEpoch);
        advanceClock(engine, {0, std::llround(std::min(time, 1e18)) - engine.state.now});
        engine.runUntilRest();
        const Value& record = records[isTimed ? timetable.arrivals[i].second : i % records.size()];
        stopwatch.arrived(
            startProcess(engine, {.entry = program.units[unit].start, .record = record, .stream = i + 1}));
        engine.runUntilRest();
        time -= std::log1p(-arrivals.fraction()) * 3'600'000 / settings.arrivalsPerHour;
        if (progress && i % 4096 == 0)
            progress(i, count);
    }
    drain(engine, stopwatch, stop);
    return stopwatch.result();
}

Value simulationValue(const SimulationResult& result)
{
    Map outcomes;
    for (const auto& [status, count] : result.outcomes)
        outcomes.set(status, count);
    List nodes;
    for (const SimulationResult::NodeFigures& node : result.nodes)
        nodes.emplace_back(Map{{"workflow", node.workflow},
                               {"node", node.node},
                               {"visits", node.visits},
                               {"meanWait", number(node.meanWait)},
                               {"longestWait", number(node.longestWait)},
                               {"meanWork", number(node.meanWork)}});
    List teams;
    for (const SimulationResult::TeamFigures& team : result.teams)
        teams.emplace_back(Map{{"name", team.name},
                               {"workers", team.workers},
                               {"tasks", team.tasks},
                               {"utilisation", number(team.utilisation)},
                               {"meanWait", number(team.meanWait)}});
    const SimulationResult::CycleTimes& cycle = result.cycleTime;
    return Map{{"records", result.records},
               {"outcomes", std::move(outcomes)},
               {"firstFailure", result.firstFailure.isEmpty() ? Value() : Value(result.firstFailure.english())},
               {"duration", number(result.duration)},
               {"cycleTime", Map{{"mean", number(cycle.mean)},
                                 {"median", number(cycle.median)},
                                 {"p95", number(cycle.percentile95)},
                                 {"max", number(cycle.most)},
                                 {"histogram", Map{{"binWidth", number(cycle.binWidth)},
                                                   {"counts", List(cycle.bins.begin(), cycle.bins.end())}}}}},
               {"bottleneck", result.bottleneck ? nodes[*result.bottleneck] : Value()},
               {"teams", std::move(teams)},
               {"nodes", nodes}};
}

} // namespace sluice
