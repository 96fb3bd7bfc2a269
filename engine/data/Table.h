#pragma once

#include "engine/data/Index.h"
#include "model/base/PositionIndex.h"
#include "model/value/Value.h"

#include <span>
#include <unordered_map>

namespace sluice {

/// The rows of a table node. It builds an index for each set of columns when that is first asked for.
class Table {
public:
    explicit Table(Value rows) : m_rows(std::move(rows)) {}

    /// The rows whose columns equal the keys, as `==` has it: null for none, a map for one, a list for several.
    /// One row is lent for as long as the table lives; any other answer is put in `scratch`.
    const Value& find(const std::vector<std::string>& columns, std::span<const Value> keys, Value& scratch);

private:
    /// The rows whose cells have one hash.
    struct Group {
        std::size_t hash = 0;
        Index firstRow = none;
    };
    struct Answer {
        List keys;
        Value rows;
    };
    struct RowIndex {
        std::vector<std::string> columns;
        std::vector<Group> groups;
        PositionIndex groupsByHash;
        std::vector<Index> nextInGroup; ///< By row.
        /// By group, for those of several rows: the latest answer, which the same keys get again.
        std::unordered_map<std::size_t, Answer> answers;

        std::size_t findGroup(std::size_t hash) const;
    };

    RowIndex& indexOn(const std::vector<std::string>& columns);

    Value m_rows;
    std::vector<RowIndex> m_indexes;
};

} // namespace sluice
