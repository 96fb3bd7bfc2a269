#include "engine/live/Router.h"

#include "engine/live/Trip.h"
#include "engine/mapping/TableRows.h"

namespace sluice {

Router::Router(std::shared_ptr<const Program> program, StoredRun run)
    : run(std::move(run)), m_program(std::move(program)),
      m_names(*m_program, unitNamed(*m_program, this->run.workflow)), m_world(*m_program),
      m_engine(*m_program, m_world, {this->run.seed}), m_codec(m_engine, m_names.mainUnit())
{
}

Router::LiveWorld::LiveWorld(const Program& program)
    : World(program), readsDatabases(std::ranges::any_of(program.nodes, isDatabaseTable))
{
}

JobResult Router::LiveWorld::perform(NodeIndex /*job*/, std::uint64_t /*occurrence*/, const Value& /*inputs*/)
{
    return {JobResult::Outcome::Pending};
}

void Router::LiveWorld::keepPending(TokenId token, const Value& inputs)
{
    trip->noteJob(token, inputs);
}

void Router::LiveWorld::lookedUp(NodeIndex gateway, Index lookup, const List& /*keys*/, const Value& rows)
{
    const NodeIndex table = program().nodes[gateway].as<ExpressionGatewaySettings>().lookups[lookup].table;
    if (!rows.isNull() && isDatabaseTable(program().nodes[table]))
        trip->noteRows(table, rows);
}

Value Router::LiveWorld::rowsOf(NodeIndex table)
{
    return isDatabaseTable(program().nodes[table]) ? queryRows(program(), table) : World::rowsOf(table);
}

} // namespace sluice
