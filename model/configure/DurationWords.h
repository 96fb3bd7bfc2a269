#pragma once

#include "model/base/Message.h"
#include "model/value/Date.h"

// Durations as people say them. A project holds only ISO 8601.

namespace sluice {

/// "14 days" gives "P14D", and "1h 30min" "PT1H30M". A unit is English or in the language in use, and may be cut short
/// where that leaves no doubt. Nothing for any other text.
std::optional<std::string> durationOfWords(std::string_view text);
/// "14 days", "1 hour 30 minutes".
Message wordsOfDuration(Duration duration);

} // namespace sluice
