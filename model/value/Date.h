#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sluice {

using Milliseconds = std::int64_t;

/// An ISO 8601 duration. Months stand apart, since their length depends on the date.
struct Duration {
    std::int64_t months = 0;
    Milliseconds milliseconds = 0;

    static std::optional<Duration> parse(std::string_view text);
    /// Time alone, as in "PT90.5S".
    static std::string textOf(Milliseconds time);

    bool isNegative() const { return months < 0 || milliseconds < 0; }
    bool isZero() const { return months == 0 && milliseconds == 0; }
};

/// A duration that repeats: "PT1H" without end, or "R3/PT1H" three times.
struct Cycle {
    Duration period;
    std::optional<std::int64_t> times;

    static std::optional<Cycle> parse(std::string_view text);
};

/// A moment in the years 1 to 9999. It remembers how it was written, which has no bearing on comparisons.
struct Date {
    Milliseconds sinceEpoch = 0;
    std::int32_t offsetSeconds = 0;
    bool hasTime = true;

    /// ISO 8601; with no offset, UTC.
    static std::optional<Date> parse(std::string_view text);

    std::string toText() const;
    /// Nothing if the result is out of range.
    std::optional<Date> plus(Duration duration) const;

    bool operator==(const Date& other) const { return sinceEpoch == other.sinceEpoch; }
};

/// The length of the ISO 8601 date that `text` begins with, or 0.
std::size_t datePrefixLength(std::string_view text);

} // namespace sluice
