#include "model/value/Value.h"

#include <algorithm>

namespace sluice {
namespace {

constexpr std::size_t indexedFrom = 64;

template <typename T>
const T& emptyOf()
{
    static const T value;
    return value;
}

void include(Value::Extent& whole, const Value& part)
{
    const Value::Extent extent = part.extent();
    whole.depth = std::max(whole.depth, extent.depth + 1);
    whole.items += extent.items;
    whole.textBytes += extent.textBytes;
}

} // namespace

template <typename Content>
struct Value::Container {
    Content content;
    Extent extent;
};

Value::Value(std::string text) : m_data(std::make_shared<const std::string>(std::move(text))) {}

Value::Value(List items)
{
    Extent extent{1, 1};
    for (const Value& item : items)
        include(extent, item);
    m_data = std::make_shared<const Container<List>>(Container<List>{std::move(items), extent});
}

Value::Value(Map members)
{
    Extent extent{1, 1};
    for (const auto& [name, member] : members)
        include(extent, member);
    m_data = std::make_shared<const Container<Map>>(Container<Map>{std::move(members), extent});
}

Value Value::fromDouble(double number)
{
    const auto decimal = Decimal::fromDouble(number);
    return decimal ? Value(*decimal) : Value();
}

const std::string& Value::text() const
{
    return isText() ? *std::get<TextPointer>(m_data) : emptyOf<std::string>();
}

const List& Value::items() const
{
    return isList() ? std::get<ListPointer>(m_data)->content : emptyOf<List>();
}

const Map& Value::members() const
{
    return isMap() ? std::get<MapPointer>(m_data)->content : emptyOf<Map>();
}

const Value& Value::operator[](std::string_view name) const
{
    return members()[name];
}

Value Value::with(std::string_view name, Value value) const
{
    Map copy = members();
    copy.set(name, std::move(value));
    return copy;
}

Value Value::without(std::string_view name) const
{
    Map copy = members();
    copy.remove(name);
    return copy;
}

Value::Extent Value::extent() const
{
    if (isList())
        return std::get<ListPointer>(m_data)->extent;
    return isMap() ? std::get<MapPointer>(m_data)->extent : Extent{.textBytes = text().size()};
}

bool Value::operator==(const Value& other) const
{
    if (m_data == other.m_data)
        return true;
    if (type() != other.type())
        return false;
    if (isText())
        return text() == other.text();
    if (isList())
        return items() == other.items();
    return isMap() && members() == other.members();
}

Map::Map(std::initializer_list<Entry> entries)
{
    for (const auto& [name, value] : entries)
        set(name, value);
}

std::size_t Map::positionOf(std::string_view name) const
{
    if (!m_index)
        return std::ranges::find(m_entries, name, &Entry::first) - m_entries.begin();
    const auto found = m_index->find(std::string(name));
    return found == m_index->end() ? size() : found->second;
}

const Value* Map::find(std::string_view name) const
{
    const std::size_t position = positionOf(name);
    return position < size() ? &m_entries[position].second : nullptr;
}

const Value& Map::operator[](std::string_view name) const
{
    const Value* value = find(name);
    return value != nullptr ? *value : emptyOf<Value>();
}

void Map::set(std::string_view name, Value value)
{
    const std::size_t position = positionOf(name);
    if (position < size())
        m_entries[position].second = std::move(value);
    else
        append(std::string(name), std::move(value));
}

void Map::append(std::string name, Value value)
{
    m_entries.emplace_back(std::move(name), std::move(value));
    if (m_index.use_count() == 1)
        m_index->emplace(m_entries.back().first, size() - 1);
    else if (size() >= indexedFrom)
        reindex();
}

void Map::remove(std::string_view name)
{
    if (std::erase_if(m_entries, [name](const Entry& entry) { return entry.first == name; }) > 0)
        reindex();
}

void Map::reindex()
{
    m_index = size() >= indexedFrom ? std::make_shared<Index>() : nullptr;
    for (std::size_t i = 0; m_index && i < size(); ++i)
        m_index->emplace(m_entries[i].first, i);
}

bool Map::operator==(const Map& other) const
{
    return size() == other.size() && std::ranges::all_of(m_entries, [&](const Entry& entry) {
               const Value* theirs = other.find(entry.first);
               return theirs != nullptr && *theirs == entry.second;
           });
}

} // namespace sluice
