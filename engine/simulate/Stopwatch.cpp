#include "engine/simulate/Stopwatch.h"

#include "engine/explain/Reason.h"

#include <cmath>
#include <numeric>

namespace sluice {
namespace {

double seconds(double milliseconds)
{
    return std::round(milliseconds) / 1000;
}

/// The least round span of time that is at least as long.
double roundSpan(double atLeast)
{
    for (const double span : {0.001, 0.01, 0.1, 1., 2., 5., 10., 15., 30., 60., 120., 300., 600., 900., 1800., 3600.,
                              7200., 21600., 43200.}) {
        if (span >= atLeast)
            return span;
    }
    constexpr double day = 86400;
    return std::ceil(atLeast / day) * day;
}

} // namespace

void Stopwatch::arrived(ProcessId process)
{
    m_arrivals.resize(process, -1);
    m_arrivals.push_back(m_engine.state.now);
}

void Stopwatch::endStay(TokenId token)
{
    if (token >= m_stays.size() || m_stays[token].node == none)
        return;
    Stay& stay = m_stays[token];
    Totals& totals = m_nodes[std::exchange(stay.node, none)];
    const Milliseconds time = m_engine.state.now - stay.since;
    (stay.isWork ? totals.work : totals.wait) += double(time);
    if (!stay.isWork)
        totals.longestWait = std::max(totals.longestWait, time);
}

void Stopwatch::beginStay(TokenId token, bool isWork)
{
    endStay(token);
    m_stays.resize(m_engine.state.tokens.size());
    m_stays[token] = {m_engine.token(token).node, isWork, m_engine.state.now};
}

void Stopwatch::visited(TokenId /*token*/, NodeIndex node)
{
    ++m_nodes[node].visits;
}

void Stopwatch::moved(TokenId token, FlowIndex /*flow*/)
{
    endStay(token);
}

void Stopwatch::parked(TokenId token)
{
    ++m_nodes[m_engine.token(token).node].parkings;
    beginStay(token, false);
}

void Stopwatch::beganWaiting(TokenId token)
{
    beginStay(token, m_engine.token(token).wait == Token::Wait::Work);
}

void Stopwatch::ending(TokenId token)
{
    endStay(token);
}

void Stopwatch::failed(TokenId token, const Failure& /*failure*/)
{
    endStay(token);
}

void Stopwatch::finished(ProcessId process)
{
    ++m_finishedCount;
    if (process < m_arrivals.size() && m_arrivals[process] >= 0)
        m_cycleTimes.push_back(m_engine.state.now - m_arrivals[process]);
    // Nobody reads its data again, and a million records would add up.
    Process& done = m_engine.state.processes[process];
    m_engine.releaseStore(std::exchange(done.record, none));
    m_engine.releaseStore(std::exchange(done.variables, none));
}

SimulationResult::CycleTimes Stopwatch::cycleTimes()
{
    if (m_cycleTimes.empty())
        return {};
    const auto count = double(m_cycleTimes.size());
    const auto quantile = [&](double share) {
        const auto at = m_cycleTimes.begin() + std::ptrdiff_t(std::ceil(share * count)) - 1;
        std::nth_element(m_cycleTimes.begin(), at, m_cycleTimes.end());
        return seconds(double(*at));
    };
    constexpr int mostBins = 20;
    SimulationResult::CycleTimes times{seconds(std::accumulate(m_cycleTimes.begin(), m_cycleTimes.end(), 0.0) / count),
                                       quantile(0.5), quantile(0.95), quantile(1),
                                       roundSpan(quantile(0.99) / mostBins)};
    times.bins.resize(std::size_t(std::min<double>(mostBins - 1, times.most / times.binWidth)) + 1);
    for (const Milliseconds time : m_cycleTimes)
        ++times.bins[std::min(std::size_t(seconds(double(time)) / times.binWidth), times.bins.size() - 1)];
    return times;
}

void Stopwatch::addNodesAndTeams(SimulationResult& result) const
{
    const Program& program = m_engine.program;
    std::vector<Totals> teams(program.teams.size());
    std::pair<double, double> worst;
    for (NodeIndex index = 0; index < m_nodes.size(); ++index) {
        const Totals& totals = m_nodes[index];
        const CompiledNode& node = program.nodes[index];
        const std::uint64_t comers = std::max(totals.visits, totals.parkings);
        if (comers == 0)
            continue;
        if (node.kind == Kind::Manual && node.as<TaskSettings>().team != none) {
            Totals& team = teams[node.as<TaskSettings>().team];
            team.visits += totals.visits;
            team.wait += totals.wait;
            team.work += totals.work;
        }
        const bool isTask = describe(node.kind).figure == KindDescription::Figure::Task;
        if (isTask && std::pair(totals.wait, totals.work) > worst) {
            worst = {totals.wait, totals.work};
            result.bottleneck = result.nodes.size();
        }
        result.nodes.push_back({program.units[node.unit].workflow->id, node.source->id, labelOf(program, index),
                                totals.visits, seconds(totals.wait / double(comers)),
                                seconds(double(totals.longestWait)), seconds(totals.wait),
                                seconds(totals.work / double(comers)), totals.parkings > 0});
    }
    for (std::size_t i = 0; i < teams.size(); ++i) {
        const std::int64_t workers = m_engine.state.teams[i].workers;
        const double capacity = double(workers) * double(m_engine.state.now);
        result.teams.push_back({program.teams[i].name, workers, teams[i].visits,
                                capacity > 0 ? teams[i].work / capacity : 0,
                                seconds(teams[i].wait / double(std::max<std::uint64_t>(teams[i].visits, 1)))});
    }
}

SimulationResult Stopwatch::result()
{
    const State& state = m_engine.state;
    for (TokenId token = 0; token < m_stays.size(); ++token)
        endStay(token);
    SimulationResult result{.duration = seconds(double(state.now)), .cycleTime = cycleTimes()};
    std::map<Process::Status, std::uint64_t> statuses;
    for (ProcessId process = 0; process < m_arrivals.size(); ++process) {
        if (m_arrivals[process] >= 0)
            ++statuses[state.processes[process].status()];
    }
    for (const auto& [status, count] : statuses)
        result.records += result.outcomes[nameOf(status)] = count;
    if (!state.incidents.empty())
        result.firstFailure = describeIncident(m_engine.program, *state.incidentsByAge().front());
    addNodesAndTeams(result);
    return result;
}

} // namespace sluice
