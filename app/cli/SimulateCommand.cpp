#include "app/cli/Commands.h"
#include "engine/batch/Runnable.h"
#include "engine/simulate/Simulation.h"
#include "model/base/Text.h"
#include "model/value/Json.h"
#include "model/value/Readable.h"

#include <cmath>

namespace sluice::cli {
namespace {

using Results = std::vector<SimulationResult>;

void setWorkers(SimulationSettings& settings, const std::vector<std::string>& assignments)
{
    for (const std::string& assignment : assignments) {
        const std::size_t sign = assignment.rfind('=');
        const auto count =
            sign == std::string::npos ? std::nullopt : Decimal::parse(trimmed(assignment.substr(sign + 1)));
        if (!count || count->toInteger().value_or(-1) < 0)
            throw Error(Message::tr("Give a team's size as TEAM=N, not as '%1'.").arg(assignment));
        settings.workers[std::string(trimmed(assignment.substr(0, sign)))] = *count->toInteger();
    }
}

/// A line of the report, with a column for each run.
void printRow(const Results& results, const Message& label, const std::function<Message(const SimulationResult&)>& cell)
{
    QString line = label.translated().leftJustified(36);
    for (const SimulationResult& result : results)
        line += u' ' + cell(result).translated().rightJustified(18);
    printLine(Message::verbatim(line.toStdString()));
}

Message count(std::uint64_t number)
{
    return Message::verbatim(std::to_string(number));
}

void printOutcomes(const Results& results)
{
    printRow(results, Message::tr("Records"), [](auto& result) { return count(result.records); });
    std::set<std::string_view> statuses;
    for (const SimulationResult& result : results)
        std::ranges::transform(result.outcomes, std::inserter(statuses, statuses.end()),
                               [](auto& entry) { return entry.first; });
    for (const std::string_view status : statuses)
        printRow(results, Message::tr("  %1").arg(status), [&](auto& result) {
            return count(result.outcomes.contains(status) ? result.outcomes.at(status) : 0);
        });
    printLine(Message::tr("Cycle time"));
    printRow(results, Message::tr("  median"), [](auto& result) { return describeTime(result.cycleTime.median); });
    printRow(results, Message::tr("  95th percentile"),
             [](auto& result) { return describeTime(result.cycleTime.percentile95); });
    printRow(results, Message::tr("  mean"), [](auto& result) { return describeTime(result.cycleTime.mean); });
}

void printWaits(const Results& results)
{
    using Key = std::pair<std::string, std::string>;
    std::set<Key> printed;
    for (const SimulationResult& run : results) {
        for (const SimulationResult::NodeFigures& node : run.nodes) {
            const Key key{node.workflow, node.node};
            if (node.totalWait <= 0 || !printed.insert(key).second)
                continue;
            if (printed.size() == 1)
                printLine(Message::tr("Mean wait"));
            printRow(results, Message::tr("  %1").arg(node.label), [&](const SimulationResult& result) {
                const auto same =
                    std::ranges::find(result.nodes, key, [](auto& other) { return Key{other.workflow, other.node}; });
                return describeTime(same == result.nodes.end() ? 0 : same->meanWait);
            });
        }
    }
}

void printWorkload(const Results& results)
{
    if (!results.front().teams.empty())
        printLine(Message::tr("Workload"));
    for (std::size_t team = 0; team < results.front().teams.size(); ++team)
        printRow(results, Message::tr("  %1").arg(results.front().teams[team].name),
                 [&](const SimulationResult& result) {
                     return Message::tr("%1 % of %2")
                         .arg(std::llround(result.teams[team].utilisation * 100), result.teams[team].workers);
                 });
    printRow(results, Message::tr("Bottleneck"), [](const SimulationResult& result) {
        return result.bottleneck ? Message::verbatim(result.nodes[*result.bottleneck].label) : Message::tr("none");
    });
}

void printHistogram(const SimulationResult::CycleTimes& times)
{
    if (times.bins.size() < 2)
        return;
    printLine(Message::tr("Cycle times, from"));
    constexpr std::uint64_t widestBar = 40;
    for (std::size_t bin = 0; bin < times.bins.size(); ++bin)
        printLine(Message::tr("%1 %2 %3")
                      .arg(describeTime(double(bin) * times.binWidth).translated().rightJustified(14),
                           std::string(times.bins[bin] * widestBar / std::ranges::max(times.bins), '#'),
                           times.bins[bin]));
}

} // namespace

Status simulateCommand(const SimulateArguments& arguments)
{
    const auto program = compile(openWorkspace(arguments.project));
    refuseIfInvalid(*program, unitNamed(*program, arguments.workflow), arguments.project);
    SimulationSettings settings{arguments.workflow, arguments.seed, arguments.rate, arguments.count};
    if (!arguments.input.empty()) {
        settings.records =
            readAllRecords(qs(arguments.input), inputHints(*program, arguments.decimalMark, arguments.dateOrder));
        if (settings.records.empty())
            throw Error(Message::tr("There were no records."), {}, qs(arguments.input));
    }
    setWorkers(settings, arguments.workers);
    Results results{simulate(*program, settings)};
    if (!arguments.compare.empty()) {
        setWorkers(settings, arguments.compare);
        results.push_back(simulate(*program, settings));
    }
    if (arguments.json) {
        const Value first = simulationValue(results.front());
        print(toJson(results.size() > 1 ? first.with("compared", simulationValue(results.back())) : first,
                     JsonStyle::Indented) +
              "\n");
    } else {
        printOutcomes(results);
        printWaits(results);
        printWorkload(results);
        if (results.size() == 1)
            printHistogram(results.front().cycleTime);
    }
    for (const SimulationResult& result : results) {
        if (!result.firstFailure.isEmpty())
            tell(Message::tr("The first failure: %1").arg(result.firstFailure));
    }
    const auto hasTrouble = [](const SimulationResult& result) {
        return result.outcomes.contains("failed") || result.outcomes.contains("stuck");
    };
    return std::ranges::any_of(results, hasTrouble) ? Failed : Fine;
}

} // namespace sluice::cli
