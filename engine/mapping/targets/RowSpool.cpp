#include "engine/mapping/targets/RowSpool.h"

#include "model/value/Json.h"

#include <QDir>

namespace sluice {
namespace {

template <typename Plain>
void pack(std::string& out, Plain plain)
{
    out.append(reinterpret_cast<const char*>(&plain), sizeof plain);
}

void packText(std::string& out, std::string_view text)
{
    pack(out, std::uint32_t(text.size()));
    out += text;
}

template <typename Plain>
Plain unpacked(std::string_view& in)
{
    Plain plain;
    in.copy(reinterpret_cast<char*>(&plain), sizeof plain);
    in.remove_prefix(sizeof plain);
    return plain;
}

std::string_view unpackedText(std::string_view& in)
{
    const auto size = unpacked<std::uint32_t>(in);
    return std::exchange(in, in.substr(size)).substr(0, size);
}

RowSpool::Content widened(RowSpool::Content content, const DataCell& cell)
{
    using enum RowSpool::Content;
    constexpr std::array byType{Nothing, Booleans, Numbers, Days, Texts, Containers, Containers};
    const bool hasTime = cell.type == Value::Type::Date && cell.text.find('T') != std::string_view::npos;
    const RowSpool::Content own = hasTime ? Times : byType[std::size_t(cell.type)];
    const auto [lesser, greater] = std::minmax(content, own);
    return lesser == Nothing || lesser == greater || (lesser == Days && greater == Times) ? greater : Mixed;
}

} // namespace

void failForTemporaryFile(const QString& cause)
{
    throw Error(Message::tr("A temporary file cannot be used: %1. TMPDIR says where they go.").arg(cause), {},
                QDir::tempPath());
}

void RowSpool::add(const CellRow& row)
{
    pack(m_latest, row.line);
    packText(m_latest, row.fault.isEmpty() ? std::string() : row.fault.english());
    packText(m_latest, row.record.isMap() ? toJson(row.record) : std::string());
    m_contents.resize(row.cells.size());
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const DataCell& cell = row.cells[i];
        pack(m_latest, cell.type);
        pack(m_latest, cell.isMissing);
        packText(m_latest, cell.text);
        m_contents[i] = widened(m_contents[i], cell);
    }
    constexpr std::size_t batchBytes = 1U << 19U;
    if (m_latest.size() < batchBytes)
        return;
    const qint64 size = m_batchSizes.emplace_back(m_latest.size());
    if ((!m_file.isOpen() && !m_file.open()) || m_file.write(m_latest.data(), size) != size || !m_file.flush())
        failForTemporaryFile(m_file.errorString());
    m_latest.clear();
}

void RowSpool::unpack(std::string_view batch, const std::function<void(std::span<const CellRow>)>& take) const
{
    std::vector<CellRow> rows;
    std::vector<DataCell> cells;
    while (!batch.empty()) {
        CellRow& row = rows.emplace_back();
        row.line = unpacked<std::size_t>(batch);
        row.fault = Message::verbatim(unpackedText(batch));
        if (const std::string_view record = unpackedText(batch); !record.empty())
            row.record = parseJson(record);
        for (std::size_t i = 0; i < m_contents.size(); ++i) {
            DataCell& cell = cells.emplace_back();
            cell.type = unpacked<Value::Type>(batch);
            cell.isMissing = unpacked<bool>(batch);
            cell.text = unpackedText(batch);
        }
    }
    for (std::size_t i = 0; i < rows.size(); ++i)
        rows[i].cells = std::span(cells).subspan(i * m_contents.size(), m_contents.size());
    if (!rows.empty())
        take(rows);
}

void RowSpool::forEachBatch(const std::function<void(std::span<const CellRow>)>& take)
{
    if (m_file.isOpen() && !m_file.seek(0))
        failForTemporaryFile(m_file.errorString());
    std::string batch;
    for (const qint64 size : m_batchSizes) {
        batch.resize(std::size_t(size));
        if (m_file.read(batch.data(), size) != size)
            failForTemporaryFile(m_file.errorString());
        unpack(batch, take);
    }
    unpack(m_latest, take);
}

void RowSpool::forEachRow(const std::function<void(const CellRow&)>& take)
{
    forEachBatch([&](std::span<const CellRow> rows) { std::ranges::for_each(rows, std::cref(take)); });
}

} // namespace sluice
