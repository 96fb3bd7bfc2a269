#include "engine/store/RunStore.h"

#include "model/base/Error.h"
#include "model/base/Text.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include <sqlite3.h>

namespace sluice {
namespace {

constexpr std::int64_t applicationId = 0x536C6365; // "Slce"
constexpr std::int64_t storeVersion = 1;

// docs/running.md says what each table holds. The large columns stand last, where a listing need not read them.
constexpr std::string_view schema = R"(
CREATE TABLE projects (id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, files TEXT NOT NULL);
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT, project INTEGER NOT NULL REFERENCES projects, path TEXT NOT NULL,
    workflow TEXT NOT NULL, seed INTEGER NOT NULL, key TEXT NOT NULL, began INTEGER NOT NULL, author TEXT NOT NULL,
    holder TEXT, routed INTEGER NOT NULL DEFAULT 0, plan TEXT NOT NULL, progress TEXT);
CREATE TABLE records (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, row INTEGER NOT NULL, status TEXT NOT NULL,
    began INTEGER NOT NULL, due INTEGER, holder TEXT, place INTEGER, processes TEXT NOT NULL, input TEXT NOT NULL,
    jobs TEXT, state TEXT NOT NULL, UNIQUE (run, row));
CREATE INDEX records_by_status ON records (status, run, row);
CREATE INDEX records_by_due ON records (due) WHERE due IS NOT NULL;
CREATE INDEX records_held ON records (holder) WHERE holder IS NOT NULL;
CREATE INDEX records_with_place ON records (run, row) WHERE place IS NOT NULL;
CREATE TABLE waits (
    run INTEGER NOT NULL, row INTEGER NOT NULL, name TEXT NOT NULL, key TEXT NOT NULL, PRIMARY KEY (run, row, name, key),
    FOREIGN KEY (run, row) REFERENCES records (run, row) ON DELETE CASCADE) WITHOUT ROWID;
CREATE INDEX waits_by_name ON waits (name, key, run, row);
CREATE TABLE events (
    run INTEGER NOT NULL, row INTEGER NOT NULL, at INTEGER NOT NULL, author TEXT NOT NULL, step TEXT NOT NULL,
    FOREIGN KEY (run, row) REFERENCES records (run, row) ON DELETE CASCADE);
CREATE INDEX events_by_record ON events (run, row);
CREATE TABLE jobs (
    run INTEGER NOT NULL, row INTEGER NOT NULL, since INTEGER NOT NULL, ended INTEGER, result TEXT,
    PRIMARY KEY (run, row, since), FOREIGN KEY (run, row) REFERENCES records (run, row) ON DELETE CASCADE);
CREATE TABLE messages (
    id INTEGER PRIMARY KEY AUTOINCREMENT, run INTEGER REFERENCES runs ON DELETE CASCADE, row INTEGER NOT NULL,
    name TEXT NOT NULL, key TEXT NOT NULL, author TEXT NOT NULL, content TEXT NOT NULL);
CREATE INDEX messages_by_name ON messages (name, key, run);
CREATE INDEX messages_by_run ON messages (run);
CREATE TABLE requests (
    id INTEGER PRIMARY KEY AUTOINCREMENT, run INTEGER NOT NULL, row INTEGER NOT NULL, action TEXT NOT NULL, refusal TEXT);
)";

QString usersStore()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sluice/runs.sqlite";
}

/// SQLite's own naps grow to 100 ms, and would miss the short gaps that a busy program leaves.
int napWhileBusy(void* /*unused*/, int naps)
{
    constexpr int tenMinutes = 600'000;
    sqlite3_sleep(1);
    return naps < tenMinutes ? 1 : 0;
}

bool isBlank(sqlite::Database& database)
{
    return database.integer("SELECT count(*) FROM sqlite_schema") == 0;
}

void setUp(sqlite::Database& database, const QString& lockPath)
{
    // SQLite does not wait its turn to change the journal mode.
    QLockFile lock(lockPath);
    lock.lock();
    database.execute("PRAGMA page_size = 16384; PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL");
    sqlite::Transaction transaction(database);
    if (isBlank(database))
        database.execute(std::string(schema) + "PRAGMA application_id = " + std::to_string(applicationId) +
                         "; PRAGMA user_version = " + std::to_string(storeVersion));
    transaction.commit();
}

} // namespace

Milliseconds realTime()
{
    return QDateTime::currentMSecsSinceEpoch();
}

RunStore::RunStore(const QString& path) : m_path(path.isEmpty() ? usersStore() : QFileInfo(path).absoluteFilePath()) {}

bool RunStore::exists() const
{
    return m_database || QFileInfo::exists(m_path);
}

void RunStore::open(sqlite::Database::Access access)
{
    if (!exists() && access != sqlite::Database::Access::Create)
        throw Error(Message::tr("There is no such run store."), {}, m_path);
    if (!exists() && m_path == usersStore()) {
        // Records are nobody else's business.
        const QString folder = QFileInfo(m_path).path();
        QDir().mkpath(folder);
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    auto database = std::make_unique<sqlite::Database>(m_path, access);
    sqlite3_busy_handler(database->handle(), napWhileBusy, nullptr);
    if (isBlank(*database))
        setUp(*database, lockPath("setup"));
    if (database->integer("PRAGMA application_id") != applicationId)
        throw Error(Message::tr("This database is not a run store."), {}, m_path);
    if (const auto version = database->integer("PRAGMA user_version"); version != storeVersion)
        throw Error(Message::tr("The run store has version %1, and this Sluice reads only version %2. Use a later one.")
                        .arg(version.value_or(0), storeVersion),
                    {}, m_path);
    database->execute("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -16000");
    m_database = std::move(database);
}

sqlite::Database& RunStore::reading()
{
    if (!m_database)
        open(sqlite::Database::Access::Write);
    return *m_database;
}

sqlite::Database& RunStore::writing()
{
    if (!m_database)
        open(sqlite::Database::Access::Create);
    if (!m_transaction)
        m_transaction.emplace(*m_database);
    return *m_database;
}

void RunStore::commit()
{
    if (m_transaction)
        m_transaction->commit();
    m_transaction.reset();
}

void RunStore::shrink()
{
    writing().execute("PRAGMA incremental_vacuum");
    commit();
}

QString RunStore::lockPath(const std::string& name) const
{
    return QFileInfo(m_path).canonicalFilePath() + u'-' + qs(name) + ".lock";
}

const std::string& RunStore::holder()
{
    if (m_lock)
        return m_holder;
    writing();
    const std::string name = QUuid::createUuid().toString(QUuid::Id128).left(16).toStdString();
    auto lock = std::make_unique<QLockFile>(lockPath(name));
    if (!lock->tryLock())
        throw Error(Message::tr("No lock file can be made beside the run store."), {}, m_path);
    m_lock = std::move(lock);
    return m_holder = name;
}

bool RunStore::isHeldByOther(const std::string& holder) const
{
    if (holder.empty() || holder == m_holder || !QFileInfo::exists(lockPath(holder)))
        return false;
    QLockFile lock(lockPath(holder));
    lock.setStaleLockTime(0); // However old it is, only the end of its program makes it stale.
    return !lock.tryLock();
}

} // namespace sluice
