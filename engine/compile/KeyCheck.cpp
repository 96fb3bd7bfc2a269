#include "engine/compile/KeyCheck.h"

#include "model/base/Text.h"
#include "model/value/Conversion.h"

#include <algorithm>

namespace sluice {
namespace {

using Report = std::function<void(Message)>;

/// What the value should have been; empty if it fits.
Message wantedSpelling(Key::Meaning meaning, const std::string& text)
{
    if (text.empty() || text.find("{{") != std::string::npos)
        return {};
    if (meaning == Key::Meaning::Duration && Duration::parse(text).value_or(Duration{-1}).isNegative())
        return Message::tr("a duration such as PT2H");
    if (meaning == Key::Meaning::Cycle && Cycle::parse(text).value_or(Cycle{{-1}}).period.isNegative())
        return Message::tr("a duration such as PT2H or R3/PT2H");
    if (meaning == Key::Meaning::Date && !Date::parse(trimmed(text)))
        return Message::tr("a date such as 2030-01-31T09:00");
    return {};
}

Message wantedChoice(const Key& key, const Value& value)
{
    if (std::ranges::count(key.choices, value.text(), &Key::Choice::value) > 0)
        return {};
    std::vector<std::string> values;
    values.reserve(key.choices.size());
    for (const Key::Choice& choice : key.choices)
        values.emplace_back(choice.value);
    return Message::tr("one of %1").arg(joined(values, ", "));
}

Message wantedOf(const Key& key, const Value& value)
{
    const auto unless = [](bool fits, Value::Type type) { return fits ? Message() : describeType(type); };
    switch (key.type) {
    case Key::Type::Text:
    case Key::Type::LongText:
        return value.isText() ? wantedSpelling(key.meaning, value.text()) : describeType(Value::Type::Text);
    case Key::Type::Expression:
    case Key::Type::Template:
        if (value.isMap() || (value.isList() && !key.takesList))
            return describeType(Value::Type::Text);
        return wantedSpelling(key.meaning, sourceOf(value));
    case Key::Type::Boolean:
        return unless(value.isBoolean(), Value::Type::Boolean);
    case Key::Type::Integer:
        if (!value.integer())
            return Message::tr("a whole number");
        [[fallthrough]];
    case Key::Type::Number:
        if (key.least && value.number() < *key.least)
            return Message::tr("%1 or more").arg(*key.least);
        return unless(value.isNumber(), Value::Type::Number);
    case Key::Type::Choice:
        return wantedChoice(key, value);
    case Key::Type::Object:
        return unless(value.isMap(), Value::Type::Map);
    case Key::Type::Data:
        break;
    }
    return {};
}

void checkMembers(const Keys& keys, const Map& values, const std::string& prefix, const Report& report);

void checkOne(const Key& key, const Value& value, const std::string& path, const Report& report)
{
    if (const Message wanted = wantedOf(key, value); !wanted.isEmpty()) {
        report(Message::tr("\"%1\" must be %2, not %3.").arg(path, wanted, describeValue(value)));
        return;
    }
    if (key.type != Key::Type::Object)
        return;
    const auto isGiven = [&](std::string_view name) { return !isDefault(*findKey(key.members, name), value[name]); };
    if (!key.oneOf.empty() && std::ranges::count_if(key.oneOf, isGiven) != 1)
        report(Message::tr("\"%1\" must have exactly one of %2.")
                   .arg(path, joined({key.oneOf.begin(), key.oneOf.end()}, ", ")));
    checkMembers(key.members, value.members(), path + ".", report);
}

void checkMembers(const Keys& keys, const Map& values, const std::string& prefix, const Report& report)
{
    for (const Key& key : keys) {
        const Value& value = values[key.name];
        if ((value.isNull() && !key.isRequired) || !applies(key, keys, values))
            continue;
        const std::string path = prefix + std::string(key.name);
        if (value.isNull() || (key.isRequired && key.type == Key::Type::Text && value == Value(""))) {
            report(Message::tr("\"%1\" is missing.").arg(path));
        } else if (key.count == Key::Count::One) {
            checkOne(key, value, path, report);
        } else if (const auto type = key.count == Key::Count::List ? Value::Type::List : Value::Type::Map;
                   value.type() != type) {
            report(Message::tr("\"%1\" must be %2, not %3.").arg(path, describeType(type), describeValue(value)));
        } else if (key.type != Key::Type::Data) {
            for (std::size_t i = 0; i < value.items().size(); ++i)
                checkOne(key, value.items()[i], path + "[" + std::to_string(i + 1) + "]", report);
            for (const auto& [name, member] : value.members())
                checkOne(key, member, (path + ".").append(name), report);
        }
    }
}

} // namespace

void checkKeys(const Keys& keys, const Map& values, const std::function<void(Message)>& report)
{
    checkMembers(keys, values, {}, report);
}

} // namespace sluice
