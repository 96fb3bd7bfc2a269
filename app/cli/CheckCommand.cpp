#include "app/cli/Commands.h"
#include "engine/check/Check.h"
#include "model/value/Json.h"

namespace sluice::cli {
namespace {

Value findingValue(const Finding& finding)
{
    Map value{{"code", finding.code},
              {"severity", finding.severityName()},
              {"workflow", finding.workflow.empty() ? Value() : Value(finding.workflow)},
              {"nodes", List(finding.nodes.begin(), finding.nodes.end())},
              {"message", finding.message.english()},
              {"scenario", finding.scenario}};
    if (finding.version)
        value.set("version", *finding.version);
    if (!finding.flow.empty())
        value.set("flow", finding.flow);
    return value;
}

} // namespace

Status checkCommand(const CheckArguments& arguments)
{
    const CheckResult result = check(openWorkspace(arguments.project));
    if (arguments.json) {
        List findings;
        std::ranges::transform(result.findings, std::back_inserter(findings), findingValue);
        print(toJson(Map{{"complete", result.complete}, {"findings", findings}}, JsonStyle::Indented) + "\n");
    } else {
        for (const Finding& finding : result.findings)
            printLine(describeFinding(arguments.project, finding));
        if (!result.complete)
            tell(Message::tr("The search was cut short, so there may be more to find."));
        else if (result.findings.empty())
            tell(Message::tr("No findings. Every path was checked."));
        if (!result.muted.empty())
            tell(Message::tr("%n warnings are muted.", nullptr, result.muted.size()));
    }
    if (std::ranges::any_of(result.findings,
                            [](auto& finding) { return finding.severity != Finding::Severity::Warning; }))
        return Failed;
    return result.complete ? Fine : Unfinished;
}

} // namespace sluice::cli
