#include "model/value/Date.h"

#include "model/base/Text.h"
#include "model/value/Decimal.h"

#include <QDateTime>

#include <re2/re2.h>

namespace sluice {
namespace {

constexpr Milliseconds oneDay = 86'400'000;
constexpr std::size_t dayLength = 10; ///< Of "2024-01-31".

QDateTime toQt(const Date& date)
{
    return QDateTime::fromMSecsSinceEpoch(date.sinceEpoch, Qt::OffsetFromUTC, date.offsetSeconds);
}

} // namespace

std::optional<Duration> Duration::parse(std::string_view text)
{
    static const RE2 shape(R"((?i)(-?)P(?:(\d+)Y)?(?:(\d+)M)?(?:([\d.]+)W)?(?:([\d.]+)D)?)"
                           R"((?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?)");
    constexpr std::array<std::int64_t, 7> units{12, 1, 7 * oneDay, oneDay, 3'600'000, 60'000, 1000};
    std::string minus;
    std::array<std::string, 7> parts;
    if (!RE2::FullMatch(trimmed(text), shape, &minus, &parts.at(0), &parts[1], &parts[2], &parts[3], &parts[4],
                        &parts[5], &parts[6]) ||
        std::ranges::all_of(parts, &std::string::empty))
        return std::nullopt;
    Decimal months;
    Decimal time;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const auto count = parts[i].empty() ? Decimal() : Decimal::parse(parts[i]);
        if (!count)
            return std::nullopt;
        Decimal& total = i < 2 ? months : time;
        total = total + *count * units[i];
    }
    constexpr std::int64_t mostYears = 10'000;
    if (months > mostYears * 12 || time > mostYears * 366 * oneDay)
        return std::nullopt;
    const int direction = minus.empty() ? 1 : -1;
    return Duration{direction * *months.toInteger(), direction * *time.rounded(0).toInteger()};
}

std::string Duration::textOf(Milliseconds time)
{
    return "PT" + (Decimal(time) / 1000).toText() + "S";
}

std::optional<Cycle> Cycle::parse(std::string_view text)
{
    static const RE2 shape(R"((?i)R(\d{0,9})/(.*))");
    std::string times;
    std::string period(text);
    RE2::FullMatch(trimmed(text), shape, &times, &period);
    const auto duration = Duration::parse(period);
    if (!duration)
        return std::nullopt;
    return Cycle{*duration, times.empty() ? std::nullopt : std::optional<std::int64_t>(std::stoi(times))};
}

std::size_t datePrefixLength(std::string_view text)
{
    if (text.size() < dayLength || text[4] != '-' || text[7] != '-')
        return 0;
    static const RE2 shape(R"((\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d(?::?\d\d)?)?)?))");
    re2::StringPiece rest(text);
    return RE2::Consume(&rest, shape) ? text.size() - rest.size() : 0;
}

std::optional<Date> Date::parse(std::string_view text)
{
    if (text.empty() || datePrefixLength(text) != text.size())
        return std::nullopt;
    const bool hasTime = text.size() > dayLength;
    QString full = qs(text);
    if (!hasTime)
        full += u"T00:00";
    if (text.find_first_of("Z+-", dayLength) == std::string_view::npos)
        full += u'Z';
    const QDateTime moment = QDateTime::fromString(full, Qt::ISODateWithMs);
    if (!moment.isValid())
        return std::nullopt;
    return Date{moment.toMSecsSinceEpoch(), moment.offsetFromUtc(), hasTime};
}

std::string Date::toText() const
{
    const QDateTime moment = toQt(*this);
    if (!hasTime)
        return moment.date().toString(Qt::ISODate).toStdString();
    return moment.toString(sinceEpoch % 1000 == 0 ? Qt::ISODate : Qt::ISODateWithMs).toStdString();
}

std::optional<Date> Date::plus(Duration duration) const
{
    constexpr Milliseconds firstMoment = -62'135'596'800'000;
    constexpr Milliseconds lastMoment = 253'402'300'799'999;
    constexpr std::int64_t mostMonths = 120'000;
    if (std::abs(duration.months) > mostMonths || std::abs(duration.milliseconds) > lastMoment - firstMoment)
        return std::nullopt;
    Date result = *this;
    if (duration.months != 0)
        result.sinceEpoch = toQt(*this).addMonths(int(duration.months)).toMSecsSinceEpoch();
    result.sinceEpoch += duration.milliseconds;
    result.hasTime = hasTime || duration.milliseconds % oneDay != 0;
    const bool inRange = result.sinceEpoch >= firstMoment && result.sinceEpoch <= lastMoment;
    return inRange ? std::optional(result) : std::nullopt;
}

} // namespace sluice
