#include "engine/mapping/sources/RowSource.h"

#include "model/records/RecordSource.h"

#include <set>

namespace sluice {
namespace {

class CsvSource : public RowSource {
public:
    CsvSource(const QString& path, const RecordHints& hints) : m_file(path, hints) { columns = m_file.columns(); }

    bool read(const Take& take) override
    {
        const auto chunk = m_file.next();
        if (chunk)
            chunk->forEachRow(take);
        return chunk.has_value();
    }

private:
    RecordSource m_file;
};

class JsonSource : public RowSource {
public:
    JsonSource(const QString& path, std::vector<std::string> names)
        : m_file(path, {}), m_cells(names.size()), m_spellings(names.size())
    {
        columns = std::move(names);
    }

    bool read(const Take& take) override
    {
        const auto chunk = m_file.next();
        if (!chunk)
            return false;
        chunk->forEach([&](const InputRecord& record) {
            for (std::size_t i = 0; i < columns.size(); ++i) {
                const Value* value = record.fields.members().find(columns[i]);
                m_cells[i] = value != nullptr ? DataCell::of(*value, m_spellings[i]) : DataCell{.isMissing = true};
            }
            take({m_cells, record.line, record.fault, record.fields});
        });
        return true;
    }

private:
    RecordSource m_file;
    std::vector<DataCell> m_cells;
    std::vector<std::string> m_spellings;
};

/// In the order in which they first appear.
std::vector<std::string> fieldsInFile(const QString& path, bool readsAll, const std::stop_token& stop)
{
    constexpr std::size_t mostColumns = 2000;
    std::vector<std::string> names;
    std::set<std::string> seen;
    RecordSource file(path, {});
    for (auto chunk = file.next(); chunk; chunk = readsAll ? file.next() : std::nullopt) {
        throwIfStopped(stop);
        chunk->forEach([&](const InputRecord& record) {
            for (const auto& [name, value] : record.fields.members()) {
                if (seen.insert(name).second)
                    names.push_back(name);
            }
            if (names.size() > mostColumns)
                throw Error(Message::tr("Its records have more than %1 different fields. List the columns to keep.")
                                .arg(mostColumns),
                            {record.line}, path);
        });
    }
    return names;
}

} // namespace

std::unique_ptr<RowSource> openFileSource(const QString& path, const RecordHints& hints, JsonColumns columns,
                                          const std::stop_token& stop)
{
    if (recordFormatOf(path) == RecordFormat::Csv)
        return std::make_unique<CsvSource>(path, hints);
    std::vector<std::string> names;
    if (columns != JsonColumns::Named)
        names = fieldsInFile(path, columns == JsonColumns::OfAllRecords, stop);
    for (const std::string& name : hints.names) {
        if (columns == JsonColumns::Named || !findColumn(names, name))
            names.push_back(name);
    }
    return std::make_unique<JsonSource>(path, std::move(names));
}

} // namespace sluice
