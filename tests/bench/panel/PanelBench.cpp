// Times the property panel, 336 by 900, on the project's first workflow, to which it adds one node of each kind and a
// gateway with 500 outputs. Each figure is named as the table shows it.

#include "model/edit/Defaults.h"
#include "model/format/ProjectFile.h"
#include "tests/bench/ViewBench.h"
#include "views/properties/PropertyPanel.h"
#include "views/widgets/TextArea.h"

#include <QScrollArea>
#include <QScrollBar>

using namespace sluice;

namespace {

Value timeRounds(std::size_t rounds, const std::function<void(std::size_t)>& work)
{
    constexpr int turnsToSettle = 4;
    return medianUntilPainted(rounds, work, turnsToSettle);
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

Map measure(const QString& path)
{
    const Project project = withSubjects(loadProject(path));
    Document document;
    document.reset(project);
    PropertyPanel panel(document);
    panel.resize(336, 900);
    timeRounds(1, [&](std::size_t) { panel.show(); });

    const auto select = [&](const std::string& id) { document.select({project.workflows[0].id, {id}}); };
    const auto selectKind = [&](std::size_t round) {
        select("bench " + std::string(kinds()[round % kinds().size()].name));
    };
    Map figures;
    figures.set("select a kind of node for the first time", timeRounds(kinds().size(), selectKind));
    figures.set("select it again", timeRounds(5 * kinds().size(), selectKind));
    figures.set("select a gateway of 500 outputs",
                timeRounds(21, [&](std::size_t round) { select(round % 2 == 0 ? "bench wide" : "bench expression"); }));
    QScrollBar* bar = panel.findChild<QScrollArea*>()->verticalScrollBar();
    figures.set("scroll through them", timeRounds(200, [&](std::size_t) { bar->setValue(bar->value() + 60); }));
    figures.set("jump among them",
                timeRounds(20, [&](std::size_t round) { bar->setValue(bar->maximum() * int(round) / 20); }));
    const QList<TextArea*> fields = panel.findChildren<TextArea*>();
    TextArea* field = *std::ranges::find_if(fields, [](TextArea* text) { return !text->visibleRegion().isEmpty(); });
    field->setFocus();
    figures.set("type in one", timeRounds(40, [&](std::size_t) { field->insertPlainText(" "); }));
    return figures;
}

} // namespace

int main(int count, char** arguments)
{
    return runViewBench(count, arguments, measure);
}
