#include "engine/compile/KeyCheck.h"

#include "model/base/Text.h"
#include "model/value/Conversion.h"

#include <algorithm>

namespace sluice {
namespace {

using Report = std::function<void(Message)>;

/// Where a key stands: as the file spells it, and as the property panel labels it.
struct KeyPlace {
    std::string path;
    Message labels;

    KeyPlace within(const std::string& step, const Message& label) const
    {
        return {path + step, labels.isEmpty() ? label : Message::tr("%1 › %2").arg(labels, label)};
    }
    KeyPlace member(const Key& key) const
    {
        return within((path.empty() ? "" : ".") + std::string(key.name), key.label);
    }
    Message named() const
    {
        return labels.isEmpty() ? Message::tr("\"%1\"").arg(path) : Message::tr("%1 (\"%2\")").arg(labels, path);
    }
    Message wrong(const Message& wanted, const Value& value) const
    {
        return Message::tr("%1 must be %2, not %3.").arg(named(), wanted, describeValue(value));
    }
    Message missing() const { return Message::tr("%1 is missing.").arg(named()); }
};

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

void checkMembers(const Keys& keys, const Map& values, const KeyPlace& owner, const Report& report);

void checkOne(const Key& key, const Value& value, const KeyPlace& place, const Report& report)
{
    if (const Message wanted = wantedOf(key, value); !wanted.isEmpty()) {
        report(place.wrong(wanted, value));
        return;
    }
    if (key.type != Key::Type::Object)
        return;
    const auto isGiven = [&](std::string_view name) { return !isDefault(*findKey(key.members, name), value[name]); };
    const auto given = std::ranges::count_if(key.oneOf, isGiven);
    const auto blank = std::ranges::find_if(key.oneOf, [&](std::string_view name) { return value[name] == ""; });
    if (given == 0 && blank != key.oneOf.end())
        report(place.member(*findKey(key.members, *blank)).missing());
    else if (!key.oneOf.empty() && given != 1)
        report(Message::tr("%1 must have exactly one of %2.")
                   .arg(place.named(), joined({key.oneOf.begin(), key.oneOf.end()}, ", ")));
    checkMembers(key.members, value.members(), place, report);
}

void checkMembers(const Keys& keys, const Map& values, const KeyPlace& owner, const Report& report)
{
    for (const Key& key : keys) {
        const Value& value = values[key.name];
        if ((value.isNull() && !key.isRequired) || !applies(key, keys, values))
            continue;
        const KeyPlace place = owner.member(key);
        if (value.isNull() || (key.isRequired && key.type == Key::Type::Text && value == Value(""))) {
            report(place.missing());
        } else if (key.count == Key::Count::One) {
            checkOne(key, value, place, report);
        } else if (const auto type = key.count == Key::Count::List ? Value::Type::List : Value::Type::Map;
                   value.type() != type) {
            report(place.wrong(describeType(type), value));
        } else if (key.type != Key::Type::Data) {
            for (std::size_t i = 0; i < value.items().size(); ++i) {
                const std::string number = std::to_string(i + 1);
                checkOne(key, value.items()[i], place.within('[' + number + ']', Message::verbatim(number)), report);
            }
            for (const auto& [name, member] : value.members())
                checkOne(key, member, place.within('.' + name, Message::verbatim(name)), report);
        }
    }
}

} // namespace

void checkKeys(const Keys& keys, const Map& values, const std::function<void(Message)>& report)
{
    checkMembers(keys, values, {}, report);
}

} // namespace sluice
