#pragma once

#include "model/value/Value.h"

#include <map>

namespace sluice {

/// The rows of a table node. It builds an index for each set of columns when that is first asked for.
class Table {
public:
    explicit Table(Value rows) : m_rows(std::move(rows)) {}

    /// The rows whose columns equal the keys, as `==` has it: null for none, a map for one, a list for several.
    Value find(const std::vector<std::string>& columns, const List& keys);

private:
    using HashedRows = std::vector<std::pair<std::size_t, std::size_t>>;

    const HashedRows& indexOn(const std::vector<std::string>& columns);

    Value m_rows;
    std::map<std::vector<std::string>, HashedRows> m_indexes;
};

} // namespace sluice
