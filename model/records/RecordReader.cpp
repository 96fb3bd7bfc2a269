#include "model/records/RecordReader.h"

#include "model/records/RecordSource.h"

#include <QFileInfo>

namespace sluice {

InputRecord InputRecord::kept() const
{
    using Copies = std::pair<std::vector<std::string>, std::vector<std::string_view>>;
    const auto copies = std::make_shared<Copies>();
    copies->first.assign(cells.begin(), cells.end());
    copies->second.assign(copies->first.begin(), copies->first.end());
    return {fields, line, fault, copies->second, copies};
}

RecordFormat recordFormatOf(const QString& path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == u"csv" || extension == u"tsv")
        return RecordFormat::Csv;
    if (extension == u"json")
        return RecordFormat::Json;
    if (extension == u"jsonl" || extension == u"ndjson")
        return RecordFormat::JsonLines;
    throw Error(Message::tr("A file of records must end in .csv, .tsv, .json or .jsonl."), {}, path);
}

void readRecords(const QString& path, const RecordHints& hints, const RecordHandler& handler)
{
    RecordSource source(path, hints);
    try {
        if (source.format() == RecordFormat::Csv && handler.takeColumns)
            handler.takeColumns(source.columns(), source.headerLine());
        while (const auto chunk = source.next())
            chunk->forEach(handler.takeRecord);
    } catch (const Error& error) {
        throw error.inFile(path);
    }
}

List readAllRecords(const QString& path, const RecordHints& hints)
{
    List records;
    readRecords(path, hints, {[&](const InputRecord& record) {
                    if (!record.fault.isEmpty())
                        throw Error(record.fault, {record.line});
                    records.push_back(record.fields);
                }});
    return records;
}

} // namespace sluice
