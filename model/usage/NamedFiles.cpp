#include "model/usage/NamedFiles.h"

#include "model/schema/ProjectKeys.h"
#include "model/usage/Mentions.h"

namespace sluice {

std::set<std::string> filesNamedBy(const Project& project)
{
    std::set<std::string> files;
    const auto note = [&](const KeyText& found) {
        if (found.names(Key::Meaning::File) && !found.text.empty())
            files.insert(found.text);
    };
    const auto noteNodes = [&](const Graph& graph) {
        for (const Node& node : graph.nodes)
            forEachText(describe(node.kind).keys, node.keys, note);
    };
    forEachText(projectKeys(), project.keys, note);
    for (const Workflow& workflow : project.workflows) {
        noteNodes(workflow);
        std::ranges::for_each(workflow.versions, noteNodes);
    }
    return files;
}

} // namespace sluice
