#include "model/format/Workspace.h"
#include "model/usage/Usages.h"

#include <QFileInfo>

#include <map>
#include <set>

namespace sluice {
namespace {

/// The workflows of libraries that the project calls at any depth, each with the member that holds it.
std::map<const Workflow*, std::size_t> calledInLibraries(const Project& project, const Workspace& libraries)
{
    std::map<const Workflow*, std::size_t> called;
    std::vector<Workspace::Found> open;
    for (const Workflow& workflow : project.workflows)
        open.push_back({0, &workflow});
    const auto followCalls = [&](const Graph& graph, std::size_t member) {
        for (const Node& node : graph.nodes) {
            const std::string& id = node.keys["workflow"].text();
            if (node.kind != Kind::Connector || (member == 0 && project.workflows.contains(id)))
                continue;
            const auto callee = libraries.findWorkflow(id, member);
            if (callee && callee->member > 0 && called.emplace(callee->workflow, callee->member).second)
                open.push_back(*callee);
        }
    };
    while (!open.empty()) {
        const Workspace::Found caller = open.back();
        open.pop_back();
        followCalls(*caller.workflow, caller.member);
        for (const Version& version : caller.workflow->versions)
            followCalls(version, caller.member);
    }
    return called;
}

} // namespace

std::vector<Usage> usagesInLibraries(const Project& project, const Workspace& libraries, const Symbol& symbol)
{
    std::vector<Usage> usages;
    if (symbol.type != Symbol::Type::Field && symbol.type != Symbol::Type::Variable)
        return usages;
    const auto called = calledInLibraries(project, libraries);
    for (std::size_t member = 1; member < libraries.members().size(); ++member) {
        const Workspace::Member& library = libraries.members()[member];
        // Its called workflows, with all that can hand them a variable.
        Project joined{{{"sections", library.project["sections"]}, {"profiles", library.project["profiles"]}},
                       project.workflows};
        std::set<std::string> own;
        for (const auto& [workflow, holder] : called) {
            if (holder == member)
                own.insert(workflow->id);
            if (holder == member || !joined.workflows.contains(workflow->id))
                joined.workflows.put(*workflow);
        }
        for (const Usage& usage : own.empty() ? std::vector<Usage>() : findUsages(joined, symbol)) {
            if (usage.workflow.empty() || own.contains(usage.workflow))
                usages.push_back({.place = Message::tr("%1 › %2").arg(QFileInfo(library.path).fileName(), usage.place),
                                  .text = usage.text});
        }
    }
    return usages;
}

} // namespace sluice
