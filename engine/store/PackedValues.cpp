#include "engine/store/PackedValues.h"

#include "model/base/Text.h"
#include "model/value/Json.h"

#include <QByteArray>

#include <algorithm>
#include <cmath>

namespace sluice {
namespace {

bool standsForItself(const Value& value)
{
    constexpr std::size_t longText = 200;
    // The largest decimals are past what the JSON reader takes.
    if (value.isNumber())
        return std::isfinite(value.number().toDouble());
    return value.isText() ? value.text().size() < longText && isUtf8(value.text())
                          : !value.isDate() && !value.isList() && !value.isMap();
}

const void* addressOf(const Value& value)
{
    if (value.isText())
        return &value.text();
    return value.isList() ? static_cast<const void*>(&value.items()) : &value.members();
}

} // namespace

Value ValuePacker::pack(const Value& value)
{
    if (standsForItself(value))
        return value;
    if (value.isNumber())
        return Map{{"number", value.number().toText()}};
    if (value.isDate())
        return Map{{"date", value.date().toText()}};
    if (const auto known = m_references.find(addressOf(value)); known != m_references.end())
        return known->second;
    if (value.isText() && !isUtf8(value.text()))
        return Map{{"bytes", QByteArray::fromStdString(value.text()).toBase64().toStdString()}};
    m_table.push_back(entryFor(value));
    return m_references[addressOf(value)] = List{Value(m_table.size() - 1)};
}

Value ValuePacker::packMembers(const Map& members)
{
    Map packed;
    packed.reserve(members.size());
    for (const auto& [name, member] : members)
        packed.append(name, pack(member));
    return packed;
}

Value ValuePacker::entryFor(const Value& value)
{
    if (std::ranges::all_of(value.items(), standsForItself) &&
        std::ranges::all_of(value.members(), standsForItself, &Map::Entry::second))
        return value;
    if (value.isMap())
        return packMembers(value.members());
    List packed;
    std::ranges::transform(value.items(), std::back_inserter(packed), [this](const Value& item) { return pack(item); });
    return packed;
}

ValueUnpacker::ValueUnpacker(const List& table)
{
    for (const Value& entry : table) {
        List items;
        for (const Value& item : entry.items())
            items.push_back(unpack(item));
        m_values.push_back(entry.isList() ? Value(std::move(items)) : entry.isMap() ? unpackMembers(entry) : entry);
    }
}

Value ValueUnpacker::unpack(const Value& packed) const
{
    if (!packed.isList() && !packed.isMap())
        return packed;
    if (packed["bytes"].isText())
        return QByteArray::fromBase64(QByteArray::fromStdString(packed["bytes"].text())).toStdString();
    if (packed["number"].isText())
        return Decimal::parse(packed["number"].text()).value_or(Decimal());
    if (const auto date = Date::parse(packed["date"].text()))
        return *date;
    const auto index = std::size_t(packed.items().empty() ? -1 : packed.items().front().integer().value_or(-1));
    if (index >= m_values.size())
        throw damagedStore();
    return m_values[index];
}

Map ValueUnpacker::unpackMembers(const Value& packed) const
{
    Map members;
    members.reserve(packed.members().size());
    for (const auto& [name, member] : packed.members())
        members.append(name, unpack(member));
    return members;
}

std::string packedText(const Value& value)
{
    ValuePacker packer;
    const Value packed = packer.pack(value);
    List table = packer.takeTable();
    table.push_back(packed);
    return toJson(std::move(table));
}

Value unpackText(std::string_view text)
{
    List table = parseJson(text).items();
    if (table.empty())
        throw damagedStore();
    const Value packed = table.back();
    table.pop_back();
    return ValueUnpacker(table).unpack(packed);
}

Error damagedStore()
{
    return Error(Message::tr("The run store is damaged."));
}

} // namespace sluice
