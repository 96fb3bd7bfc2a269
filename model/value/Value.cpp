#include "model/value/Value.h"

#include "model/base/PositionIndex.h"

#include <algorithm>

namespace sluice {
namespace {

constexpr std::size_t indexedFrom = 64;

std::size_t hashOfName(std::string_view name)
{
    return std::hash<std::string_view>()(name);
}

} // namespace

inline void Value::include(Extent& whole, const Value& part)
{
    const Extent extent = part.extent();
    whole.depth = std::max(whole.depth, extent.depth + 1);
    whole.items += extent.items;
    whole.textBytes += extent.textBytes;
}

Value::Extent Value::extentOf(const Map& members)
{
    Extent extent{1, 1};
    for (const auto& [name, member] : members) {
        include(extent, member);
        extent.textBytes += name.size();
    }
    return extent;
}

Value::Value(Date date)
    : m_plain{std::uint64_t(date.sinceEpoch), std::uint32_t(date.offsetSeconds) * 2ULL + (date.hasTime ? 1 : 0)},
      m_type(Type::Date)
{
}

Value::Value(std::string text) : m_shared(std::make_shared<std::string>(std::move(text))), m_type(Type::Text) {}

Value::Value(std::string_view text) : m_shared(std::make_shared<std::string>(text)), m_type(Type::Text) {}

Value::Value(List items) : Value()
{
    Extent extent{1, 1};
    for (const Value& item : items)
        include(extent, item);
    new (&m_shared) Shared(std::make_shared<Container<List>>(Container<List>{std::move(items), extent}));
    m_type = Type::List;
}

Value::Value(Map members) : Value()
{
    const Extent extent = extentOf(members);
    new (&m_shared) Shared(std::make_shared<Container<Map>>(Container<Map>{std::move(members), extent}));
    m_type = Type::Map;
}

void Value::releaseShared() noexcept
{
    m_shared.~Shared();
}

Value Value::fromDouble(double number)
{
    const auto decimal = Decimal::fromDouble(number);
    return decimal ? Value(*decimal) : Value();
}

Date Value::date() const
{
    return isDate() ? Date{Milliseconds(m_plain.low), std::int32_t(m_plain.high / 2), m_plain.high % 2 == 1} : Date();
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

void Value::append(Value item)
{
    if (!isList() || !isSoleOwner())
        *this = List(items());
    auto& list = *static_cast<Container<List>*>(m_shared.get());
    include(list.extent, list.content.emplace_back(std::move(item)));
}

void Value::setText(std::string_view text)
{
    if (isText() && isSoleOwner())
        static_cast<std::string*>(m_shared.get())->assign(text);
    else
        *this = text;
}

bool Value::operator==(const Value& other) const
{
    if (type() != other.type())
        return false;
    switch (type()) {
    case Type::Number:
        return number() == other.number();
    case Type::Date:
        return date() == other.date();
    case Type::Text:
        return m_shared == other.m_shared || text() == other.text();
    case Type::List:
        return m_shared == other.m_shared || items() == other.items();
    case Type::Map:
        return m_shared == other.m_shared || members() == other.members();
    default:
        return isTrue() == other.isTrue();
    }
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
    return m_index->find(hashOfName(name), [&](std::size_t position) { return m_entries[position].first == name; });
}

const Value* Map::find(std::string_view name) const
{
    const std::size_t position = positionOf(name);
    return position < size() ? &m_entries[position].second : nullptr;
}

const Value& Map::operator[](std::string_view name) const
{
    static const Value null;
    const Value* value = find(name);
    return value != nullptr ? *value : null;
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
    indexLast();
}

void Map::remove(std::string_view name)
{
    const std::size_t position = positionOf(name);
    if (position >= size())
        return;
    m_entries.erase(m_entries.begin() + std::ptrdiff_t(position));
    m_index.reset();
    indexLast();
}

void Map::indexLast()
{
    if (size() < indexedFrom)
        return;
    if (m_index.use_count() != 1)
        m_index = m_index ? std::make_shared<PositionIndex>(*m_index) : std::make_shared<PositionIndex>();
    m_index->addLast(size(), [this](std::size_t position) { return hashOfName(m_entries[position].first); });
}

bool Map::operator==(const Map& other) const
{
    return size() == other.size() && std::ranges::all_of(m_entries, [&](const Entry& entry) {
               const Value* theirs = other.find(entry.first);
               return theirs != nullptr && *theirs == entry.second;
           });
}

} // namespace sluice
