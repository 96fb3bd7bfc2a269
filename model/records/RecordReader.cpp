#include "model/records/RecordReader.h"

#include "model/base/Files.h"
#include "model/base/Limits.h"
#include "model/base/Text.h"
#include "model/records/CsvReader.h"
#include "model/value/Conversion.h"
#include "model/value/Json.h"

#include <QFileInfo>

namespace sluice {
namespace {

InputRecord jsonRecord(Value value, std::size_t line)
{
    if (value.isMap())
        return {std::move(value), line};
    return {Map(), line, Message::tr("A record is an object in braces, not %1.").arg(describeValue(value))};
}

InputRecord recordOnLine(std::string_view text, std::size_t line)
{
    try {
        return jsonRecord(parseJson(text), line);
    } catch (const Error& error) {
        return {Map(), line, Error(error.cause(), {0, error.position().column}).message()};
    }
}

void readJsonLines(InputFile& file, const RecordHandler& handler)
{
    std::string text;
    std::size_t line = 1;
    const auto endLine = [&] {
        if (!trimmed(text).empty())
            handler.takeRecord(recordOnLine(text, line));
        text.clear();
        ++line;
    };
    for (std::string_view bytes = file.read(); !bytes.empty(); bytes = file.read()) {
        for (std::size_t end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n')) {
            text += bytes.substr(0, end);
            bytes.remove_prefix(end + 1);
            endLine();
        }
        text += bytes;
        if (text.size() > limits::textBytes)
            throw Error(Message::tr("A line may be at most %1 MB long.").arg(limits::textBytes >> 20U), {line});
    }
    endLine();
}

} // namespace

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
    const RecordFormat format = recordFormatOf(path);
    InputFile file(path);
    try {
        if (format == RecordFormat::Csv)
            readCsv(file, hints, handler);
        else if (format == RecordFormat::JsonLines)
            readJsonLines(file, handler);
        else
            streamJson([&] { return file.read(); },
                       [&](Value value, std::size_t line) { handler.takeRecord(jsonRecord(std::move(value), line)); });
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
