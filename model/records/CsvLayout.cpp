#include "model/records/CsvLayout.h"

#include "model/base/Limits.h"
#include "model/base/Text.h"
#include "model/records/Spellings.h"
#include "model/value/Conversion.h"

#include <set>

namespace sluice {
namespace {

constexpr std::size_t mostTitleRows = 20;

struct CsvRow {
    std::vector<std::string> cells;
    std::size_t line = 0;
    bool isTooWide = false;
};

/// Finds the name that a header means, whatever its letter case and the spaces around it.
class KnownNames {
public:
    explicit KnownNames(const RecordHints& hints) : m_exact(hints.names.begin(), hints.names.end())
    {
        for (const auto& [name, type] : hints.types)
            m_exact.insert(name);
        for (const std::string& name : m_exact)
            m_folded.emplace(folded(name), name);
    }

    /// Nothing if it is unknown, or could be either of two names.
    std::optional<std::string> find(const std::string& header) const
    {
        if (m_exact.contains(std::string(trimmed(header))))
            return std::string(trimmed(header));
        const auto [first, last] = m_folded.equal_range(folded(header));
        return first != last && std::next(first) == last ? std::optional(first->second) : std::nullopt;
    }

    std::size_t countIn(const CsvRow& row) const
    {
        return std::ranges::count_if(row.cells, [this](const std::string& cell) { return find(cell).has_value(); });
    }

private:
    static QString folded(const std::string& name) { return qs(name).trimmed().toCaseFolded(); }

    std::set<std::string> m_exact;
    std::multimap<QString, std::string> m_folded;
};

std::size_t filledCells(const CsvRow& row)
{
    return std::ranges::count_if(row.cells, [](const std::string& cell) { return !trimmed(cell).empty(); });
}

/// The beginning of the file, as one separator would cut it.
struct Reading {
    char separator;
    std::vector<CsvRow> rows;
    std::size_t header = 0;

    Reading(std::string_view beginning, char separator, bool trims, const KnownNames& known) : separator(separator)
    {
        // Behind a few huge rows, the beginning may hold millions of small ones.
        constexpr std::size_t enoughCells = 500'000;
        CsvRows cut(beginning, {separator, trims});
        for (std::size_t cells = 0; cells < enoughCells && cut.next(); cells += cut.cells().size())
            rows.push_back({{cut.cells().begin(), cut.cells().end()}, cut.line(), cut.isTooWide()});
        if (!rows.empty() && trimmed(rows[0].cells[0]).starts_with("sep="))
            rows.erase(rows.begin());
        if (!rows.empty())
            header = findHeader(known);
    }

    /// A title has fewer filled cells than the header below it, so no record is ever taken for one.
    std::size_t findHeader(const KnownNames& known) const
    {
        std::map<std::size_t, std::size_t> rowsOfWidth;
        for (const CsvRow& row : rows)
            ++rowsOfWidth[row.cells.size()];
        const std::size_t usualWidth = std::max_element(rowsOfWidth.rbegin(), rowsOfWidth.rend(), [](auto a, auto b) {
                                           return a.second < b.second;
                                       })->first;
        std::optional<std::size_t> firstFull;
        for (std::size_t i = 0, mostFilled = 0; i < std::min(rows.size(), mostTitleRows); ++i) {
            const std::size_t filled = filledCells(rows[i]);
            const bool isWider = filled > mostFilled;
            const bool isFull = rows[i].cells.size() >= usualWidth && filled >= std::min<std::size_t>(usualWidth, 2);
            const std::size_t names = known.countIn(rows[i]);
            if (isWider &&
                (names > 1 || (names == 1 && (isFull || i == 0) && filled >= std::min<std::size_t>(usualWidth, 2))))
                return i;
            if (isWider && isFull && !firstFull)
                firstFull = i;
            mostFilled = std::max(mostFilled, filled);
        }
        return firstFull.value_or(0);
    }

