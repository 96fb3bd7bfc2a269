#include "engine/store/Runs.h"

#include "engine/store/PackedValues.h"
#include "model/base/Text.h"
#include "model/format/ProjectFile.h"
#include "model/value/Json.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace sluice {
namespace {

std::string filesOf(const Workspace& workspace)
{
    List files;
    for (const Workspace::Member& member : workspace.members())
        files.emplace_back(Map{{"path", QFileInfo(member.path).absoluteFilePath().toStdString()},
                               {"text", projectText(member.project)},
                               {"fault", member.fault.english()},
                               {"libraries", List(member.libraries.begin(), member.libraries.end())}});
    return toJson(std::move(files));
}

std::string digestOf(const std::string& files)
{
    return QCryptographicHash::hash(files, QCryptographicHash::Sha256).toHex().toStdString();
}

std::optional<std::string> progressText(const StoredRun& run)
{
    return run.isFinished() ? std::nullopt : std::optional(packedText(run.progress));
}

StoredRun runIn(const sqlite::Query& row)
{
    return {row.integer(0),
            qs(row.text(1)),
            std::string(row.text(2)),
            std::uint64_t(row.integer(3)),
            std::string(row.text(4)),
            row.integer(5),
            std::string(row.text(6)),
            std::string(row.text(7)),
            row.integer(8),
            unpackText(row.text(9)),
            row.isNull(10) ? Value() : unpackText(row.text(10))};
}

std::vector<StoredRun> runsWhere(RunStore& store, const std::string& condition, const auto&... parameters)
{
    std::vector<StoredRun> runs;
    sqlite::Query rows = store.reading().query(
        "SELECT id, path, workflow, seed, key, began, author, holder, routed, plan, progress FROM runs WHERE " +
            condition + " ORDER BY id",
        parameters...);
    while (rows.next())
        runs.push_back(runIn(rows));
    return runs;
}

void removeUnusedProjects(RunStore& store)
{
    store.writing().run("DELETE FROM projects WHERE id NOT IN (SELECT project FROM runs)");
}

} // namespace

QString storedPath(const QString& projectPath)
{
    const QFileInfo file(projectPath);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

void addRun(RunStore& store, StoredRun& run, const Workspace& workspace)
{
    const std::string files = filesOf(workspace);
    const std::string digest = digestOf(files);
    sqlite::Database& database = store.writing();
    database.run("INSERT OR IGNORE INTO projects (digest, files) VALUES (?, ?)", digest, files);
    database.run("INSERT INTO runs (project, path, workflow, seed, key, began, author, holder, plan, progress) "
                 "VALUES ((SELECT id FROM projects WHERE digest = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 digest, run.projectPath.toStdString(), run.workflow, std::int64_t(run.seed), run.key, run.began,
                 run.author, store.holder(), packedText(run.plan), progressText(run));
    run.id = database.lastRowId();
}

void updateRun(RunStore& store, const StoredRun& run)
{
    store.writing().run("UPDATE runs SET routed = ?, plan = ?, progress = ?, holder = ? WHERE id = ?", run.routed,
                        packedText(run.plan), progressText(run),
                        run.isFinished() ? std::nullopt : std::optional(store.holder()), run.id);
}

void removeRun(RunStore& store, std::int64_t run)
{
    store.writing().run("DELETE FROM runs WHERE id = ?", run);
    removeUnusedProjects(store);
}

void removeEmptyRuns(RunStore& store)
{
    store.writing().run(
        "DELETE FROM runs WHERE progress IS NULL AND NOT EXISTS (SELECT 1 FROM records WHERE run = runs.id)");
    removeUnusedProjects(store);
}

std::optional<StoredRun> findRun(RunStore& store, std::int64_t run)
{
    const std::vector<StoredRun> runs = runsWhere(store, "id = ?", run);
    return runs.empty() ? std::nullopt : std::optional(runs.front());
}

std::vector<StoredRun> listRuns(RunStore& store, const QString& projectPath, std::int64_t onlyRun)
{
    return runsWhere(store, "(?1 = '' OR path = ?1) AND id BETWEEN ?2 AND ?3", storedPath(projectPath).toStdString(),
                     onlyRun, onlyRun == 0 ? INT64_MAX : onlyRun);
}

bool isInterrupted(const RunStore& store, const StoredRun& run)
{
    return !run.isFinished() && !store.isHeldByOther(run.holder);
}

std::vector<StoredRun> interruptedRuns(RunStore& store)
{
    std::vector<StoredRun> runs = runsWhere(store, "progress IS NOT NULL");
    std::erase_if(runs, [&](const StoredRun& run) { return !isInterrupted(store, run); });
    return runs;
}

bool wasWorkedOn(RunStore& store, std::int64_t run)
{
    return store.reading().integer("SELECT 1 FROM events WHERE run = ? AND author <> ''", run).has_value();
}

bool beganOn(RunStore& store, std::int64_t run, const Workspace& workspace)
{
    return store.reading()
        .integer("SELECT 1 FROM projects JOIN runs ON project = projects.id WHERE runs.id = ? AND digest = ?", run,
                 digestOf(filesOf(workspace)))
        .has_value();
}

Workspace workspaceOfRun(RunStore& store, std::int64_t run)
{
    sqlite::Query row =
        store.reading().query("SELECT files FROM projects JOIN runs ON project = projects.id WHERE runs.id = ?", run);
    const Value files = row.next() ? parseJson(row.text(0)) : Value();
    std::vector<Workspace::Member> members;
    for (const Value& file : files.items()) {
        members.push_back(
            {qs(file["path"].text()), parseProject(file["text"].text()), Message::verbatim(file["fault"].text())});
        for (const Value& library : file["libraries"].items())
            members.back().libraries.push_back(std::size_t(library.integer().value_or(0)) % files.items().size());
    }
    if (members.empty())
        throw damagedStore();
    return Workspace(std::move(members));
}

} // namespace sluice
