#include "views/simulation/SimulationReport.h"

#include "model/base/Text.h"
#include "model/value/Readable.h"
#include "views/simulation/Charts.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"

namespace sluice {
namespace {

using NodeFigures = SimulationResult::NodeFigures;

FigureBar::Figure timeFigure(double seconds, double longest)
{
    return {describeTime(seconds).translated(), longest > 0 ? seconds / longest : 0};
}

double longestMeanWait(const SimulationResult* result)
{
    return result == nullptr || result->nodes.empty()
               ? 0
               : std::ranges::max(result->nodes, {}, &NodeFigures::meanWait).meanWait;
}

bool isBottleneck(const SimulationResult& result, const NodeFigures& node)
{
    return result.bottleneck && &result.nodes[*result.bottleneck] == &node;
}

} // namespace

SimulationReport::SimulationReport(const SimulationResult& result, const SimulationResult* earlier)
{
    setLayout(column({}, 4));
    addOutcomes(result);
    if (!result.cycleTime.bins.empty())
        addCycleTimes(result, earlier);
    addWorkload(result, earlier);
    addWaits(result, earlier);
}

void SimulationReport::addHeading(const QString& text)
{
    Label* label = heading(text);
    label->setContentsMargins(0, 12, 0, 2);
    layout()->addWidget(label);
}

void SimulationReport::addOutcomes(const SimulationResult& result)
{
    const auto count = [&](std::string_view status) {
        return result.outcomes.contains(status) ? result.outcomes.at(status) : 0;
    };
    const QLocale locale;
    const qulonglong ended = count("completed") + count("dropped");
    layout()->addWidget(hint(tr("%1 of %Ln records ended, in %2.", nullptr, int(result.records))
                                 .arg(locale.toString(ended), describeTime(result.duration).translated())));
    if (ended < result.records)
        layout()->addWidget(hint(tr("Failed: %1. Stuck: %2. Still waiting: %3. %4")
                                     .arg(count("failed"))
                                     .arg(count("stuck"))
                                     .arg(count("waiting"))
                                     .arg(result.firstFailure.translated()),
                                 &Colours::error));
    if (result.bottleneck)
        layout()->addWidget(
            hint(tr("The bottleneck is “%1”.").arg(qs(result.nodes[*result.bottleneck].label)), &Colours::text));
}

void SimulationReport::addCycleTimes(const SimulationResult& result, const SimulationResult* earlier)
{
    using Times = SimulationResult::CycleTimes;
    addHeading(tr("Cycle time"));
    layout()->addWidget(
        new CycleTimeChart(result.cycleTime, earlier != nullptr ? std::optional(earlier->cycleTime) : std::nullopt));
    const double longest =
        std::max(result.cycleTime.percentile95, earlier != nullptr ? earlier->cycleTime.percentile95 : 0);
    for (const auto& [name, figure] :
         {std::pair(tr("Median"), &Times::median), std::pair(tr("95th percentile"), &Times::percentile95)})
        layout()->addWidget(new FigureBar(
            name, timeFigure(result.cycleTime.*figure, longest),
            earlier != nullptr ? std::optional(timeFigure(earlier->cycleTime.*figure, longest)) : std::nullopt,
            &Colours::accent));
}

void SimulationReport::addWaits(const SimulationResult& result, const SimulationResult* earlier)
{
    std::vector<const NodeFigures*> waiting;
    for (const NodeFigures& node : result.nodes) {
        if (node.totalWait > 0)
            waiting.push_back(&node);
    }
    if (waiting.empty())
        return;
    constexpr std::size_t mostBars = 30;
    addHeading(waiting.size() > mostBars ? tr("Longest mean waits") : tr("Mean wait"));
    std::ranges::stable_sort(waiting, std::greater(), &NodeFigures::meanWait);
    waiting.resize(std::min(waiting.size(), mostBars));
    const double longest = std::max(longestMeanWait(&result), longestMeanWait(earlier));
    for (const NodeFigures* node : waiting) {
        std::optional<FigureBar::Figure> before;
        for (std::size_t i = 0; earlier != nullptr && i < earlier->nodes.size(); ++i) {
            if (earlier->nodes[i].workflow == node->workflow && earlier->nodes[i].node == node->node)
                before = timeFigure(earlier->nodes[i].meanWait, longest);
        }
        layout()->addWidget(new FigureBar(qs(node->label), timeFigure(node->meanWait, longest), before,
                                          isBottleneck(result, *node) ? &Colours::error : &Colours::warning));
    }
}

void SimulationReport::addWorkload(const SimulationResult& result, const SimulationResult* earlier)
{
    const auto figureOf = [](const SimulationResult::TeamFigures& team) {
        return FigureBar::Figure{tr("%1% of %2").arg(qRound(team.utilisation * 100)).arg(team.workers),
                                 team.utilisation};
    };
    if (!result.teams.empty())
        addHeading(tr("Workload"));
    for (const SimulationResult::TeamFigures& team : result.teams) {
        std::optional<FigureBar::Figure> before;
        for (std::size_t i = 0; earlier != nullptr && i < earlier->teams.size(); ++i) {
            if (earlier->teams[i].name == team.name)
                before = figureOf(earlier->teams[i]);
        }
        QToolButton* more = iconButton("person-plus", tr("Try one more worker in %1").arg(qs(team.name)));
        more->setToolTip(plainToolTip(more->accessibleName()));
        connect(more, &QToolButton::clicked, this, [this, name = team.name] { Q_EMIT workerWanted(name); });
        constexpr double strained = 0.85;
        auto* bar = new FigureBar(qs(team.name), figureOf(team), before,
                                  team.utilisation >= strained ? &Colours::error : &Colours::accent);
        QHBoxLayout* line = row({bar, more});
        line->setStretchFactor(bar, 1);
        layout()->addWidget(boxed(line));
    }
}

Overlay::Marks SimulationReport::heatMap(const SimulationResult& result)
{
    Overlay::Marks marks;
    const double longest = longestMeanWait(&result);
    for (const NodeFigures& node : result.nodes) {
        const bool isWorst = isBottleneck(result, node);
        if (node.totalWait <= 0 && !isWorst)
            continue;
        const QString wait = describeTime(node.meanWait).translated();
        marks[{node.workflow, node.node}] = {
            isWorst ? &Colours::error : &Colours::warning, isWorst ? 1 : node.meanWait / longest,
            isWorst ? tr("Bottleneck · %1").arg(wait) : wait,
            tr("Visits: %1\nMean wait: %2\nLongest wait: %3\nMean work: %4")
                .arg(QString::number(node.visits), wait, describeTime(node.longestWait).translated(),
                     describeTime(node.meanWork).translated())};
    }
    return marks;
}

} // namespace sluice
