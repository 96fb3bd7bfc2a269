#include "engine/expression/Builtins.h"

#include "engine/expression/Operations.h"
#include "model/base/Limits.h"
#include "model/base/Text.h"
#include "model/value/Comparison.h"
#include "model/value/Conversion.h"

#include <QDateTime>

#include <re2/re2.h>

#include <algorithm>

namespace sluice {
namespace {

using Arguments = std::span<const Value>;

Value converted(const Value& value, Value::Type type)
{
    auto result = convert(value, type);
    if (!result)
        failWithType(describeType(type), value);
    return std::move(*result);
}

/// A number counts as its digits, since a CSV cell such as a postcode may be read as either.
std::string textOf(const Value& value)
{
    return converted(value, Value::Type::Text).text();
}

std::int64_t wholeOf(const Value& value)
{
    const auto whole = value.integer();
    if (!whole)
        failWithType(Message::tr("a whole number"), value);
    return *whole;
}

Value fold(Function function, Arguments arguments)
{
    Value result = function == Function::Sum ? Value(0) : Value();
    for (const Value& argument : arguments) {
        for (const Value& item : itemsOf(argument)) {
            if (item.isNull())
                continue;
            if (function == Function::Sum)
                result = arithmetic(Operator::Add, result, numberOf(item));
            else if (result.isNull() ||
                     compare(function == Function::Min ? Operator::Less : Operator::Greater, item, result))
                result = item;
        }
    }
    return result;
}

Value concatenated(Arguments arguments)
{
    std::string text;
    for (const Value& argument : arguments) {
        checkTextSize(text.size() + argument.extent().textBytes);
        text += toText(argument);
        checkTextSize(text.size());
    }
    return text;
}

std::size_t findText(std::string_view text, std::string_view part)
{
    // The standard searches can take the product of their lengths, so a long part gets Knuth, Morris and Pratt's.
    if (part.size() < 64 || part.size() > text.size())
        return text.find(part);
    std::vector<std::uint32_t> fallback(part.size());
    const auto extend = [&](std::uint32_t matched, char next) {
        while (matched > 0 && part[matched] != next)
            matched = fallback[matched - 1];
        return matched + (part[matched] == next ? 1 : 0);
    };
    for (std::size_t i = 1; i < part.size(); ++i)
        fallback[i] = extend(fallback[i - 1], part[i]);
    std::uint32_t matched = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        matched = extend(matched, text[i]);
        if (matched == part.size())
            return i + 1 - matched;
    }
    return std::string_view::npos;
}

bool testText(const Expression& call, const std::string& text, const std::string& part)
{
    switch (call.function) {
    case Function::Contains:
        return findText(text, part) != std::string::npos;
    case Function::StartsWith:
        return text.starts_with(part);
    case Function::EndsWith:
        return text.ends_with(part);
    default:
        return RE2::FullMatch(text, call.pattern ? *call.pattern : *compilePattern(part));
    }
}

template <typename Take>
void forEachPiece(std::string_view text, std::string_view separator, const Take& take)
{
    while (true) {
        const std::size_t end = separator.empty() ? characters(text, 0, 1).size() : findText(text, separator);
        take(text.substr(0, end));
        if (end >= text.size())
            return;
        text.remove_prefix(end + separator.size());
    }
}

Value splitText(std::string_view text, std::string_view separator)
{
    // Too many pieces are refused before they take any memory.
    if (std::size_t count = 0; text.size() >= limits::valueItems)
        forEachPiece(text, separator, [&](std::string_view) { checkItemCount(++count); });
    List parts;
    forEachPiece(text, separator, [&](std::string_view piece) { parts.emplace_back(piece); });
    return parts;
}

Value withoutSpaces(const Value& value)
{
    const auto isPlain = [](char c) { return c > ' ' && c <= '~'; };
    const std::string& text = value.text();
    if (!text.empty() && isPlain(text.front()) && isPlain(text.back()))
        return value;
    return qs(textOf(value)).trimmed().toStdString();
}

Value withCase(Function function, std::string text)
{
    if (std::ranges::all_of(text, [](unsigned char c) { return c <= '~'; })) {
        const char first = function == Function::ToUpper ? 'a' : 'A';
        for (char& c : text)
            c = c >= first && c < first + 26 ? char(c ^ ('a' - 'A')) : c;
        return text;
    }
    // Qt moves all the rest for each letter that becomes several, so it gets a little at a time.
    std::string result;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view piece = characters(rest, 0, 256);
        result += (function == Function::ToUpper ? qs(piece).toUpper() : qs(piece).toLower()).toStdString();
        checkTextSize(result.size());
        rest.remove_prefix(piece.size());
    }
    return result;
}

Value substring(Arguments arguments)
{
    const std::int64_t from = std::max<std::int64_t>(wholeOf(arguments[1]), 1);
    const std::int64_t to = arguments.size() > 2 ? wholeOf(arguments[2]) : INT64_MAX;
    return characters(textOf(arguments[0]), std::size_t(from - 1), to < from ? 0 : std::size_t(to - from + 1));
}

