#include "model/configure/DurationWords.h"

#include "model/base/Text.h"

#include <QRegularExpression>

#include <array>

namespace sluice {
namespace {

struct TimeUnit {
    /// As ISO 8601 spells it, and whether that is behind the "T".
    char letter;
    bool isOfClock;
    Duration length;
    Message (*words)(std::int64_t count);
};

constexpr std::array<TimeUnit, 7> timeUnits{{
    {'Y', false, {12, 0}, [](std::int64_t count) { return Message::tr("%n years", nullptr, count); }},
    {'M', false, {1, 0}, [](std::int64_t count) { return Message::tr("%n months", nullptr, count); }},
    {'W', false, {}, [](std::int64_t count) { return Message::tr("%n weeks", nullptr, count); }},
    {'D', false, {0, 86'400'000}, [](std::int64_t count) { return Message::tr("%n days", nullptr, count); }},
    {'H', true, {0, 3'600'000}, [](std::int64_t count) { return Message::tr("%n hours", nullptr, count); }},
    {'M', true, {0, 60'000}, [](std::int64_t count) { return Message::tr("%n minutes", nullptr, count); }},
    {'S', true, {0, 1000}, [](std::int64_t count) { return Message::tr("%n seconds", nullptr, count); }},
}};

std::optional<std::size_t> timeUnitCalled(const QString& word)
{
    const auto isCalled = [&word](const TimeUnit& unit) {
        const Message two = unit.words(2);
        return two.translated().mid(2).startsWith(word, Qt::CaseInsensitive) ||
               qs(two.english()).mid(2).startsWith(word, Qt::CaseInsensitive);
    };
    if (std::ranges::count_if(timeUnits, isCalled) != 1)
        return std::nullopt;
    return std::ranges::find_if(timeUnits, isCalled) - timeUnits.begin();
}

} // namespace

std::optional<std::string> durationOfWords(std::string_view text)
{
    static const QRegularExpression amount(R"(\s*([0-9]{1,9}(?:\.[0-9]{1,9})?)\s*(\p{L}+),?\s*)");
    const QString words = qs(text);
    std::array<std::string, timeUnits.size()> counts;
    for (qsizetype at = 0; at < words.size();) {
        const auto found =
            amount.match(words, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        const auto unit = found.hasMatch() ? timeUnitCalled(found.captured(2)) : std::nullopt;
        if (!unit || !counts[*unit].empty())
            return std::nullopt;
        counts[*unit] = found.captured(1).toStdString();
        at = found.capturedEnd();
    }
    std::string date = "P";
    std::string clock;
    for (std::size_t at = 0; at < timeUnits.size(); ++at) {
        if (!counts[at].empty())
            (timeUnits[at].isOfClock ? clock : date) += counts[at] + timeUnits[at].letter;
    }
    const std::string spelt = clock.empty() ? date : date + 'T' + clock;
    return Duration::parse(spelt) ? std::optional(spelt) : std::nullopt;
}

Message wordsOfDuration(Duration duration)
{
    Message words;
    const auto add = [&words](const Message& part) {
        words = words.isEmpty() ? part : Message::tr("%1 %2", "parts of a duration").arg(words, part);
    };
    for (const TimeUnit& unit : timeUnits) {
        std::int64_t& rest = unit.length.months > 0 ? duration.months : duration.milliseconds;
        const std::int64_t length = unit.length.months + unit.length.milliseconds;
        if (length > 0 && rest >= length)
            add(unit.words(std::exchange(rest, rest % length) / length));
    }
    if (duration.milliseconds > 0 || words.isEmpty())
        add(Message::tr("%1 ms").arg(duration.milliseconds));
    return words;
}

} // namespace sluice
