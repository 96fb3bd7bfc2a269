#pragma once

#include "model/base/Message.h"
#include "model/value/Value.h"

namespace sluice {

/// Describes one key of the project file. Saving, checking and the property panel all work from these.
struct Key {
    enum class Type { Text, LongText, Boolean, Integer, Number, Choice, Expression, Template, Object, Data };
    /// One value of the type, a list of them, or a map from free names to them.
    enum class Count { One, List, Named };
    /// What a text names or spells, so that an editor can offer choices.
    enum class Meaning {
        None,
        Field,
        Variable,
        Node,
        Workflow,
        Module,
        Profile,
        Team,
        Connection,
        Group,
        File,
        Pair,
        Duration,
        Cycle,
        Date
    };

    struct Choice {
        std::string_view value;
        Message label;
    };

    /// Holds when the sibling `key` has one of `values`.
    struct Condition {
        std::string_view key;
        List values;
    };

    std::string_view name;
    Type type = Type::Text;
    Message label;
    Message help;
    Count count = Count::One;
    Meaning meaning = Meaning::None;
    /// What the key means when it is absent. Saving leaves this value out.
    Value fallback;
    std::vector<Choice> choices;
    /// The keys of an Object.
    std::vector<Key> members;
    /// Members of which an Object must have exactly one.
    std::vector<std::string_view> oneOf;
    /// The key has no effect unless this holds.
    std::optional<Condition> condition;
    std::optional<std::int64_t> least;
    bool isRequired = false;
    /// Set by drawing, or by the program, and not in a panel.
    bool isStructural = false;
    /// A list of values is taken in place of one.
    bool takesList = false;

    Key(std::string_view name, Type type, Message label = {}, Message help = {});

    Key&& list() &&;
    Key&& named() &&;
    Key&& means(Meaning what) &&;
    Key&& defaultsTo(Value value) &&;
    /// The first choice is the default.
    Key&& choosing(std::vector<Choice> options) &&;
    Key&& holding(std::vector<Key> keys, std::vector<std::string_view> exactlyOneOf = {}) &&;
    Key&& when(std::string_view key, List values) &&;
    Key&& atLeast(std::int64_t number) &&;
    Key&& required() &&;
    Key&& structural() &&;
    Key&& orList() &&;
};

using Keys = std::vector<Key>;

const Key* findKey(const Keys& keys, std::string_view name);
/// The value that `name` has in `values`, or else its default.
const Value& valueOrDefault(const Keys& keys, const Map& values, std::string_view name);
/// Whether the key's condition holds among its siblings.
bool applies(const Key& key, const Keys& keys, const Map& values);
/// Whether the value says no more than the key's absence.
bool isDefault(const Key& key, const Value& value);
/// Known keys in their order and without defaults, at every depth, then unknown keys as they were.
Map canonical(const Keys& keys, const Map& values);

/// The source of an expression or template. A bare number or boolean stands for itself; a list is joined by commas.
std::string sourceOf(const Value& value);

} // namespace sluice
