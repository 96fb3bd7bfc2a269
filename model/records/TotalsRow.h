#pragma once

#include "model/records/CsvLayout.h"

namespace sluice {

/// The row near the end of a CSV file that begins with a word such as "Total", and otherwise holds only numbers.
/// It is taken for a record unless one of those is its column's sum, or it lacks a cell that all records have.
/// Only a file that has such a word near its end is read through.
CsvLayout::Totals findTotalsRow(const QString& path, RecordHints hints, const CsvLayout& layout);

} // namespace sluice
