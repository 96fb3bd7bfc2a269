#include "model/records/RecordSource.h"

#include "model/base/Limits.h"
#include "model/base/LineBreaks.h"
#include "model/base/Text.h"
#include "model/records/CsvCells.h"
#include "model/records/TotalsRow.h"
#include "model/value/Conversion.h"
#include "model/value/Json.h"

namespace sluice {
namespace {

constexpr std::size_t chunkBytes = 60'000;

InputRecord jsonRecord(Value value, std::size_t line)
{
    if (value.isMap())
        return {std::move(value), line};
    return {Map(), line, Message::tr("A record is an object in braces, not %1.").arg(describeValue(value))};
}

InputRecord recordOnLine(std::string_view text, std::size_t line)
{
    try {
        refuseCrowdedJson(text, JsonHolds::Record);
        return jsonRecord(parseJson(text), line);
    } catch (const Error& error) {
        return {Map(), line, Error(error.cause(), {0, error.position().column}).message()};
    }
}

/// A return ends lines only where no feed does.
char lineEndOf(std::string_view text)
{
    return text.find('\n') == std::string_view::npos ? '\r' : '\n';
}

/// Visits the lines that are not blank, and gives the number of the line that follows the text.
template <typename Visit>
std::size_t forEachLine(std::string_view text, std::size_t line, const Visit& visit)
{
    const char lineEnd = lineEndOf(text);
    for (; !text.empty(); ++line) {
        const std::string_view content = text.substr(0, text.find(lineEnd));
        if (!trimmed(content).empty())
            visit(content, line);
        text.remove_prefix(std::min(content.size() + 1, text.size()));
    }
    return line;
}

/// The last comma between two items of a top-level list, or 0. The text begins at the list's bracket or at such a
/// comma.
std::size_t lastCommaBetweenItems(std::string_view text, bool isInList)
{
    if (!isInList && !trimmed(text).starts_with('['))
        return 0;
    std::size_t comma = 0;
    std::ptrdiff_t depth = isInList ? 1 : 0;
    bool isInText = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (isInText && c == '\\')
            ++at;
        else if (c == '"')
            isInText = !isInText;
        else if (!isInText && c == ',' && depth == 1)
            comma = at;
        else if (!isInText)
            depth += int(c == '[' || c == '{') - int(c == ']' || c == '}');
    }
    return comma;
}

} // namespace

void RecordChunk::forEachRow(const std::function<void(const CellRow&)>& take) const
{
    CsvCells cells(*m_layout, m_bytes);
    for (CsvRows rows(m_bytes, m_layout->dialect, m_firstLine); rows.next();) {
        if (!m_layout->leavesOut(rows.line()))
            take(cells.read(rows));
    }
}

void RecordChunk::forEach(const std::function<void(const InputRecord&)>& take) const
{
    if (m_layout) {
        std::vector<std::string_view> texts(m_layout->columns.size());
        Map blank;
        for (const CsvLayout::Column& column : m_layout->columns)
            blank.append(column.name, {});
        // A record is mostly let go of when the next one comes, so two can take turns in the same memory.
        Value fields = std::move(blank);
        Value spare = fields;
        forEachRow([&](const CellRow& row) {
            std::swap(fields, spare);
            fields.refill([&](std::size_t column, Value& value) {
                const DataCell& cell = row.cells[column];
                texts[column] = cell.text;
                if (cell.type == Value::Type::Text)
                    value.setText(cell.text);
                else
                    value = cell.value();
            });
            take({fields, row.line, row.fault, texts});
        });
        return;
    }
    const auto takeRespelt = [&](const InputRecord& record) {
        const auto respelt = m_dates ? m_dates->respelt(record) : std::nullopt;
        take(respelt ? *respelt : record);
    };
    if (m_parsed.empty())
        forEachLine(m_bytes, m_firstLine,
                    [&](std::string_view text, std::size_t line) { takeRespelt(recordOnLine(text, line)); });
    else
        std::ranges::for_each(m_parsed, takeRespelt);
}

RecordSource::RecordSource(const QString& path, const RecordHints& hints) : m_format(recordFormatOf(path)), m_file(path)
{
    try {
        if (m_format == RecordFormat::Csv)
            readHeader(hints);
        else if (JsonDates dates(hints); dates.hasFields())
            m_dates = std::make_shared<JsonDates>(std::move(dates));
    } catch (const Error& error) {
        throw error.inFile(path);
    }
}

void RecordSource::fill(std::size_t bytes)
{
    while (!m_isAllRead && m_buffer.size() < bytes) {
        const std::string_view more = m_file.read();
        m_buffer += more;
        m_isAllRead = more.empty();
    }
}

void RecordSource::readHeader(const RecordHints& hints)
{
    // Whole lines only, and for a wide file enough of them to see more than the header.
    fill(chunkBytes);
    while (!m_isAllRead && m_buffer.size() < limits::textBytes && lineBreaksIn(m_buffer) < CsvLayout::leastSampleRows)
        fill(m_buffer.size() * 2);
    const std::string_view beginning = m_buffer;
    CsvLayout layout =
        findCsvLayout(m_isAllRead ? beginning : beginning.substr(0, beginning.find_last_of("\r\n")), hints);
    if (hints.leavesOutTotals)
        layout.totals = findTotalsRow(m_file.path(), hints, layout);
    m_layout = std::make_shared<const CsvLayout>(std::move(layout));
    std::ranges::transform(m_layout->columns, std::back_inserter(m_columns), &CsvLayout::Column::name);
}

