#include "views/runs/Revisit.h"

#include "model/base/Text.h"
#include "model/format/ProjectFile.h"
#include "model/geometry/Tidy.h"
#include "views/debugger/Debugger.h"
#include "views/document/Background.h"
#include "views/document/FileKeeper.h"
#include "views/widgets/NoticeBar.h"
#include "views/window/MainWindow.h"
#include "views/window/Windows.h"

namespace sluice {
namespace {

/// Where things are drawn, and the scenarios, have no bearing on a run.
Value whatRunsOf(Project project)
{
    project.diagrams = {};
    project.keys.remove("scenarios");
    return projectValue(project);
}

/// Nothing if the project at hand will do.
std::optional<Project> earlierCopy(const Workspace::Member& earlier, const Project& atHand)
{
    if (whatRunsOf(earlier.project) == whatRunsOf(atHand))
        return std::nullopt;
    Project copy = earlier.project;
    // A copy has no folder for these to count from.
    List libraries;
    for (const Value& library : copy["libraries"].items())
        libraries.emplace_back(earlier.resolve(library.text()).toStdString());
    copy.keys.set("libraries", libraries);
    placeMissing(copy);
    return copy;
}

} // namespace

void revisit(MainWindow& window, const std::shared_ptr<const Program>& program, const Value& scenario)
{
    const auto compare = [program, atHand = window.document().project()] {
        return earlierCopy(program->workspace.members().front(), atHand);
    };
    inBackground(&window, compare, [&window, program, scenario](const std::optional<Project>& copy) {
        if (!copy)
            return window.debugger().openPast(program->workspace, scenario);
        MainWindow& other = windowBeside(window);
        other.files().showUntitled(*copy);
        other.notices().post(
            "open",
            {Notice::Severity::Information,
             MainWindow::tr("This is a copy of “%1” as it was when “%2” began. Nothing that you do here "
                            "reaches the project or the process.")
                 .arg(FileKeeper::titleOf(program->workspace.members().front().path), qs(scenario["name"].text()))});
        other.debugger().openPast(program->workspace, scenario);
    });
}

} // namespace sluice
