#include "engine/mapping/TableRows.h"

#include "engine/mapping/sources/RowSource.h"
#include "model/base/Limits.h"
#include "model/base/Text.h"

namespace sluice {

bool isDatabaseTable(const CompiledNode& node)
{
    return node.kind == Kind::Table && !(*node.source)["connection"].text().empty();
}

Value queryRows(const Program& program, NodeIndex table, const std::stop_token& stop)
{
    const CompiledNode& node = program.nodes[table];
    const Workspace::Member& member = program.workspace.members()[program.units[node.unit].member];
    const Place place = Place::describedBy(node.source->keys, member);
    const auto source = openDatabaseSource(place, stop);
    List rows;
    std::size_t bytes = 0;
    const auto take = [&](const CellRow& row) {
        if (!row.fault.isEmpty())
            throw Error(row.fault, {row.line}, qs(place.name));
        Map fields;
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            fields.set(source->columns[i], row.cells[i].value());
            bytes += row.cells[i].text.size();
        }
        rows.emplace_back(std::move(fields));
        if (rows.size() * (row.cells.size() + 1) > limits::valueItems || bytes > limits::fileBytes)
            throw Error(Message::tr("A table may hold at most %1 values, and %2 MB of text.")
                            .arg(limits::valueItems, limits::fileBytes >> 20U));
    };
    while (source->read(take))
        throwIfStopped(stop);
    return rows;
}

} // namespace sluice
