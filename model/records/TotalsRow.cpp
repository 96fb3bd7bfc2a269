#include "model/records/TotalsRow.h"

#include "model/base/Text.h"
#include "model/records/RecordSource.h"
#include "model/records/Spellings.h"

#include <QFileInfo>
#include <re2/re2.h>

namespace sluice {
namespace {

const std::string totalsWords =
    R"((?i)(?:(?:grand )?totals?|total g\S{1,2}n\S{1,2}ral|totaux|totale|totaal|sum|somme|summe|)"
    R"(gesamt(?:summe|ergebnis)?|insgesamt|ergebnis) ?:?)";

bool mentionsTotalsAtEnd(const QString& path)
{
    constexpr qint64 tailBytes = 8192;
    static const RE2 cell(R"((?:^|[\r\n,;|\t]) *"?)" + totalsWords + R"("? *[,;|\t])", RE2::Latin1);
    // What a pipe gives can be read only once.
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) ||
        !file.seek(std::max<qint64>(0, file.size() - tailBytes)))
        return false;
    // The zeros are those of UTF-16.
    std::string tail = file.readAll().toStdString();
    std::erase(tail, '\0');
    return RE2::PartialMatch(tail, cell);
}

/// Adds up the columns, and remembers the latest row that could be their totals.
class TotalsFinder {
public:
    explicit TotalsFinder(const CsvLayout& layout) : m_layout(layout), m_columns(layout.columns.size()) {}

    void take(const CellRow& row)
    {
        if (m_records > 0 && isLabelled(row)) {
            const bool addsUp = holdsASum(row);
            if (addsUp || lacksUsualCell(row)) {
                m_found = {row.line, addsUp};
                return;
            }
        }
        // Only notes, of one cell each, may follow it.
        if (std::ranges::count(row.cells, Value::Type::Null, &DataCell::type) + 1 < std::ssize(row.cells))
            m_found = {};
        ++m_records;
        for (std::size_t i = 0; i < m_columns.size(); ++i) {
            m_columns[i].sum = m_columns[i].sum + numberIn(row.cells[i]).value_or(0);
            m_columns[i].filled += isBlank(row.cells[i]) ? 0 : 1;
        }
    }

    CsvLayout::Totals found() const { return m_found; }

private:
    struct Column {
        Decimal sum;
        std::size_t filled = 0;
    };

    static bool isBlank(const DataCell& cell) { return trimmed(cell.text).empty(); }

    std::optional<Decimal> numberIn(const DataCell& cell) const
    {
        if (cell.type == Value::Type::Number)
            return Decimal::parse(cell.text);
        const std::string_view text = trimmed(cell.text);
        if (text.empty() || !isDigit(text.back()))
            return std::nullopt;
        const char mark = m_layout.decimalMark != 0 ? m_layout.decimalMark : decimalMarkShownBy(text);
        return Decimal::parse(standardNumber(text, mark != 0 ? mark : '.', {}).value_or(""));
    }

    bool isLabelled(const CellRow& row) const
    {
        static const RE2 label(totalsWords);
        const auto first = std::ranges::find_if_not(row.cells, isBlank);
        return first != row.cells.end() && RE2::FullMatch(trimmed(first->text), label) &&
               std::all_of(first + 1, row.cells.end(),
                           [&](const DataCell& cell) { return isBlank(cell) || numberIn(cell); });
    }

    /// A spreadsheet adds up what it does not show, so the last place may differ.
    bool holdsASum(const CellRow& row) const
    {
        for (std::size_t i = 0; i < m_columns.size(); ++i) {
            const Decimal total = numberIn(row.cells[i]).value_or(0);
            const Decimal sum = m_columns[i].sum;
            const double leeway = sum == sum.truncated() && total == total.truncated() ? 0 : 0.0201;
            if (!total.isZero() && std::abs((total - sum).toDouble()) <= leeway)
                return m_records > 1 || lacksUsualCell(row);
        }
        return false;
    }

    bool lacksUsualCell(const CellRow& row) const
    {
        for (std::size_t i = 0; i < m_columns.size(); ++i) {
            if (isBlank(row.cells[i]) && m_columns[i].filled == m_records)
                return true;
        }
        return false;
    }

    const CsvLayout& m_layout;
    std::vector<Column> m_columns;
    std::size_t m_records = 0;
    CsvLayout::Totals m_found;
};

} // namespace

CsvLayout::Totals findTotalsRow(const QString& path, RecordHints hints, const CsvLayout& layout)
{
    if (!mentionsTotalsAtEnd(path))
        return {};
    hints.leavesOutTotals = false;
    TotalsFinder finder(layout);
    for (RecordSource source(path, hints); const auto chunk = source.next();)
        chunk->forEachRow([&](const CellRow& row) { finder.take(row); });
    return finder.found();
}

} // namespace sluice
