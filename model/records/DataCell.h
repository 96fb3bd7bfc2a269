#pragma once

#include "model/base/Message.h"
#include "model/value/Value.h"

#include <span>

namespace sluice {

/// A value as text that is kept elsewhere, so that it can travel from a source to a target without being converted.
/// Numbers are spelt as in JSON, dates in ISO 8601, lists and maps as JSON, and true and false in any letter case.
struct DataCell {
    Value::Type type = Value::Type::Null;
    std::string_view text;
    /// It is null because a JSON record has no such field.
    bool isMissing = false;

    /// The cell refers to the value's own text if it has one, and else to `spelling`.
    static DataCell of(const Value& value, std::string& spelling);

    Value value() const;
    bool isTrue() const { return text.starts_with('t') || text.starts_with('T'); }
};

struct CellRow {
    std::span<const DataCell> cells;
    std::size_t line = 0;
    /// Why this row alone is unfit, if it is.
    Message fault;
    /// Of JSON: the whole record, whose fields need not all have a cell.
    Value record;
};

} // namespace sluice
