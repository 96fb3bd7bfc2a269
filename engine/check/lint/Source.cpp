#include "engine/check/lint/Lint.h"

namespace sluice {
namespace {

/// Points the finding at the node or flow that the warning is about. False if that is gone, or mended.
bool locate(const Project& project, const BpmnWarning& warning, Finding& finding)
{
    for (const Workflow& workflow : project.workflows) {
        const Flow* flow = workflow.flows.find(warning.subject);
        if (flow == nullptr && !workflow.nodes.contains(warning.subject))
            continue;
        finding.workflow = workflow.id;
        finding.nodes = {flow != nullptr ? flow->from : warning.subject};
        finding.flow = flow != nullptr ? flow->id : "";
        return warning.topic != BpmnWarning::Topic::Waypoints ||
               !project.diagramOf(workflow.id).routes.contains(warning.subject);
    }
    return false;
}

} // namespace

void lintSource(const Project& project, const std::vector<BpmnWarning>& warnings, std::vector<Finding>& findings)
{
    constexpr std::size_t mostListed = 20;
    std::size_t count = 0;
    for (const BpmnWarning& warning : warnings) {
        Finding finding{"bpmn-file", Finding::Severity::Warning, Message::tr("The BPMN file, %1").arg(warning.message)};
        if (warning.topic != BpmnWarning::Topic::Graph &&
            (warning.subject.empty() || locate(project, warning, finding)) && ++count <= mostListed)
            findings.push_back(std::move(finding));
    }
    if (count > mostListed)
        findings.push_back({"bpmn-file", Finding::Severity::Warning,
                            Message::tr("Further faults of the BPMN file: %1. “sluice convert” lists them all.")
                                .arg(count - mostListed)});
}

} // namespace sluice
