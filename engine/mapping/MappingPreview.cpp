#include "engine/mapping/MappingPreview.h"

#include "engine/data/Failure.h"
#include "engine/mapping/MappedSource.h"

#include <QFileInfo>

namespace sluice {
namespace {

/// A filter that keeps little is given this many rows to find some.
constexpr std::size_t mostPreviewedRows = 10'000;

List valuesOf(std::span<const DataCell> cells)
{
    List values(cells.size());
    std::ranges::transform(cells, values.begin(), &DataCell::value);
    return values;
}

void fillPreview(MappingPreview& preview, const Mapping& mapping, std::size_t mostRows, const std::stop_token& stop)
{
    // Opening a pipe or a device could wait for ever, or take what was meant for another.
    if (const Place place = Place::sourceOf(mapping); QFileInfo::exists(place.file) && !QFileInfo(place.file).isFile())
        throw Error(Message::tr("It is not a file."), {}, place.file);
    MappedSource source(mapping, stop, MappedSource::Extent::FirstRows);
    preview.source.columns = source.columns();
    preview.result.columns = source.mapper().columnNames();
    std::vector<MappingPreview::Row>& results = preview.result.rows;
    bool hasEnough = false;
    const auto take = [&](const CellRow& row) {
        hasEnough = results.size() == mostRows || preview.rowsRead == mostPreviewedRows;
        if (hasEnough)
            return;
        if (preview.rowsRead++ < mostRows)
            preview.source.rows.push_back({row.line, valuesOf(row.cells), row.fault});
        try {
            if (!row.fault.isEmpty())
                throw Error(row.fault);
            if (const auto* mapped = source.mapper().map(row, preview.rowsRead))
                results.push_back({row.line, valuesOf(*mapped)});
        } catch (const Error& error) {
            results.push_back({row.line, {}, error.cause()});
        }
    };
    while (source.read(take) && !hasEnough) {
    }
    preview.isWhole = !hasEnough;
}

} // namespace

MappingPreview previewMapping(const Mapping& mapping, std::size_t mostRows, const std::stop_token& stop)
{
    MappingPreview preview;
    try {
        fillPreview(preview, mapping, mostRows, stop);
    } catch (const Error& error) {
        preview.fault = error.message();
    } catch (const Failure& failure) {
        preview.fault = failure.message;
    }
    // The source's own rows help most while an expression is wrong.
    Mapping bare = mapping;
    bare.node.keys = Map{{"source", mapping.node["source"]}};
    if (!preview.fault.isEmpty() && (mapping.node.keys.contains("filter") || mapping.node.keys.contains("columns")))
        preview.source = previewMapping(bare, mostRows, stop).source;
    return preview;
}

} // namespace sluice
