#include "views/editors/TableFiles.h"

#include "model/base/Error.h"
#include "model/records/RecordReader.h"
#include "model/usage/Glossary.h"
#include "views/document/Background.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace sluice {

TableFiles& TableFiles::instance()
{
    static auto* const files = new TableFiles(QCoreApplication::instance());
    return *files;
}

Value TableFiles::find(const QString& path, const std::vector<std::string>& columns, const List& keys)
{
    Value scratch;
    return entryOf(path, columns).tables.at(columns)->find(columns, keys, scratch);
}

std::vector<std::string> TableFiles::columnsIn(const QString& path)
{
    return entryOf(path, {}).columns;
}

TableFiles::Entry TableFiles::completed(Entry entry, const std::vector<std::string>& indexed)
{
    try {
        if (entry.rows.isNull()) {
            entry.rows = readAllRecords(entry.path);
            entry.columns = columnsOf(entry.rows.items());
        }
    } catch (const Error& error) {
        entry.fault = error.message();
    }
    // A column's name that is being typed would leave an index for each letter.
    constexpr std::size_t mostIndexes = 8;
    if (entry.tables.size() >= mostIndexes)
        entry.tables.clear();
    const auto table = entry.tables[indexed] = std::make_shared<Table>(entry.rows);
    Value scratch;
    table->find(indexed, List(indexed.size()), scratch);
    return entry;
}

const TableFiles::Entry& TableFiles::entryOf(const QString& path, const std::vector<std::string>& indexed)
{
    constexpr qint64 bytesInOneFrame = 128 << 10;
    const auto stamp = DiskWatch::Stamp::of(path);
    const auto known = [&] {
        return std::ranges::find_if(m_entries,
                                    [&](const Entry& entry) { return entry.path == path && entry.stamp == stamp; });
    };
    if (known() == m_entries.end() || (known()->fault.isEmpty() && !known()->tables.contains(indexed))) {
        const auto load =
            std::bind_front(completed, known() != m_entries.end() ? *known() : Entry{path, stamp}, indexed);
        if (stamp.size > bytesInOneFrame) {
            if (!std::exchange(m_isLoading, true)) {
                inBackground(
                    this, [load] { return load(); },
                    [this](const Entry& entry) {
                        keep(entry);
                        m_isLoading = false;
                        Q_EMIT loaded();
                    });
            }
            throw Error(Message::tr("Reading %1…").arg(QFileInfo(path).fileName()));
        }
        keep(load());
    }
    if (!known()->fault.isEmpty())
        throw Error(known()->fault);
    return *known();
}

void TableFiles::keep(Entry entry)
{
    constexpr std::size_t mostFiles = 32;
    std::erase_if(m_entries, [&](const Entry& other) { return other.path == entry.path; });
    m_entries.push_front(std::move(entry));
    m_entries.resize(std::min(m_entries.size(), mostFiles));
}

} // namespace sluice
