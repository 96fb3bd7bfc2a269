#include "model/value/Date.h"

#include "model/base/Text.h"
#include "model/value/Decimal.h"

#include <QDateTime>

#include <re2/re2.h>

namespace sluice {
namespace {

constexpr Milliseconds oneDay = 86'400'000;

QDateTime toQt(const Date& date)
{
    return QDateTime::fromMSecsSinceEpoch(date.sinceEpoch, Qt::OffsetFromUTC, date.offsetSeconds);
}

/// The numbers of an ISO 8601 date, which may be out of range. Qt's own reader takes longer than the rest of a record.
class DateParts {
public:
    /// Takes as much of the text as has the shape of a date.
    explicit DateParts(std::string_view text) : m_text(text)
    {
        if (!take("9999-99-99"))
            return;
        m_day = QDate(numberAt(0, 4), numberAt(5), numberAt(8));
        m_hasTime = take("T99:99") || take(" 99:99");
        if (m_hasTime)
            takeTime();
    }

    std::size_t length() const { return m_length; }

    std::optional<Date> date() const
    {
        constexpr std::int64_t epochDay = 2'440'588;
        const Milliseconds time = ((m_hour * 60 + m_minute) * 60 + m_second) * 1000 + m_milliseconds;
        const bool isTime = (m_hour < 24 || time == oneDay) && m_minute < 60 && m_second < 60;
        if (!m_day.isValid() || !isTime || m_offsetHours > 23 || m_offsetMinutes > 59)
            return std::nullopt;
        const int offset = (m_isBehind ? -60 : 60) * (m_offsetHours * 60 + m_offsetMinutes);
        return Date{(m_day.toJulianDay() - epochDay) * oneDay + time - offset * 1000, offset, m_hasTime};
    }

private:
    /// Goes past the shape, if that comes next. A 9 stands for any digit.
    bool take(std::string_view shape)
    {
        const auto fits = [](char wanted, char found) { return wanted == '9' ? isDigit(found) : found == wanted; };
        const bool isNext = std::ranges::equal(shape, m_text.substr(m_length, shape.size()), fits);
        m_length += isNext ? shape.size() : 0;
        return isNext;
    }

    int numberAt(std::size_t at, std::size_t digits = 2) const
    {
        int number = 0;
        for (const char digit : m_text.substr(at, digits))
            number = number * 10 + (digit - '0');
        return number;
    }

    void takeTime()
    {
        m_hour = numberAt(11);
        m_minute = numberAt(14);
        const bool hasSeconds = take(":99");
        m_second = hasSeconds ? numberAt(17) : 0;
        if (hasSeconds && (take(".9") || take(",9"))) {
            int tenths = numberAt(m_length - 1, 1) * 1000; // Of a millisecond.
            for (int unit = 100; take("9"); unit /= 10)
                tenths += numberAt(m_length - 1, 1) * unit;
            m_milliseconds = (tenths + 5) / 10;
        }
        m_isBehind = take("-99");
        if (!m_isBehind && !take("+99")) {
            take("Z");
            return;
        }
        m_offsetHours = numberAt(m_length - 2);
        if (take(":99") || take("99"))
            m_offsetMinutes = numberAt(m_length - 2);
    }

    std::string_view m_text;
    std::size_t m_length = 0;
    QDate m_day;
    bool m_hasTime = false;
    int m_hour = 0;
    int m_minute = 0;
    int m_second = 0;
    int m_milliseconds = 0;
    bool m_isBehind = false;
    int m_offsetHours = 0;
    int m_offsetMinutes = 0;
};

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
    return DateParts(text).length();
}

std::optional<Date> Date::parse(std::string_view text)
{
    const DateParts parts(text);
    return parts.length() == text.size() ? parts.date() : std::nullopt;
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
