#include "engine/store/Parts.h"

#include "engine/store/PackedValues.h"

#include <QFile>

namespace sluice {

void makePart(const QString& path, StoredRun run, const Workspace& workspace)
{
    for (const QString suffix : {"", "-wal", "-shm"})
        QFile::remove(path + suffix);
    RunStore part(path);
    addRun(part, run, workspace);
    updateRun(part, run);
    part.commit();
}

StoredRun closePart(const QString& path)
{
    RunStore part(path);
    part.reading(); // Writing would make one that is gone anew.
    const QString trigger = "CREATE TRIGGER IF NOT EXISTS closed_%1_%2 BEFORE %2 ON %1 "
                            "BEGIN SELECT raise(ABORT, 'this part has been taken over'); END";
    for (const char* table : {"jobs", "records", "runs"}) {
        for (const char* change : {"INSERT", "UPDATE"})
            part.writing().execute(trigger.arg(table, change).toStdString());
    }
    part.commit();
    const std::vector<StoredRun> runs = listRuns(part);
    if (runs.size() != 1)
        throw damagedStore().inFile(path);
    return runs.front();
}

void copyPart(RunStore& store, const QString& path, std::int64_t run, std::int64_t offset,
              const std::function<void()>& commit)
{
    store.commit();
    store.reading().run("ATTACH ? AS part", path.toStdString());
    sqlite::Database& database = store.writing();
    database.run("INSERT INTO main.records SELECT ?, row, status, began, due, iif(holder IS NULL, NULL, ?), place + ?, "
                 "processes, input, jobs, state FROM part.records",
                 run, store.holder(), offset);
    database.run("INSERT INTO main.waits SELECT ?, row, name, key FROM part.waits", run);
    database.run("INSERT INTO main.events SELECT ?, row, at, author, step FROM part.events ORDER BY rowid", run);
    database.run("INSERT INTO main.jobs SELECT ?, row, since, ended, result FROM part.jobs ORDER BY rowid", run);
    database.run(
        "INSERT INTO main.messages SELECT NULL, ?, row, name, key, author, content FROM part.messages ORDER BY id",
        run);
    commit();
    database.run("DETACH part");
}

} // namespace sluice
