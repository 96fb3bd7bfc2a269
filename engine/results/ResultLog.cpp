#include "engine/results/ResultLog.h"

#include "engine/store/PackedValues.h"
#include "model/value/Json.h"

namespace sluice {
namespace {

enum ResultPart { RunPart, RowPart, StatusPart, BeganPart, EndPart, ErrorPart, FieldsPart, InputPart, HistoryPart };

void appendResult(std::string& out, const RecordResult& result)
{
    out += '[';
    for (const std::int64_t number : {result.id.run, result.id.row, std::int64_t(result.status), result.replay.began})
        (out += std::to_string(number)) += ',';
    for (const std::string* text : {&result.end, &result.error}) {
        appendJsonText(out, *text);
        out += ',';
    }
    for (const Value* value : {&result.fields, &result.replay.input}) {
        appendJson(out, *value);
        out += ',';
    }
    List events;
    for (const RecordEvent& event : result.replay.history)
        events.emplace_back(List{event.at, event.author, event.step});
    // Packed, since a date that a lookup found must stay one.
    appendJsonText(out, events.empty() ? "" : packedText(std::move(events)));
    out += ']';
}

RecordResult parseResult(std::string_view text)
{
    const List parts = parseJson(text).items();
    const auto number = [&](ResultPart part) { return parts.at(part).integer().value_or(0); };
    RecordResult result{{number(RunPart), number(RowPart)},
                        Process::Status(number(StatusPart)),
                        parts.at(EndPart).text(),
                        parts.at(ErrorPart).text(),
                        parts.at(FieldsPart),
                        {number(RowPart), number(BeganPart), parts.at(InputPart)}};
    const std::string& packed = parts.at(HistoryPart).text();
    const Value events = packed.empty() ? Value() : unpackText(packed);
    for (const Value& event : events.items())
        result.replay.history.push_back({*event.items()[0].integer(), event.items()[1].text(), event.items()[2]});
    return result;
}

} // namespace

void ResultLog::add(const RecordResult& result)
{
    constexpr std::size_t bytesWrittenAtOnce = 1U << 20U;
    const std::scoped_lock lock(m_mutex);
    m_isWhole = m_isWhole && m_ends.size() < mostResults;
    if (!m_isWhole)
        return;
    appendResult(m_tail, result);
    m_byStatus[std::size_t(result.status)].push_back(std::uint32_t(m_ends.size()));
    m_ends.push_back(m_flushed + std::int64_t(m_tail.size()));
    for (std::size_t place = 0; const auto& [name, value] : result.fields.members()) {
        const bool isInItsPlace = place < m_fieldNames.size() && m_fieldNames[place] == name;
        if (!isInItsPlace && m_fieldNames.size() < mostFieldNames && std::ranges::count(m_fieldNames, name) == 0)
            m_fieldNames.push_back(name);
        ++place;
    }
    if (m_tail.size() >= bytesWrittenAtOnce)
        flush();
}

void ResultLog::flush()
{
    const auto size = std::int64_t(m_tail.size());
    m_isWhole = (m_file.isOpen() || m_file.open()) && m_file.seek(m_flushed) &&
                m_file.write(m_tail.data(), size) == size && m_file.flush();
    if (!m_isWhole)
        return;
    m_flushed += size;
    m_tail.clear();
}

std::size_t ResultLog::count(Status status) const
{
    const std::scoped_lock lock(m_mutex);
    return status ? m_byStatus[std::size_t(*status)].size() : m_ends.size();
}

RecordResult ResultLog::at(std::size_t index, Status status) const
{
    std::unique_lock lock(m_mutex);
    const std::size_t place = status ? m_byStatus[std::size_t(*status)].at(index) : index;
    const std::int64_t begin = place > 0 ? m_ends.at(place - 1) : 0;
    const std::int64_t size = m_ends.at(place) - begin;
    const std::string text = begin >= m_flushed   ? m_tail.substr(std::size_t(begin - m_flushed), std::size_t(size))
                             : m_file.seek(begin) ? m_file.read(size).toStdString()
                                                  : std::string();
    lock.unlock();
    return parseResult(text);
}

std::vector<std::string> ResultLog::fieldNames() const
{
    const std::scoped_lock lock(m_mutex);
    return m_fieldNames;
}

bool ResultLog::isWhole() const
{
    const std::scoped_lock lock(m_mutex);
    return m_isWhole;
}

} // namespace sluice
