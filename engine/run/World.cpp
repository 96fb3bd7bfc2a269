#include "engine/run/World.h"

#include "engine/data/Failure.h"
#include "model/records/RecordReader.h"
#include "model/usage/DateUse.h"

namespace sluice {

Table& World::table(NodeIndex node)
{
    ++m_tableReads;
    auto found = m_tables.find(node);
    if (found == m_tables.end()) {
        try {
            found = m_tables.emplace(node, Table(rowsOf(node))).first;
        } catch (const Error& error) {
            found = m_tables.emplace(node, error.message()).first;
        }
    }
    if (const auto* fault = std::get_if<Message>(&found->second))
        throw Failure("LookupFailed", *fault);
    return std::get<Table>(found->second);
}

void World::steer(NodeIndex node)
{
    m_steered.resize(m_program.nodes.size());
    m_steered[node] = true;
}

Value World::rowsOf(NodeIndex table)
{
    const CompiledNode& node = m_program.nodes[table];
    const std::string& file = (*node.source)["file"].text();
    if (file.empty())
        return (*node.source)["rows"];
    RecordHints hints{.options = {.dateOrder = {}}};
    DateUse dates;
    for (const CompiledNode& other : m_program.nodes) {
        if (other.kind != Kind::Expression)
            continue;
        for (const auto& lookup : other.as<ExpressionGatewaySettings>().lookups) {
            if (lookup.table != table)
                continue;
            hints.names.insert(hints.names.end(), lookup.columns.begin(), lookup.columns.end());
            dates.add(*other.source);
        }
    }
    hints.mayBeDates = dates.names();
    return readAllRecords(m_program.workspace.members()[m_program.units[node.unit].member].resolve(file), hints);
}

} // namespace sluice
