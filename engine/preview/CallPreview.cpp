#include "engine/preview/CallPreview.h"

#include "engine/program/Program.h"

namespace sluice {

std::vector<Message> callFaults(Project project, const QString& path, const std::vector<CallTarget>& targets)
{
    Workflow caller{{}, "/"}; // No other workflow has a slash in its id.
    // With a blank name, findings do not speak of these connectors, which nobody has drawn.
    for (const CallTarget& target : targets)
        caller.nodes.put({std::to_string(caller.nodes.size()),
                          Kind::Connector,
                          {{"name", " "}, {"workflow", target.workflow}, {"module", target.module}}});
    project.workflows.put(caller);
    const auto program = compile(Workspace(std::move(project), path));
    std::vector<Message> faults(targets.size());
    for (const Finding& finding : program->units[program->findUnit(caller.id)].findings) {
        if (!finding.nodes.empty())
            faults[caller.nodes.positionOf(finding.nodes.front())] = finding.message;
    }
    return faults;
}

} // namespace sluice
