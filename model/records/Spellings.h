#pragma once

#include "model/records/RecordReader.h"

// Numbers and dates as people write them in different countries. `option` names the setting that settles a doubt,
// if there is one.

namespace sluice {

/// '.' or ',' if the text is a number that shows which of them marks its decimals; else 0.
char decimalMarkShownBy(std::string_view text);
/// The number with a decimal point and no grouping; nothing if it is no number. Throws Error if it is ambiguous.
std::optional<std::string> standardNumber(std::string_view text, char decimalMark, std::string_view option);

/// A quick test: it has a digit, and is no date in ISO 8601.
bool mayBeOtherDate(std::string_view text);
RecordHints::DateOrder dateOrderShownBy(std::string_view text);
/// The date in ISO 8601; nothing if it is no date. Throws Error if it is ambiguous.
std::optional<std::string> standardDate(std::string_view text, RecordHints::DateOrder order, std::string_view option);

} // namespace sluice
