#pragma once

#include "engine/data/Random.h"
#include "engine/data/Store.h"
#include "engine/expression/Expression.h"
#include "engine/mapping/Mapping.h"
#include "model/records/DataCell.h"

namespace sluice {

/// Evaluates a mapping's filter and columns on one row after another. Only the cells that they read become values, and
/// a column that merely names another is copied as it came.
class RowMapper {
public:
    struct Column {
        std::string name;
        /// Nothing if the mapping lists no columns.
        std::optional<Expression> value;
        /// The column of the source that it copies.
        std::optional<std::size_t> copies;
    };

    /// The mapping must outlive it. Throws Error.
    explicit RowMapper(const Mapping& mapping);

    const std::optional<Expression>& filter() const { return m_filter; }
    const std::vector<Column>& columns() const { return m_columns; }
    std::vector<std::string> columnNames() const;
    const Names& fields() const { return m_vocabulary.fields; }
    /// Visits the filter, and the value of each column.
    template <typename Visit>
    void forEachExpression(const Visit& visit) const
    {
        if (m_filter)
            visit(*m_filter);
        for (const Column& column : m_columns) {
            if (column.value)
                visit(*column.value);
        }
    }

    /// Throws Error if the source lacks a column that is read.
    void bind(const std::vector<std::string>& sourceColumns, const std::string& sourceName);

    /// The row's cells in the target, until the next call; null if the filter leaves it out. Random numbers depend on
    /// `number`. Throws Error.
    const std::vector<DataCell>* map(const CellRow& row, std::uint64_t number);

    /// Makes this the row that `evaluate` reads.
    void enter(const CellRow& row);
    /// One of its own expressions, or a part of one. Throws Failure.
    Value evaluate(const Expression& expression);

private:
    class RowEvaluator;
    struct Read {
        Slot slot;
        std::size_t column;
    };

    void forgetEarlierRow(const CellRow& row);
    void load(const std::vector<Read>& reads, const CellRow& row);

    const Mapping& m_mapping;
    Vocabulary m_vocabulary;
    std::optional<Expression> m_filter;
    std::vector<Column> m_columns;
    bool m_readsRecord = false;
    std::vector<Read> m_filterReads;
    std::vector<Read> m_laterReads;

    Store m_row;
    Store m_variables;
    Store m_processVariables;
    bool m_hasAssigned = false;
    Random m_random;
    std::vector<Value> m_values;
    std::vector<std::string> m_spellings;
    std::vector<DataCell> m_cells;
};

/// Whether its value can differ from one row to the next.
bool dependsOnRow(const Expression& expression);

} // namespace sluice
