#include "model/records/Spellings.h"

#include "model/base/Text.h"

#include <QDateTime>
#include <QLocale>

#include <re2/re2.h>

namespace sluice {
namespace {

using DateOrder = RecordHints::DateOrder;

bool fitsMark(std::string_view text, char decimalMark)
{
    static const RE2 withPoint(R"([-+]?(?:\d+|[1-9]\d{0,2}(?:[,' \x{A0}\x{202F}]\d{3})+)(?:\.\d+)?)");
    static const RE2 withComma(R"([-+]?(?:\d+|[1-9]\d{0,2}(?:[.' \x{A0}\x{202F}]\d{3})+)(?:,\d+)?)");
    return RE2::FullMatch(text, decimalMark == '.' ? withPoint : withComma);
}

/// The day and the time, apart.
std::pair<QString, QString> cutOffTime(std::string_view text)
{
    static const RE2 shape(R"((.*?)(?:,? +(\d{1,2}:\d\d.*))?)");
    std::string day;
    std::string time;
    RE2::FullMatch(text, shape, &day, &time);
    return {qs(day), qs(time)};
}

QDate dayIn(const QString& text, std::initializer_list<QStringView> formats)
{
    for (const QStringView format : formats) {
        if (const QDate day = QLocale::c().toDate(text, format.toString()); day.isValid())
            return day;
    }
    return {};
}

QDate dayFirst(const QString& text)
{
    return dayIn(text, {u"d/M/yyyy", u"d-M-yyyy"});
}

QDate monthFirst(const QString& text)
{
    return dayIn(text, {u"M/d/yyyy", u"M-d-yyyy"});
}

} // namespace

char decimalMarkShownBy(std::string_view text)
{
    if (text.find_first_of(".,") == std::string_view::npos)
        return 0;
    const bool point = fitsMark(text, '.');
    if (point == fitsMark(text, ','))
        return 0;
    return point ? '.' : ',';
}

std::optional<std::string> standardNumber(std::string_view text, char decimalMark, std::string_view option)
{
    if (decimalMark == 0)
        decimalMark = decimalMarkShownBy(text);
    if (decimalMark == 0 && text.find(',') != std::string_view::npos && fitsMark(text, ','))
        throw Error(
            Message::tr("The comma in %1 may mark decimals or thousands. Say which with %2.").arg(text, option));
    if (decimalMark == 0)
        decimalMark = '.';
    if (!fitsMark(text, decimalMark))
        return std::nullopt;
    std::string standard;
    for (const char c : text) {
        if (isDigit(c) || c == '-' || c == '+' || c == decimalMark)
            standard += c == decimalMark ? '.' : c;
    }
    return standard;
}

bool mayBeOtherDate(std::string_view text)
{
    return !Date::parse(text) && std::ranges::any_of(text, isDigit);
}

DateOrder dateOrderShownBy(std::string_view text)
{
    const QString day = cutOffTime(text).first;
    const bool fitsDayFirst = dayFirst(day).isValid();
    if (fitsDayFirst == monthFirst(day).isValid())
        return DateOrder::Unknown;
    return fitsDayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

std::optional<std::string> standardDate(std::string_view text, DateOrder order, std::string_view option)
{
    const auto [dayText, timeText] = cutOffTime(text);
    if (order == DateOrder::Unknown)
        order = dateOrderShownBy(text);
    QDate day = order == DateOrder::MonthFirst ? monthFirst(dayText) : dayFirst(dayText);
    if (order == DateOrder::Unknown && day != monthFirst(dayText))
        throw Error(
            option.empty()
                ? Message::tr("%1 may have the day or the month first. Save the dates as year-month-day.").arg(text)
                : Message::tr("%1 may have the day or the month first. Say which with %2.").arg(text, option));
    if (!day.isValid())
        day = dayIn(dayText, {u"d.M.yyyy", u"yyyy/M/d", u"yyyy-M-d", u"yyyy.M.d", u"yyyyMMdd", u"d MMM yyyy",
                              u"d-MMM-yyyy", u"d MMMM yyyy", u"MMM d, yyyy", u"MMMM d, yyyy"});
    static const RE2 shortYear(R"(\d\d?[./-](?:\d\d?|[A-Za-z]{3})[./-]\d\d)");
    if (!day.isValid() && RE2::FullMatch(dayText.toStdString(), shortYear))
        throw Error(Message::tr("%1 does not say its century. Save the dates with years of four digits.").arg(text));
    if (!day.isValid())
        return std::nullopt;
    if (timeText.isEmpty())
        return day.toString(Qt::ISODate).toStdString();
    for (const char* format : {"H:mm", "H:mm:ss", "H:mm:ss.z", "h:mm AP", "h:mm:ss AP"}) {
        if (const QTime time = QLocale::c().toTime(timeText, format); time.isValid())
            return (day.toString(Qt::ISODate) + u'T' +
                    time.toString(time.msec() != 0 ? Qt::ISODateWithMs : Qt::ISODate))
                .toStdString();
    }
    return std::nullopt;
}

} // namespace sluice
