#include "engine/check/Reading.h"
#include "engine/check/lint/Lint.h"

// Items that run side by side have a record each, but share the variables.

namespace sluice {

std::vector<NodeIndex> nodesWithin(const Terrain& terrain, NodeIndex repeating)
{
    const CompiledNode& outer = terrain.program.nodes[repeating];
    std::vector<NodeIndex> nodes;
    std::set<NodeIndex> seen{none, repeating, outer.kind == Kind::Split ? outer.as<PairSettings>().other : none};
    const auto reach = [&](NodeIndex node) {
        if (seen.insert(node).second)
            nodes.push_back(node);
    };
    if (outer.kind == Kind::Split)
        terrain.forEachNext(repeating, reach);
    else
        reach(outer.start);
    for (std::size_t next = 0; next < nodes.size(); ++next) { // NOLINT(modernize-loop-convert): it grows.
        const NodeIndex node = nodes[next];
        reach(terrain.program.nodes[node].start);
        terrain.forEachNext(node, reach);
    }
    return nodes;
}

namespace {

bool runsItemsSideBySide(const CompiledNode& node)
{
    return (node.kind == Kind::Split || node.kind == Kind::Scope) && node.each && !node.each->isSequential;
}

} // namespace

void lintItemVariables(const Terrain& terrain, UnitIndex unit, Reporter& reporter)
{
    const Program& program = terrain.program;
    // An outer repetition covers the nodes of those within it.
    std::set<NodeIndex> covered;
    for (const NodeIndex repeating : terrain.nodesByRank(unit)) {
        if (!runsItemsSideBySide(program.nodes[repeating]) || covered.contains(repeating))
            continue;
        std::map<std::string, NodeIndex> writers;
        for (const NodeIndex node : nodesWithin(terrain, repeating)) {
            covered.insert(node);
            std::set<std::string> read;
            std::set<std::string> written;
            addNamesRead(program, node, read);
            // A connector's rows write the callee's own copy.
            if (program.nodes[node].kind != Kind::Connector)
                addNamesWritten(program, node, written);
            for (const std::string& name : read) {
                const auto writer = writers.find(name);
                if (writer == writers.end() || written.contains(name))
                    continue;
                const Message message =
                    Message::tr("'%1' reads %2 after '%3' wrote it, but all items share that variable, so it may hold "
                                "another item's value. Write a field in its place.");
                reporter.warn("race", message.arg(reporter.label(node), name, reporter.label(writer->second)),
                              {node, writer->second});
                writers.erase(writer);
            }
            for (const std::string& name : written) {
                if (name.starts_with('$'))
                    writers.emplace(name, node);
            }
        }
    }
}

} // namespace sluice
