#pragma once

#include "engine/sql/Sqlite.h"
#include "model/value/Date.h"

#include <QLockFile>

#include <compare>

namespace sluice {

/// One input record of one run, with all the processes that came of it.
struct RecordId {
    std::int64_t run = 0;
    std::int64_t row = 0;

    auto operator<=>(const RecordId&) const = default;
};

/// The time of day, in milliseconds since 1970.
Milliseconds realTime();

/// The SQLite file in which runs are kept. It is opened when it is first read, and made when it is first written.
/// Any number of programs may use one at once. All of this folder throws Error.
class RunStore {
public:
    /// An empty path means the user's own store.
    explicit RunStore(const QString& path);

    const QString& path() const { return m_path; }
    bool exists() const;

    sqlite::Database& reading();
    /// Begins a transaction unless one is open. Other programs wait until it is committed, so do that before waiting.
    sqlite::Database& writing();
    /// When it returns, what was written is on the disk.
    void commit();
    /// Commits, and gives the room of what was removed back to the file system.
    void shrink();
    void rollBack() { m_transaction.reset(); }

    /// The name under which this object holds runs and records that it works on. A lock file shows that it still lives.
    const std::string& holder();
    /// All that it still holds counts as abandoned from now on.
    void letGo() { m_lock.reset(); }
    /// Whether this names another holder, and one that has not ended or crashed.
    bool isHeldByOther(const std::string& holder) const;

private:
    void open(sqlite::Database::Access access);
    QString lockPath(const std::string& name) const;

    QString m_path;
    std::string m_holder;
    std::unique_ptr<QLockFile> m_lock;
    std::unique_ptr<sqlite::Database> m_database;
    std::optional<sqlite::Transaction> m_transaction;
};

} // namespace sluice
