// Usage: panel-bench PROJECT
// Times the property panel, 336 by 900, on the project's first workflow, to which it adds one node of each kind and a
// gateway with 500 outputs. Prints one JSON object. Each figure is processor time in milliseconds, painting included.

#include "model/base/Error.h"
#include "model/edit/Defaults.h"
#include "model/format/ProjectFile.h"
#include "views/editors/TextArea.h"
#include "views/properties/PropertyPanel.h"
#include "views/theme/Theme.h"

#include <QApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextStream>

#include <ctime>
#include <set>

using namespace sluice;

namespace {

/// The median and the worst of so many rounds, each of which lasts until the panel has settled.
QJsonObject timeRounds(std::size_t rounds, const std::function<void(std::size_t)>& work)
{
    std::multiset<double> times;
    for (std::size_t round = 0; round < rounds; ++round) {
        const std::clock_t before = std::clock();
        work(round);
        for (int pass = 0; pass < 4; ++pass)
            QCoreApplication::processEvents();
        times.insert(std::round(double(std::clock() - before) * 1e4 / CLOCKS_PER_SEC) / 10);
    }
    return {{"median", *std::next(times.begin(), std::ptrdiff_t(rounds / 2))}, {"worst", *times.rbegin()}};
}

Project withSubjects(Project project)
{
    Workflow workflow = project.workflows[0];
    for (const KindDescription& kind : kinds()) {
        Node node{"bench " + std::string(kind.name), kind.kind};
        supplyDefaults(project, node);
        workflow.nodes.put(node);
    }
    List outputs;
    for (int number = 1; number <= 500; ++number) {
        const std::string name = "tier" + std::to_string(number);
        outputs.emplace_back(Map{{"name", name},
                                 {"order", number},
                                 {"expression", "in.amount < " + std::to_string(number) + " && in.region == 'east'"}});
        workflow.flows.put({"bench " + name, "bench wide", "bench end", {{"out", name}}});
    }
    workflow.nodes.put({"bench wide", Kind::Expression, {{"outputs", outputs}}});
    project.workflows.put(workflow);
    return project;
}

QJsonObject measure(const Project& project)
{
    Document document;
    document.reset(project);
    PropertyPanel panel(document);
    panel.resize(336, 900);
    timeRounds(1, [&](std::size_t) { panel.show(); });

    const auto select = [&](const std::string& id) { document.select({project.workflows[0].id, {id}}); };
    const auto selectKind = [&](std::size_t round) {
        select("bench " + std::string(kinds()[round % kinds().size()].name));
    };
    QJsonObject figures;
    figures["selectKindFirstTime"] = timeRounds(kinds().size(), selectKind);
    figures["selectKindAgain"] = timeRounds(5 * kinds().size(), selectKind);
    figures["select500Outputs"] =
        timeRounds(21, [&](std::size_t round) { select(round % 2 == 0 ? "bench wide" : "bench expression"); });
    QScrollBar* bar = panel.findChild<QScrollArea*>()->verticalScrollBar();
    figures["scroll500Outputs"] = timeRounds(200, [&](std::size_t) { bar->setValue(bar->value() + 60); });
    figures["jump500Outputs"] =
        timeRounds(20, [&](std::size_t round) { bar->setValue(bar->maximum() * int(round) / 20); });
    const QList<TextArea*> fields = panel.findChildren<TextArea*>();
    TextArea* field = *std::ranges::find_if(fields, [](TextArea* text) { return !text->visibleRegion().isEmpty(); });
    field->setFocus();
    figures["type500Outputs"] = timeRounds(40, [&](std::size_t) { field->insertPlainText(" "); });
    return figures;
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    Theme::instance().install();
    try {
        const Project project = withSubjects(loadProject(QApplication::arguments().value(1)));
        QTextStream(stdout) << QJsonDocument(measure(project)).toJson(QJsonDocument::Compact) << '\n';
    } catch (const Error& error) {
        QTextStream(stderr) << error.what() << '\n';
        return 2;
    }
    return 0;
}
