#pragma once

#include "engine/sql/Sqlite.h"
#include "model/records/DataCell.h"

#include <stop_token>

// SQLite has whole numbers, doubles and text. A column's declared type says what else they stand for, and a number with
// more digits than a double holds is kept as text.

namespace sluice::sqlite {

/// What a declared type, such as VARCHAR(20), makes of the values in its column.
enum class Column { Untyped, Text, Real, Numeric, Boolean, Date, Json };

Column columnDeclared(std::string_view type);

/// Fills parameter `place`, from 1. Throws Error if such a column would lose some of its digits.
void bindCell(const Query& query, int place, const DataCell& cell, Column column);
/// The cell refers to the query's row, or to `spelling`.
DataCell cellAt(const Query& query, int place, Column column, std::string& spelling);

/// Makes statements, and waits for a lock, fail once `stop` is signalled. It must outlive the database.
void heed(Database& database, std::stop_token& stop);

} // namespace sluice::sqlite
