#include "engine/batch/Grid.h"

#include "engine/batch/Batch.h"
#include "engine/grid/Slurm.h"
#include "engine/store/Parts.h"
#include "model/base/Text.h"

#include <QFileInfo>

namespace sluice {
namespace {

QString fileOfPart(const Value& grid, std::size_t part, const QString& extension)
{
    return qs(grid["folder"].text()) + "/part-" + QString::number(part + 1) + u'.' + extension;
}

std::int64_t numberOfPart(const Value& grid, std::size_t part, std::string_view name)
{
    return grid["parts"].items()[part][name].integer().value_or(0);
}

Value withPartKey(const Value& grid, std::size_t part, std::string_view name, const Value& value)
{
    List parts = grid["parts"].items();
    parts[part] = parts[part].with(name, value);
    return grid.with("parts", std::move(parts));
}

std::size_t gatheredParts(const Value& grid)
{
    return std::size_t(grid["gathered"].integer().value_or(0));
}

Value withJobsCancelled(Value grid)
{
    std::vector<Slurm::JobId> jobs;
    for (std::size_t part = gatheredParts(grid); part < grid["parts"].items().size(); ++part) {
        if (const Slurm::JobId job = numberOfPart(grid, part, "job"); job != 0)
            jobs.push_back(job);
        grid = withPartKey(grid, part, "job", 0);
    }
    if (!jobs.empty())
        Slurm::cancel(jobs);
    return grid;
}

} // namespace

bool hasSubmittedParts(const Value& gridProgress)
{
    return std::ranges::any_of(gridProgress["parts"].items(), [](const Value& part) { return !part["job"].isNull(); });
}

void abandonParts(const Value& gridProgress)
{
    if (!gridProgress.isNull())
        Slurm::removeFolder(qs(withJobsCancelled(gridProgress)["folder"].text()));
}

void Batch::planParts()
{
    const std::int64_t rows = Feed(m_plan, m_router.program()).count();
    const auto count = std::min(rows, std::int64_t(m_plan.grid));
    const Workspace& workspace = m_router.program().workspace;
    Value grid = Map{{"folder", Slurm(workspace.members().front()).makeFolder(qs(m_router.run.key)).toStdString()}};
    List parts;
    for (std::int64_t part = 0; part < count; ++part) {
        Plan plan = m_plan;
        plan.grid = 0;
        plan.lastRow = rows * (part + 1) / count;
        plan.spool = fileOfPart(grid, std::size_t(part), "partial");
        StoredRun run = m_router.run;
        run.plan = plan.toValue();
        run.progress = Map();
        run.routed = rows * part / count;
        makePart(fileOfPart(grid, std::size_t(part), "sqlite"), run, workspace);
        parts.emplace_back(Map{{"last", plan.lastRow}});
    }
    m_ledger.gridProgress = grid.with("parts", std::move(parts));
    m_ledger.checkpoint();
}

void Batch::submitParts()
{
    const Slurm slurm(m_router.program().workspace.members().front());
    Value& grid = m_ledger.gridProgress;
    for (std::size_t part = gatheredParts(grid); part < grid["parts"].items().size() && !m_desk.isStopped(); ++part) {
        if (numberOfPart(grid, part, "job") != 0 || grid["parts"].items()[part]["code"].isText())
            continue;
        const QStringList arguments{"queue",
                                    "resume",
                                    "--accept-changed-input",
                                    "--store",
                                    fileOfPart(grid, part, "sqlite"),
                                    "--jobs",
                                    QString::number(m_desk.control.jobs)};
        grid = withPartKey(grid, part, "job", slurm.submit(arguments, fileOfPart(grid, part, "log")));
        m_ledger.checkpoint();
    }
}

void Batch::takeOverPart(std::size_t part, const Failure& ifUnfinished)
{
    Value& grid = m_ledger.gridProgress;
    const QString path = fileOfPart(grid, part, "sqlite");
    const StoredRun run = closePart(path);
    const std::int64_t offset = m_ledger.bytes();
    const std::int64_t bytes = run.progress["bytes"].integer().value_or(0);
    if (bytes > 0)
        Spool(fileOfPart(grid, part, "partial"), bytes, {}).copy(0, bytes, [this](std::string_view text) {
            m_ledger.write(text);
        });
    m_ledger.add({.summary = RunSummary::from(run.progress["summary"])});
    grid = withPartKey(withPartKey(grid, part, "code", ifUnfinished.code), part, "message",
                       ifUnfinished.message.english());
    copyPart(m_desk.store, path, m_router.run.id, offset, [this] { m_ledger.checkpoint(); });
}

void Batch::gatherPart(std::size_t part)
{
    Value& grid = m_ledger.gridProgress;
    if (!grid["parts"].items()[part]["code"].isText()) {
        const Slurm::JobId job = numberOfPart(grid, part, "job");
        Slurm::Status status;
        Slurm::await(
            {job}, m_desk.control.stop, [&](Slurm::JobId, const Slurm::Status& ended) { status = ended; },
            m_desk.control.tell);
        if (m_desk.isStopped())
            return;
        takeOverPart(part, Slurm::whyEnded(job, status, fileOfPart(grid, part, "log")));
    }
    const Value& entry = grid["parts"].items()[part];
    const Failure failure(entry["code"].text(), Message::verbatim(entry["message"].text()), Failure::Reach::Limit);
    if (const std::int64_t last = numberOfPart(grid, part, "last"); m_ledger.routed() < last) {
        m_feed.keepTo(m_ledger.routed(), last);
        routeWithJobs(&failure);
    }
    if (!m_desk.isStopped())
        grid = grid.with("gathered", part + 1);
}

void Batch::routeOnGrid()
{
    Value& grid = m_ledger.gridProgress;
    if (grid.isNull())
        planParts();
    submitParts();
    const std::size_t count = grid["parts"].items().size();
    while (gatheredParts(grid) < count && !m_desk.isStopped()) {
        m_desk.control.showProgress({m_ledger.routed(), double(gatheredParts(grid)) / double(count)});
        gatherPart(gatheredParts(grid));
        m_ledger.checkpoint();
    }
    if (m_desk.isStopped())
        grid = withJobsCancelled(grid);
    else
        abandonParts(grid);
}

} // namespace sluice
