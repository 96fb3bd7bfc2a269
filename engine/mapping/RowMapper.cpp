#include "engine/mapping/RowMapper.h"

#include "engine/data/Failure.h"
#include "engine/expression/Evaluator.h"
#include "model/schema/MappingKeys.h"

#include <set>

namespace sluice {

class RowMapper::RowEvaluator final : public Evaluator {
public:
    explicit RowEvaluator(RowMapper& mapper)
        : Evaluator(mapper.m_vocabulary, mapper.m_row, mapper.m_variables), m_mapper(mapper)
    {
        if (mapper.m_readsRecord)
            bind(mapper.m_mapping.record);
    }

private:
    void assign(Slot variable, Value value) override
    {
        m_mapper.m_variables.put(variable, std::move(value), true);
        m_mapper.m_hasAssigned = true;
    }
    Date now() override { return m_mapper.m_mapping.now; }
    double randomFraction() override { return m_mapper.m_random.fraction(); }

    RowMapper& m_mapper;
};

RowMapper::RowMapper(const Mapping& mapping) : m_mapping(mapping)
{
    const NameScope scope{.locals = {std::string(processRecordName)}};
    const auto compiled = [&](const Value& source) {
        return compileExpression(parseExpression(sourceOf(source)), m_vocabulary, scope);
    };
    if (!isBlankExpression(sourceOf(mapping.node["filter"])))
        m_filter = compiled(mapping.node["filter"]);
    for (const Value& column : mapping.node["columns"].items())
        m_columns.push_back({column["name"].text(), compiled(column["value"])});
    forEachExpression([&](const Expression& whole) {
        forEachPart(whole, [&](const Expression& part) { m_readsRecord |= part.code == Expression::Code::Local; });
    });
    for (Slot slot = 0; slot < m_vocabulary.variables.size(); ++slot) {
        if (const Value* value = mapping.variables.members().find(m_vocabulary.variables[slot]))
            m_processVariables.put(slot, *value, false);
    }
    m_variables = m_processVariables;
}

std::vector<std::string> RowMapper::columnNames() const
{
    std::vector<std::string> names(m_columns.size());
    std::ranges::transform(m_columns, names.begin(), &Column::name);
    return names;
}

void RowMapper::bind(const std::vector<std::string>& sourceColumns, const std::string& sourceName)
{
    std::set<Slot> read;
    const auto addReads = [&](const Expression& whole, std::vector<Read>& reads) {
        forEachPart(whole, [&](const Expression& part) {
            if (part.code != Expression::Code::Field || read.contains(part.slot) ||
                (part.isOptional && !findColumn(sourceColumns, fields()[part.slot])))
                return;
            reads.push_back({part.slot, columnNamed(sourceColumns, fields()[part.slot], sourceName)});
            read.insert(part.slot);
        });
    };
    // A source with no columns at all has no rows either, unless its records are empty.
    if (m_filter && !sourceColumns.empty())
        addReads(*m_filter, m_filterReads);
    for (Column& column : sourceColumns.empty() ? std::span<Column>() : m_columns) {
        if (column.value->code == Expression::Code::Field)
            column.copies = columnNamed(sourceColumns, fields()[column.value->slot], sourceName);
        else
            addReads(*column.value, m_laterReads);
    }
    if (m_columns.empty()) {
        for (const std::string& name : sourceColumns)
            m_columns.push_back({name, {}, m_columns.size()});
    }
    m_values.resize(m_columns.size());
    m_spellings.resize(m_columns.size());
    m_cells.resize(m_columns.size());
}

inline void RowMapper::forgetEarlierRow(const CellRow& row)
{
    // Only a JSON record can lack a field that the one before it had.
    if (row.record.isMap())
        m_row.clear();
    if (std::exchange(m_hasAssigned, false))
        m_variables = m_processVariables;
}

inline void RowMapper::load(const std::vector<Read>& reads, const CellRow& row)
{
    for (const auto& [slot, column] : reads) {
        if (!row.cells[column].isMissing)
            m_row.put(slot, row.cells[column].value(), false);
    }
}

const std::vector<DataCell>* RowMapper::map(const CellRow& row, std::uint64_t number)
{
    forgetEarlierRow(row);
    m_random = Random(m_mapping.seed, number);
    RowEvaluator evaluator(*this);
    const Column* current = nullptr;
    try {
        load(m_filterReads, row);
        if (m_filter && !evaluator.holds(*m_filter))
            return nullptr;
        load(m_laterReads, row);
        for (std::size_t i = 0; i < m_cells.size(); ++i) {
            current = &m_columns[i];
            if (current->copies && !(row.cells[*current->copies].isMissing && current->value))
                m_cells[i] = row.cells[*current->copies];
            else
                m_cells[i] = DataCell::of(m_values[i] = evaluator.evaluate(*current->value), m_spellings[i]);
        }
    } catch (const Failure& failure) {
        throw Error(current == nullptr
                        ? Message::tr("%1 in the filter: %2").arg(failure.code, failure.message)
                        : Message::tr("%1 in the column '%2': %3").arg(failure.code, current->name, failure.message));
    }
    return &m_cells;
}

void RowMapper::enter(const CellRow& row)
{
    forgetEarlierRow(row);
    load(m_filterReads, row);
    load(m_laterReads, row);
}

Value RowMapper::evaluate(const Expression& expression)
{
    return RowEvaluator(*this).evaluate(expression);
}

bool dependsOnRow(const Expression& expression)
{
    using Code = Expression::Code;
    return expression.code == Code::Field || expression.code == Code::Assign || expression.code == Code::AssignLocal ||
           drawsByChance(expression) || std::ranges::any_of(expression.parts, dependsOnRow);
}

} // namespace sluice