    /// The more names, and the more rows that fit the header, the likelier the separator.
    auto likelihood(const KnownNames& known) const
    {
        if (rows.empty())
            return std::tuple<std::size_t, std::size_t, std::size_t>();
        const std::size_t width = rows[header].cells.size();
        const std::size_t fitting = std::ranges::count(rows, width, [](const CsvRow& row) { return row.cells.size(); });
        return std::tuple(known.countIn(rows[header]), width > 1 ? fitting : 0, width);
    }
};

std::vector<CsvLayout::Column> columnsOf(CsvRow header, const KnownNames& known, const RecordHints& hints)
{
    if (header.isTooWide)
        throw Error(Message::tr("A record may have at most %1 fields.").arg(limits::recordFields), {header.line});
    while (trimmed(header.cells.back()).empty())
        header.cells.pop_back();
    std::set<std::string_view> asWritten;
    for (const std::string& cell : header.cells)
        asWritten.insert(trimmed(cell));
    std::vector<CsvLayout::Column> columns;
    std::set<std::string> used;
    for (const std::string& cell : header.cells) {
        if (!isUtf8(cell) || cell.find('\0') != std::string::npos)
            throw Error(Message::tr("This is not UTF-8 text. Save the file as UTF-8."), {header.line});
        std::string name(trimmed(cell));
        if (name.starts_with('\'') && needsApostrophe(name))
            name.erase(0, 1);
        if (const auto meant = known.find(name); meant && !asWritten.contains(*meant))
            name = *meant;
        if (name.empty())
            name = "column " + std::to_string(columns.size() + 1);
        if (!used.insert(name).second)
            throw Error(Message::tr("Two columns are called '%1'.").arg(abbreviated(name)), {header.line});
        const auto type = hints.types.find(name);
        columns.push_back({name, type == hints.types.end() ? std::nullopt : std::optional(type->second),
                           hints.leavesOtherColumns && known.find(name) != name,
                           type == hints.types.end() && hints.mayBeDates.contains(name)});
    }
    return columns;
}

/// Takes the decimal mark and the order of dates from the cells that show them, if those agree.
void findSpellings(CsvLayout& layout, std::span<const CsvRow> rows)
{
    std::set<char> marks;
    std::set<RecordHints::DateOrder> orders;
    for (const CsvRow& row : rows) {
        for (std::size_t i = 0; i < std::min(row.cells.size(), layout.columns.size()); ++i) {
            const std::string_view cell = trimmed(row.cells[i]);
            const auto type = layout.columns[i].type;
            if (type == Value::Type::Number ||
                (!type && !layout.columns[i].onlyPassesThrough && layout.dialect.separator != ','))
                marks.insert(decimalMarkShownBy(cell));
            if ((type == Value::Type::Date ||
                 (layout.columns[i].mayHoldDates && plainType(cell) == Value::Type::Text)) &&
                !Date::parse(cell))
                orders.insert(dateOrderShownBy(cell));
        }
    }
    marks.erase(0);
    orders.erase(RecordHints::DateOrder::Unknown);
    if (layout.decimalMark == 0 && marks.size() == 1)
        layout.decimalMark = *marks.begin();
    if (layout.dateOrder == RecordHints::DateOrder::Unknown && orders.size() == 1)
        layout.dateOrder = *orders.begin();
}

} // namespace

CsvLayout findCsvLayout(std::string_view beginning, const RecordHints& hints)
{
    const KnownNames known(hints);
    Reading best(beginning, ',', false, known);
    for (const char separator : {';', '\t', '|'}) {
        if (beginning.find(separator) == std::string_view::npos)
            continue;
        if (Reading other(beginning, separator, false, known); other.likelihood(known) > best.likelihood(known))
            best = std::move(other);
    }
    CsvLayout layout{.dialect = {best.separator},
                     .decimalMark = hints.decimalMark,
                     .dateOrder = hints.dateOrder,
                     .options = hints.options};
    if (best.rows.empty())
        return layout;
    const std::vector<std::string>& names = best.rows[best.header].cells;
    layout.dialect.isPadded = names.size() > 1 && std::all_of(names.begin() + 1, names.end(),
                                                              [](auto& name) { return name.starts_with(' '); });
    if (layout.dialect.isPadded)
        best = Reading(beginning, best.separator, true, known);
    layout.headerLine = best.rows[best.header].line;
    layout.columns = columnsOf(best.rows[best.header], known, hints);
    findSpellings(layout, std::span(best.rows).subspan(best.header + 1));
    return layout;
}

} // namespace sluice
