#pragma once

#include "engine/data/Table.h"
#include "model/base/Message.h"
#include "views/document/DiskWatch.h"

#include <deque>

namespace sluice {

/// The files of lookup tables, as live values need them while a person types. A large one is read and indexed in the
/// background. The last few are kept until they change on disk.
class TableFiles : public QObject {
    Q_OBJECT

public:
    static TableFiles& instance();

    // All throw an Error if the file cannot be read, or is not read yet. `loaded` then says when to ask again.

    Value find(const QString& path, const std::vector<std::string>& columns, const List& keys);
    std::vector<std::string> columnsIn(const QString& path);
    Value rowsIn(const QString& path) { return entryOf(path, {}).rows; }

Q_SIGNALS:
    void loaded();

private:
    struct Entry {
        QString path;
        DiskWatch::Stamp stamp;
        Value rows;
        std::vector<std::string> columns;
        Message fault;
        /// By the columns that each is indexed on.
        std::map<std::vector<std::string>, std::shared_ptr<Table>> tables;
    };

    using QObject::QObject;

    static Entry completed(Entry entry, const std::vector<std::string>& indexed);
    const Entry& entryOf(const QString& path, const std::vector<std::string>& indexed);
    void keep(Entry entry);

    std::deque<Entry> m_entries;
    bool m_isLoading = false;
};

} // namespace sluice