/// As in CSV, the beginning of the file shows the order of day and month.
void RecordSource::attachDates(RecordChunk& chunk)
{
    if (m_dates && !std::exchange(m_knowsDateOrder, true)) {
        List records;
        chunk.forEach([&](const InputRecord& record) { records.push_back(record.fields); });
        m_dates->learnOrder(records);
    }
    chunk.m_dates = m_dates;
}

std::size_t RecordSource::cutCsv(RecordChunk& chunk)
{
    chunk.m_layout = m_layout;
    CsvRows rows(m_buffer, m_layout->dialect, m_place.line, m_isAllRead);
    // What stands above the records is a chunk of its own, with none in it.
    while (rows.offset() < 2 * chunkBytes && rows.skip() && rows.line() != m_layout->headerLine) {
        if (m_columns.empty())
            throw Error(Message::tr("No header was found."), {rows.line()});
        chunk.m_size += rows.line() > m_layout->headerLine && !m_layout->leavesOut(rows.line()) ? 1 : 0;
    }
    m_place.line = rows.nextLine();
    return rows.offset();
}

std::size_t RecordSource::cutJsonLines(RecordChunk& chunk)
{
    // The last byte may be a return whose feed is yet to come.
    const std::size_t length =
        m_isAllRead ? m_buffer.size() : m_buffer.rfind(lineEndOf(m_buffer), m_buffer.size() - 2) + 1;
    m_place.line = forEachLine(std::string_view(m_buffer).substr(0, length), m_place.line,
                               [&](std::string_view, std::size_t) { ++chunk.m_size; });
    return length;
}

std::size_t RecordSource::cutJson(RecordChunk& chunk)
{
    const bool isInList = m_bytesCut > 0;
    const std::size_t length = m_isAllRead ? m_buffer.size() : lastCommaBetweenItems(m_buffer, isInList);
    if (length == 0 && !m_isAllRead)
        return 0;
    // A stretch of the list parses on its own once it has an item and a bracket at each open end.
    const std::string_view stretch = std::string_view(m_buffer).substr(0, length);
    const std::string_view opening = isInList ? "[0" : "";
    const std::string list = std::string(opening).append(stretch).append(m_isAllRead ? "" : ",0]");
    std::string_view unread = list;
    std::vector<InputRecord>& records = chunk.m_parsed;
    try {
        refuseCrowdedJson(list, JsonHolds::Records);
        streamJson([&] { return std::exchange(unread, {}); },
                   [&](Value value, std::size_t line) {
                       records.push_back(jsonRecord(std::move(value), m_place.line + line - 1));
                   });
    } catch (const Error& error) {
        const auto [line, column] = error.position();
        throw Error(error.cause(), {m_place.line + line - 1,
                                    line > 1 || column == 0 ? column : m_place.column + column - 1 - opening.size()});
    }
    if (!m_isAllRead)
        records.pop_back();
    if (isInList)
        records.erase(records.begin());
    chunk.m_size = records.size();
    const std::size_t lastLine = stretch.find_last_of("\r\n") + 1;
    m_place = {m_place.line + lineBreaksIn(stretch),
               (lastLine > 0 ? 1 : m_place.column) + characterCount(stretch.substr(lastLine))};
    return length;
}

std::optional<RecordChunk> RecordSource::next()
{
    try {
        for (std::size_t wanted = chunkBytes;;) {
            fill(wanted);
            if (m_buffer.empty() && (m_format != RecordFormat::Json || m_bytesCut > 0))
                return std::nullopt;
            RecordChunk chunk;
            chunk.m_firstLine = m_place.line;
            const std::size_t length = m_format == RecordFormat::Csv    ? cutCsv(chunk)
                                       : m_format == RecordFormat::Json ? cutJson(chunk)
                                                                        : cutJsonLines(chunk);
            if (length == 0 && m_buffer.size() > limits::textBytes)
                throw Error(Message::tr("A record may be at most %1 MB long. Is a quote left open?")
                                .arg(limits::textBytes >> 20U),
                            {m_place.line});
            wanted = length == 0 ? std::min(2 * m_buffer.size(), limits::textBytes + 1) : chunkBytes;
            chunk.m_bytes.assign(m_buffer, 0, length);
            m_buffer.erase(0, length);
            m_bytesCut += length;
            if (chunk.m_size > 0) {
                attachDates(chunk);
                return chunk;
            }
        }
    } catch (const Error& error) {
        throw error.inFile(m_file.path());
    }
}

double RecordSource::progress() const
{
    if (m_isAllRead && m_buffer.empty())
        return 1;
    return double(m_bytesCut) / double(std::max(std::size_t(m_file.size()), m_bytesCut + m_buffer.size() + 1));
}

} // namespace sluice
