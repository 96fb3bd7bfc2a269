#pragma once

#include "model/value/Date.h"
#include "model/value/Decimal.h"

#include <concepts>
#include <memory>
#include <utility>
#include <vector>

namespace sluice {

class Map;
class PositionIndex;
class Value;
using List = std::vector<Value>;

/// What a field, a variable or a key of the project file holds. Copies are cheap, and never see one another change.
/// Asking for another type than it has gives that type's empty value, so `node["each"]["as"].text()` is always safe.
class Value {
public:
    enum class Type : std::uint8_t { Null, Boolean, Number, Date, Text, List, Map };

    Value() : m_plain() {}
    Value(std::same_as<bool> auto flag) : m_plain{flag ? 1U : 0U, 0}, m_type(Type::Boolean) {}
    template <std::integral Integer>
        requires(!std::same_as<Integer, bool>)
    Value(Integer number) : Value(Decimal(std::int64_t(number)))
    {
    }
    Value(Decimal number) : m_plain{number.bits()[0], number.bits()[1]}, m_type(Type::Number) {}
    Value(Date date);
    Value(std::string text);
    Value(std::string_view text);
    Value(const char* text) : Value(std::string_view(text)) {}
    Value(List items);
    Value(Map members);
    /// Null for infinity and NaN.
    static Value fromDouble(double number);

    Value(const Value& other) noexcept : m_type(other.m_type)
    {
        if (isShared())
            new (&m_shared) Shared(other.m_shared);
        else
            copyPlain(other);
    }
    Value(Value&& other) noexcept { takeFrom(other); }
    /// `other` may be a part of this value, so it is taken before this one is let go.
    Value& operator=(Value other) noexcept
    {
        release();
        takeFrom(other);
        return *this;
    }
    ~Value() { release(); }

    Type type() const { return m_type; }
    bool isNull() const { return type() == Type::Null; }
    bool isBoolean() const { return type() == Type::Boolean; }
    bool isNumber() const { return type() == Type::Number; }
    bool isDate() const { return type() == Type::Date; }
    bool isText() const { return type() == Type::Text; }
    bool isList() const { return type() == Type::List; }
    bool isMap() const { return type() == Type::Map; }

    bool isTrue() const { return isBoolean() && m_plain.low != 0; }
    Decimal number() const { return isNumber() ? Decimal(Decimal::Bits{m_plain.low, m_plain.high}) : Decimal(); }
    /// Nothing unless it is a whole number.
    std::optional<std::int64_t> integer() const { return isNumber() ? number().toInteger() : std::nullopt; }
    Date date() const;
    const std::string& text() const;
    const List& items() const;
    const Map& members() const;
    /// A member of a map; null if there is none.
    const Value& operator[](std::string_view name) const;

    /// A copy of this map with one member set, or without it.
    [[nodiscard]] Value with(std::string_view name, Value value) const;
    [[nodiscard]] Value without(std::string_view name) const;
    /// Makes this list one item longer. That copies the items only if another value shares them.
    void append(Value item);
    /// Makes it this text, in the memory of the one that it was if no other value shares that.
    void setText(std::string_view text);
    /// Has `assign(place, member)` give each member of this map another value. That copies the names only if another
    /// value shares them, so a reader can fill one map again and again.
    template <typename Assign>
    void refill(const Assign& assign);

    /// How deeply lists and maps are nested in it, and how many values and how much text it holds in all.
    struct Extent {
        std::size_t depth = 0;
        std::size_t items = 1;
        std::size_t textBytes = 0;
    };
    Extent extent() const;

    /// Same type and same content. The `==` of expressions, which converts, is `equals` in Comparison.h.
    bool operator==(const Value& other) const;

private:
    // Values are copied more often than anything else in a run, and std::variant takes several times as long over it.
    template <typename Content>
    struct Container {
        Content content;
        Extent extent;
    };
    struct Plain {
        std::uint64_t low;
        std::uint64_t high;
    };
    /// A std::string, a Container<List> or a Container<Map>.
    using Shared = std::shared_ptr<void>;

    bool isShared() const { return m_type >= Type::Text; }
    template <typename T>
    const T& shared() const
    {
        return *static_cast<const T*>(m_shared.get());
    }
    template <typename T>
    static const T& emptyOf()
    {
        static const T value;
        return value;
    }
    void copyPlain(const Value& other) { m_plain = {other.m_plain.low, other.m_plain.high}; }
    /// This value must hold nothing shared. Where the other did, it is left null.
    void takeFrom(Value& other)
    {
        m_type = other.m_type;
        if (!isShared())
            return copyPlain(other);
        new (&m_shared) Shared(std::move(other.m_shared));
        other.m_plain = {};
        other.m_type = Type::Null;
    }
    void release()
    {
        if (isShared())
            releaseShared();
    }
    void releaseShared() noexcept;
    /// The copy waits for what another thread did before it let go, which counting alone would not.
    bool isSoleOwner() const { return m_shared.use_count() == 1 && Shared(m_shared).use_count() == 2; }
    static void include(Extent& whole, const Value& part);
    static Extent extentOf(const Map& members);

    union {
        Plain m_plain;
        Shared m_shared;
    };
    Type m_type = Type::Null;
};

/// Named values, in the order in which they were first set.
class Map {
public:
    using Entry = std::pair<std::string, Value>;

    Map() = default;
    Map(std::initializer_list<Entry> entries);

    const Value* find(std::string_view name) const;
    bool contains(std::string_view name) const { return find(name) != nullptr; }
    /// Null if there is no such member.
    const Value& operator[](std::string_view name) const;
    void set(std::string_view name, Value value);
    /// Like `set`, for a name that is known to be new.
    void append(std::string name, Value value);
    void remove(std::string_view name);
    void reserve(std::size_t count) { m_entries.reserve(count); }

    std::size_t size() const { return m_entries.size(); }
    bool empty() const { return m_entries.empty(); }
    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }

    /// Order does not count.
    bool operator==(const Map& other) const;

private:
    friend class Value;

    std::size_t positionOf(std::string_view name) const;
    void indexLast();

    std::vector<Entry> m_entries;
    std::shared_ptr<PositionIndex> m_index; ///< Only for large maps. Copies share it until one of them grows.
};

inline const std::string& Value::text() const
{
    return isText() ? shared<std::string>() : emptyOf<std::string>();
}

inline const List& Value::items() const
{
    return isList() ? shared<Container<List>>().content : emptyOf<List>();
}

inline const Map& Value::members() const
{
    return isMap() ? shared<Container<Map>>().content : emptyOf<Map>();
}

inline Value::Extent Value::extent() const
{
    if (isList())
        return shared<Container<List>>().extent;
    return isMap() ? shared<Container<Map>>().extent : Extent{.textBytes = isText() ? text().size() : 0};
}

template <typename Assign>
void Value::refill(const Assign& assign)
{
    if (!isMap() || !isSoleOwner())
        *this = Map(members());
    auto& map = *static_cast<Container<Map>*>(m_shared.get());
    for (std::size_t place = 0; Map::Entry & entry : map.content.m_entries)
        assign(place++, entry.second);
    map.extent = extentOf(map.content);
}

} // namespace sluice