Value dateAdd(Arguments arguments)
{
    std::optional<Duration> duration;
    if (arguments.size() == 2) {
        duration = Duration::parse(arguments[1].text());
        if (!duration)
            failWithType(Message::tr("a duration such as 'P3D'"), arguments[1]);
    } else {
        const bool unitComesFirst = arguments[1].isText();
        const Duration unit = timeUnitNamed(arguments[unitComesFirst ? 1 : 2]);
        const Value& count = arguments[unitComesFirst ? 2 : 1];
        const auto months = (Decimal(unit.months) * (unit.months != 0 ? wholeOf(count) : 0)).toInteger();
        const auto time = (numberOf(count) * unit.milliseconds).rounded(0).toInteger();
        if (months && time)
            duration = {*months, *time};
    }
    const auto result = duration ? dateOf(arguments[0]).plus(*duration) : std::nullopt;
    if (!result)
        throw Failure("Overflow", Message::tr("The date is out of range."));
    return *result;
}

std::int64_t wholeMonthsBetween(Date from, Date to)
{
    if (to.sinceEpoch < from.sinceEpoch)
        return -wholeMonthsBetween(to, from);
    const auto monthNumber = [&](Date date) {
        const QDate day = QDateTime::fromMSecsSinceEpoch(date.sinceEpoch, Qt::OffsetFromUTC, from.offsetSeconds).date();
        return day.year() * 12 + day.month();
    };
    const std::int64_t months = monthNumber(to) - monthNumber(from);
    return from.plus({months, 0}).value_or(to).sinceEpoch > to.sinceEpoch ? months - 1 : months;
}

Value dateDiff(Arguments arguments)
{
    const Date from = dateOf(arguments[0]);
    const Date to = dateOf(arguments[1]);
    const Duration unit = timeUnitNamed(arguments.size() > 2 ? arguments[2] : Value("seconds"));
    return unit.months != 0 ? wholeMonthsBetween(from, to) / unit.months
                            : (to.sinceEpoch - from.sinceEpoch) / unit.milliseconds;
}

/// The functions that give null for any null argument.
Value callStrict(Function function, Arguments arguments)
{
    const Value& first = arguments[0];
    switch (function) {
    case Function::Split:
        return splitText(textOf(first), textOf(arguments[1]));
    case Function::Substring:
        return substring(arguments);
    case Function::StringLength:
        return characterCount(textOf(first));
    case Function::Trim:
        return withoutSpaces(first);
    case Function::ToUpper:
    case Function::ToLower:
        return withCase(function, textOf(first));
    case Function::ToNumber:
        return converted(first, Value::Type::Number);
    case Function::Round:
        return numberOf(first).rounded(
            arguments.size() > 1 ? int(std::clamp<std::int64_t>(wholeOf(arguments[1]), -6000, 6000)) : 0);
    case Function::Abs:
        return numberOf(first) < 0 ? -first.number() : first.number();
    case Function::ToDate:
        return dateOf(first);
    case Function::DateAdd:
        return dateAdd(arguments);
    default:
        return dateDiff(arguments);
    }
}

} // namespace

Date dateOf(const Value& value)
{
    if (value.isNull())
        failWithType(describeType(Value::Type::Date), value);
    return converted(value, Value::Type::Date).date();
}

Duration timeUnitNamed(const Value& name)
{
    constexpr std::array<std::pair<std::string_view, Duration>, 8> units{{
        {"years", {12, 0}},
        {"months", {1, 0}},
        {"weeks", {0, 604'800'000}},
        {"days", {0, 86'400'000}},
        {"hours", {0, 3'600'000}},
        {"minutes", {0, 60'000}},
        {"seconds", {0, 1000}},
        {"milliseconds", {0, 1}},
    }};
    for (const auto& [plural, unit] : units) {
        if (equalsIgnoringCase(name.text(), plural) || equalsIgnoringCase(name.text() + "s", plural))
            return unit;
    }
    failWithType(Message::tr("a unit such as 'days'"), name);
}

Decimal numberOf(const Value& value)
{
    if (!value.isNumber())
        failWithType(describeType(Value::Type::Number), value);
    return value.number();
}

std::shared_ptr<const re2::RE2> compilePattern(const std::string& pattern)
{
    if (pattern.size() > limits::patternBytes)
        throw Failure("Overflow",
                      Message::tr("A regular expression may be at most %1 bytes long.").arg(limits::patternBytes));
    auto compiled = std::make_shared<const RE2>(pattern, RE2::Quiet);
    if (!compiled->ok())
        throw Failure("TypeError", Message::tr("%1 is not a regular expression: %2.")
                                       .arg(describeValue(pattern), abbreviated(compiled->error())));
    return compiled;
}

Value callBuiltin(const Expression& call, std::span<const Value> arguments)
{
    const bool hasNull = std::ranges::any_of(arguments, &Value::isNull);
    switch (call.function) {
    case Function::CountElements:
        return itemsOf(arguments[0]).size();
    case Function::ListContains:
        return std::ranges::any_of(itemsOf(arguments[0]),
                                   [&](const Value& item) { return equals(item, arguments[1]); });
    case Function::Sum:
    case Function::Min:
    case Function::Max:
        return fold(call.function, arguments);
    case Function::Concat:
    case Function::ToString:
        return concatenated(arguments);
    case Function::Contains:
    case Function::StartsWith:
    case Function::EndsWith:
    case Function::Matches:
        return !hasNull && testText(call, textOf(arguments[0]), textOf(arguments[1]));
    case Function::Error:
        throw Failure(toText(arguments[0]), Message::verbatim(toText(arguments.back())));
    default:
        return hasNull ? Value() : callStrict(call.function, arguments);
    }
}

} // namespace sluice
