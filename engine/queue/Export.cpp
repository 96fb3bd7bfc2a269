#include "engine/queue/Export.h"

#include "engine/batch/Plan.h"
#include "engine/batch/ResultWriter.h"
#include "engine/live/Outcome.h"
#include "engine/live/Standing.h"
#include "model/base/Files.h"
#include "model/records/RecordSource.h"
#include "model/value/Conversion.h"

namespace sluice {
namespace {

class Exporter {
public:
    Exporter(Desk& desk, Router& router, ResultSink sink)
        : m_desk(desk), m_router(router), m_sink(std::move(sink)),
          m_stored(recordsAfter(desk.store, {router.run.id, 0}))
    {
    }

    RunSummary summary;

    void writeWholeRun(const Plan& plan)
    {
        RecordSource old(plan.output, {.names = {"_process", "_status", "_end", "_error"}, .leavesOtherColumns = true});
        ResultWriter::Layout layout = ResultWriter::layoutFor(plan.output);
        layout.inputColumns = old.columns();
        layout.isInputCsv = layout.format == RecordFormat::Csv;
        const ResultWriter copier = writerWith(layout);
        layout.isInputCsv = !plan.input.isEmpty() && recordFormatOf(plan.input) == RecordFormat::Csv;
        const ResultWriter writer = writerWith(layout);
        // The store does not have the spelling of the input's cells.
        const bool keepsCells = layout.isInputCsv && layout.format == RecordFormat::Csv;

        writer.begin(m_text);
        while (const auto chunk = old.next()) {
            chunk->forEach([&](const InputRecord& row) {
                const RecordId id{m_router.run.id, summary.records + 1};
                if (std::ranges::binary_search(m_stored, id))
                    addStored(writer, id, keepsCells ? &row : nullptr);
                else
                    copy(copier, id, row);
            });
        }
        finish(writer);
        if (m_pruned > 0)
            m_desk.control.tell(
                Message::tr("%n records have been pruned, so their rows are as the run left them.", nullptr, m_pruned));
    }

    void writeStoredRecords(ResultWriter::Layout layout)
    {
        if (!m_stored.empty()) {
            const Value first = m_desk.read(m_stored.front())->input().fields;
            std::ranges::transform(first.members(), std::back_inserter(layout.inputColumns), &Map::Entry::first);
            layout.firstRow = m_stored.front().row;
        }
        const ResultWriter writer = writerWith(layout);
        writer.begin(m_text);
        for (const RecordId id : m_stored)
            addStored(writer, id, nullptr);
        finish(writer);
    }

private:
    ResultWriter writerWith(const ResultWriter::Layout& layout) const
    {
        return {m_router.program(), m_router.names().mainUnit(), layout};
    }

    void addStored(const ResultWriter& writer, RecordId id, const InputRecord* oldRow)
    {
        const std::unique_ptr<Trip> trip = m_desk.read(id);
        add(writer, oldRow != nullptr ? *oldRow : trip->input(), outcomeOf(*trip));
    }

    void copy(const ResultWriter& copier, RecordId id, const InputRecord& row)
    {
        const std::string end = row.fields["_end"].isNull() ? "" : toText(row.fields["_end"]);
        const RecordOutcome outcome{.row = id.row,
                                    .status =
                                        statusNamed(row.fields["_status"].text()).value_or(Process::Status::Failed),
                                    .end = end,
                                    .error = row.fields["_error"].text()};
        // A row that could not be read was never stored.
        m_pruned += isOpen(outcome.status) && !outcome.error.starts_with("BadInput on") ? 1 : 0;
        add(copier, row, outcome);
    }

    void add(const ResultWriter& writer, const InputRecord& input, const RecordOutcome& outcome)
    {
        constexpr std::size_t bytesAtOnce = 1U << 16U;
        if (m_desk.isStopped())
            throw Error(Message::tr("It was cancelled."));
        writer.append(m_text, input, outcome, m_router.engine().vocabulary.fields);
        ++summary.records;
        ++summary.processes[std::size_t(outcome.status)];
        if (m_text.size() >= bytesAtOnce)
            m_sink(std::exchange(m_text, {}));
    }

    void finish(const ResultWriter& writer)
    {
        writer.end(m_text, summary.records == 0);
        m_sink(m_text);
    }

    Desk& m_desk;
    Router& m_router;
    ResultSink m_sink;
    std::vector<RecordId> m_stored;
    std::string m_text;
    std::int64_t m_pruned = 0;
};

} // namespace

RunSummary exportResults(Desk& desk, std::int64_t run, const QString& output, const ResultSink& sink)
{
    Router& router = desk.routerOf(run);
    if (!router.run.isFinished())
        throw Error(Message::tr("Run %1 has not finished.").arg(run));
    Plan plan = Plan::from(router.run.plan);
    const bool isWhole = plan.hasItsOutput();
    const bool replacesOutput = isSameFile(output, plan.output);
    const ResultWriter::Layout layout = ResultWriter::layoutFor(output.isEmpty() ? plan.input : output);
    if (replacesOutput && !isWhole && QFile::exists(output))
        throw Error(Message::tr("It has changed since run %1 wrote it. Choose another file.").arg(run), {}, output);
    if (const auto own = ResultWriter::layoutFor(plan.output);
        isWhole && !output.isEmpty() && (own.format != layout.format || own.separator != layout.separator))
        throw Error(Message::tr("It must be of the same kind as the run's output, %1.").arg(plan.output), {}, output);

    std::optional<OutputFile> file;
    if (!output.isEmpty())
        file.emplace(output);
    Exporter exporter(desk, router, file ? ResultSink([&](std::string_view text) { file->write(text); }) : sink);
    if (isWhole) {
        exporter.writeWholeRun(plan);
    } else {
        desk.control.tell(
            plan.output.isEmpty()
                ? Message::tr("The run had no output file, so these are only the records that it stored.")
                : Message::tr("%1 has changed or is gone, so these are only the records that the run stored.")
                      .arg(plan.output));
        exporter.writeStoredRecords(layout);
    }
    if (file)
        file->commit();
    if (replacesOutput && isWhole) {
        plan.noteOutput();
        router.run.plan = plan.toValue();
        updateRun(desk.store, router.run);
    }
    return exporter.summary;
}

} // namespace sluice
