#include "engine/batch/ResultWriter.h"

#include "model/project/DeclaredFields.h"
#include "model/records/CsvRows.h"
#include "model/value/Conversion.h"
#include "model/value/Json.h"

namespace sluice {
namespace {

constexpr std::array<std::string_view, 4> resultColumns{"_process", "_status", "_end", "_error"};

/// The fields that a node's rows, form or merge policies write to a record that can reach the output.
template <typename Add>
void addWrittenFields(const Program& program, const CompiledNode& node, const Add& add)
{
    const Node& source = *node.source;
    if (node.kind == Kind::Manual && node.as<TaskSettings>().writesRecord) {
        for (const std::string_view key : {"form", "optional"})
            std::ranges::for_each(source[key].items(), add, &Value::text);
    }
    for (const std::string_view key : {"set", "returns"}) {
        for (const Value& row : source.keys[key].items())
            add(row["field"].text());
    }
    const MergePolicies* merge = node.each ? &node.each->merge : nullptr;
    if (node.kind == Kind::Join)
        merge = &node.as<PairSettings>().merge;
    for (std::size_t i = 0; merge != nullptr && i < merge->named.size(); ++i)
        add(program.vocabulary.fields[merge->named[i].first]);
}

} // namespace

ResultWriter::Layout ResultWriter::layoutFor(const QString& path)
{
    return {path.isEmpty() ? RecordFormat::JsonLines : recordFormatOf(path),
            path.endsWith(u".tsv", Qt::CaseInsensitive) ? '\t' : ','};
}

ResultWriter::ResultWriter(const Program& program, UnitIndex unit, Layout layout)
    : m_layout(std::move(layout)), m_columnNames(resultColumns.begin(), resultColumns.end()),
      m_compiledFields(program.vocabulary.fields.size())
{
    const auto add = [&](const std::string& name, std::optional<std::size_t> inputCell = {}) {
        if (!name.empty() && m_columnNames.insert(name).second)
            m_columns.push_back({name, program.vocabulary.fields.find(name), inputCell});
    };
    if (!m_layout.isInputCsv)
        m_columnNames.insert("_extra");
    for (std::size_t i = 0; i < m_layout.inputColumns.size(); ++i)
        add(m_layout.inputColumns[i], m_layout.isInputCsv ? std::optional(i) : std::nullopt);
    m_columnNames.erase("_extra");
    for (const DeclaredField& field : declaredFields(program.workspace.project()))
        add(field.name);
    for (const UnitIndex used : program.unitsUsedBy(unit)) {
        for (NodeIndex node = program.units[used].firstNode; node < program.units[used].endNode; ++node)
            addWrittenFields(program, program.nodes[node], add);
    }
}

void ResultWriter::begin(std::string& out) const
{
    if (m_layout.format == RecordFormat::Json)
        out += '[';
    if (m_layout.format != RecordFormat::Csv)
        return;
    for (const Column& column : m_columns) {
        appendCsvCell(out, column.name, true, m_layout.separator);
        out += m_layout.separator;
    }
    if (!m_layout.isInputCsv)
        (out += "_extra") += m_layout.separator;
    for (const std::string_view name : resultColumns)
        (out += name) += name == resultColumns.back() ? '\n' : m_layout.separator;
}

void ResultWriter::end(std::string& out, bool isEmpty) const
{
    if (m_layout.format == RecordFormat::Json)
        out += isEmpty ? "]\n" : "\n]\n";
}

Map ResultWriter::fieldsOf(const InputRecord& input, const RecordOutcome& outcome, const Names& fields) const
{
    if (outcome.record == nullptr)
        return input.fields.members();
    // A CSV cell has no type of its own, so in JSON it takes its field's.
    if (m_layout.isInputCsv)
        return outcome.record->toMap(fields);
    Map all = input.fields.members();
    for (const Store::Entry& entry : outcome.record->changes()) {
        if (entry.isWritten && !fields.isHidden(entry.slot))
            all.set(fields[entry.slot], entry.value);
    }
    return all;
}

void ResultWriter::append(std::string& out, const InputRecord& input, const RecordOutcome& outcome,
                          const Names& fields) const
{
    if (m_layout.format == RecordFormat::Csv)
        return appendCsv(out, input, outcome, fields);
    const auto orNull = [](std::string_view text) { return text.empty() ? Value() : Value(text); };
    Map all = fieldsOf(input, outcome, fields);
    const std::array<Value, 4> results{outcome.row, nameOf(outcome.status), orNull(outcome.end), orNull(outcome.error)};
    for (std::size_t i = 0; i < results.size(); ++i) {
        all.remove(resultColumns[i]);
        all.append(std::string(resultColumns[i]), results[i]);
    }
    if (m_layout.format == RecordFormat::Json)
        out += outcome.row == m_layout.firstRow ? "\n  " : ",\n  ";
    appendJson(out, std::move(all), JsonStyle::Line);
    if (m_layout.format == RecordFormat::JsonLines)
        out += '\n';
}

void ResultWriter::appendCsv(std::string& out, const InputRecord& input, const RecordOutcome& outcome,
                             const Names& fields) const
{
    CsvRowWriter row(out, m_layout.separator);
    // Answers and messages can write fields that no expression names.
    const bool hasNewFields = fields.size() > m_compiledFields;
    for (const Column& column : m_columns) {
        const Slot slot = column.slot == none && hasNewFields ? fields.find(column.name) : column.slot;
        const Store* record = slot != none ? outcome.record : nullptr;
        const bool isChanged = record != nullptr && record->wasWritten(slot);
        if (!isChanged && column.inputCell) {
            const std::string_view cell = input.cells[*column.inputCell];
            const auto isText = [&] {
                const Value* stored = record != nullptr ? record->find(slot) : nullptr;
                return (stored != nullptr ? *stored
                                          : input.fields.members().begin()[std::ptrdiff_t(*column.inputCell)].second)
                    .isText();
            };
            row.add(cell, needsApostrophe(cell) && isText());
        } else if (const Value& value = isChanged ? *record->find(slot) : input.fields[column.name]; value.isText()) {
            row.add(value.text(), true);
        } else {
            row.add(toText(value), false);
        }
    }
    if (!m_layout.isInputCsv) {
        Map extra;
        for (const auto& [name, value] : fieldsOf(input, outcome, fields)) {
            if (!m_columnNames.contains(name))
                extra.append(name, value);
        }
        row.add(extra.empty() ? "" : toJson(std::move(extra)), false);
    }
    row.add(std::to_string(outcome.row), false);
    row.add(nameOf(outcome.status), false);
    row.add(outcome.end, true);
    row.add(outcome.error, true);
    row.finish();
}

} // namespace sluice
