#pragma once

#include "model/value/Date.h"
#include "model/value/Decimal.h"

#include <concepts>
#include <memory>
#include <unordered_map>
#include <variant>
#include <vector>

namespace sluice {

class Map;
class Value;
using List = std::vector<Value>;

/// What a field, a variable or a key of the project file holds. Immutable, and cheap to copy.
/// Asking for another type than it has gives that type's empty value, so `node["each"]["as"].text()` is always safe.
class Value {
public:
    enum class Type { Null, Boolean, Number, Date, Text, List, Map };

    Value() = default;
    Value(std::same_as<bool> auto flag) : m_data(flag) {}
    template <std::integral Integer>
        requires(!std::same_as<Integer, bool>)
    Value(Integer number) : m_data(Decimal(std::int64_t(number)))
    {
    }
    Value(Decimal number) : m_data(number) {}
    Value(Date date) : m_data(date) {}
    Value(std::string text);
    Value(std::string_view text) : Value(std::string(text)) {}
    Value(const char* text) : Value(std::string(text)) {}
    Value(List items);
    Value(Map members);
    /// Null for infinity and NaN.
    static Value fromDouble(double number);

    Type type() const { return Type(m_data.index()); }
    bool isNull() const { return type() == Type::Null; }
    bool isBoolean() const { return type() == Type::Boolean; }
    bool isNumber() const { return type() == Type::Number; }
    bool isDate() const { return type() == Type::Date; }
    bool isText() const { return type() == Type::Text; }
    bool isList() const { return type() == Type::List; }
    bool isMap() const { return type() == Type::Map; }

    bool isTrue() const { return isBoolean() && std::get<bool>(m_data); }
    Decimal number() const { return isNumber() ? std::get<Decimal>(m_data) : Decimal(); }
    /// Nothing unless it is a whole number.
    std::optional<std::int64_t> integer() const { return isNumber() ? number().toInteger() : std::nullopt; }
    Date date() const { return isDate() ? std::get<Date>(m_data) : Date(); }
    const std::string& text() const;
    const List& items() const;
    const Map& members() const;
    /// A member of a map; null if there is none.
    const Value& operator[](std::string_view name) const;

    /// A copy of this map with one member set, or without it.
    [[nodiscard]] Value with(std::string_view name, Value value) const;
    [[nodiscard]] Value without(std::string_view name) const;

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
    template <typename Content>
    struct Container;
    using TextPointer = std::shared_ptr<const std::string>;
    using ListPointer = std::shared_ptr<const Container<List>>;
    using MapPointer = std::shared_ptr<const Container<Map>>;

    std::variant<std::monostate, bool, Decimal, Date, TextPointer, ListPointer, MapPointer> m_data;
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
    using Index = std::unordered_map<std::string, std::size_t>;

    std::size_t positionOf(std::string_view name) const;
    void reindex();

    std::vector<Entry> m_entries;
    std::shared_ptr<Index> m_index; ///< Only for large maps. Copies share it until one of them grows.
};

} // namespace sluice
