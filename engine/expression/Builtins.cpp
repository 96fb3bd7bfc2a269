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
Value asText(const Value& value)
{
    return converted(value, Value::Type::Text);
}

std::int64_t wholeOf(const Value& value)
{
    const auto whole = value.integer();
    if (!whole)
        failWithType(Message::tr("a whole number"), value);
    return *whole;
}

Value fold(Function function, Arguments arguments, Budget& budget)
{
    Value result = function == Function::Sum ? Value(0) : Value();
    for (const Value& argument : arguments) {
        budget.spend(2 * Budget::part * itemsOf(argument).size());
        for (const Value& item : itemsOf(argument)) {
            if (item.isNull())
                continue;
            budget.spendOnComparing(item, result);
            if (function == Function::Sum)
                result = arithmetic(Operator::Add, result, numberOf(item));
            else if (result.isNull() ||
                     compare(function == Function::Min ? Operator::Less : Operator::Greater, item, result))
                result = item;
        }
    }
    return result;
}

bool listContains(const Value& list, const Value& wanted, Budget& budget)
{
    return std::ranges::any_of(itemsOf(list), [&](const Value& item) {
        budget.spend(Budget::part / 2);
        budget.spendOnComparing(item, wanted);
        return equals(item, wanted);
    });
}

Value concatenated(Arguments arguments, Budget& budget)
{
    // Growing by steps would copy a long text again, and leave it with twice the room that it needs.
    std::size_t size = 0;
    for (const Value& argument : arguments)
        size += argument.isText() ? argument.text().size() : 8;
    std::string text = textWithRoom(size);
    for (const Value& argument : arguments)
        appendAsText(text, argument, budget);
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

bool matchesPattern(const Expression& call, const std::string& text, const std::string& source, Budget& budget)
{
    budget.spend(text.size() * (Budget::part + source.size()) / 4);
    if (call.pattern)
        return RE2::FullMatch(text, *call.pattern);
    const auto pattern = compilePattern(source);
    budget.spend(Budget::allocation * (source.size() + std::size_t(pattern->ProgramSize())));
    return RE2::FullMatch(text, *pattern);
}

bool testText(const Expression& call, const std::string& text, const std::string& part, Budget& budget)
{
    if (call.function == Function::Matches)
        return matchesPattern(call, text, part, budget);
    if (call.function == Function::Contains) {
        budget.spend(4 * text.size());
        return findText(text, part) != std::string::npos;
    }
    budget.spend(std::min(text.size(), part.size()));
    return call.function == Function::StartsWith ? text.starts_with(part) : text.ends_with(part);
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

Value splitText(std::string_view text, std::string_view separator, Budget& budget)
{
    // Too many pieces are refused before they take any memory.
    budget.spend(4 * text.size());
    std::size_t count = 0;
    forEachPiece(text, separator, [&](std::string_view) {
        budget.spend(Budget::item + Budget::allocation);
        ++count;
    });
    List parts;
    parts.reserve(count);
    forEachPiece(text, separator, [&](std::string_view piece) { parts.emplace_back(piece); });
    return parts;
}

Value withoutSpaces(const Value& value, Budget& budget)
{
    const auto isPlain = [](char c) { return c > ' ' && c <= '~'; };
    const std::string& text = value.text();
    if (!text.empty() && isPlain(text.front()) && isPlain(text.back()))
        return value;
    budget.spend(Budget::part * text.size());
    return qs(asText(value).text()).trimmed().toStdString();
}

Value withCase(Function function, std::string text, Budget& budget)
{
    budget.spend(Budget::part * text.size());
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

Value substring(Arguments arguments, Budget& budget)
{
    const std::int64_t from = std::max<std::int64_t>(wholeOf(arguments[1]), 1);
    const std::int64_t to = arguments.size() > 2 ? wholeOf(arguments[2]) : INT64_MAX;
    const Value whole = asText(arguments[0]);
    budget.spend(2 * std::min(whole.text().size(), std::size_t(std::max(from, to))));
    return characters(whole.text(), std::size_t(from - 1), to < from ? 0 : std::size_t(to - from + 1));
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
Value callStrict(Function function, Arguments arguments, Budget& budget)
{
    const Value& first = arguments[0];
    switch (function) {
    case Function::Split:
        return splitText(asText(first).text(), asText(arguments[1]).text(), budget);
    case Function::Substring:
        return substring(arguments, budget);
    case Function::StringLength:
        budget.spend(first.text().size());
        return characterCount(asText(first).text());
    case Function::Trim:
        return withoutSpaces(first, budget);
    case Function::ToUpper:
    case Function::ToLower:
        return withCase(function, asText(first).text(), budget);
    default:
        break;
    }
    // The others read what text they get as a number, a date or a unit.
    for (const Value& argument : arguments)
        budget.spend(Budget::part * argument.text().size());
    switch (function) {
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

Value callBuiltin(const Expression& call, std::span<const Value> arguments, Budget& budget)
{
    budget.spend(Budget::allocation);
    const bool hasNull = std::ranges::any_of(arguments, &Value::isNull);
    switch (call.function) {
    case Function::CountElements:
        return itemsOf(arguments[0]).size();
    case Function::ListContains:
        return listContains(arguments[0], arguments[1], budget);
    case Function::Sum:
    case Function::Min:
    case Function::Max:
        return fold(call.function, arguments, budget);
    case Function::Concat:
    case Function::ToString:
        return concatenated(arguments, budget);
    case Function::Contains:
    case Function::StartsWith:
    case Function::EndsWith:
    case Function::Matches:
        return !hasNull && testText(call, asText(arguments[0]).text(), asText(arguments[1]).text(), budget);
    case Function::Error:
        throw Failure(toText(arguments[0]), Message::verbatim(toText(arguments.back())));
    default:
        return hasNull ? Value() : callStrict(call.function, arguments, budget);
    }
}

} // namespace sluice
