#pragma once

#include "model/expression/Lexer.h"
#include "model/expression/Syntax.h"
#include "model/schema/Key.h"

#include <functional>

// Where names stand: among the keys of a node, and within an expression. All of it works on unfinished text.

namespace sluice {

/// The lexemes of an expression or, for a template, of those between its braces, the braces included. No `End`.
std::vector<Lexeme> lexSource(std::string_view source, bool isTemplate);

/// Nothing if it does not parse.
std::optional<Syntax> readableSyntax(std::string_view source, bool isTemplate);

/// A name in an expression.
struct Mention {
    enum class Role { Name, Member, Variable, Function };

    Role role = Role::Name;
    std::string name;
    /// For a member, the name before the dot, if that is not a member itself: `in` of `in.amount`.
    std::string owner;
    bool hasMember = false;
    std::size_t begin = 0;
    std::size_t end = 0;
};

std::vector<Mention> mentionsIn(std::string_view source, bool isTemplate);

/// The call whose brackets hold a byte offset.
struct OpenCall {
    std::string function;
    std::size_t argument = 0;
};
std::optional<OpenCall> callAround(std::string_view source, bool isTemplate, std::size_t offset);

/// One text among described keys. `outer` is the top-level key that holds it.
struct KeyText {
    const Key& outer;
    const Key& key;
    /// It is one of the free names of a map, and not a value.
    bool isName;
    const std::string& text;

    bool isSource() const { return !isName && (key.type == Key::Type::Expression || key.type == Key::Type::Template); }
    bool isTemplate() const { return key.type == Key::Type::Template; }
    bool names(Key::Meaning meaning) const
    {
        return key.meaning == meaning && isName == (key.count == Key::Count::Named);
    }
};

void forEachText(const Keys& keys, const Map& values, const std::function<void(const KeyText&)>& visit);
/// The values, with each text replaced by what `rewrite` gives for it.
Map rewriteTexts(const Keys& keys, const Map& values, const std::function<std::string(const KeyText&)>& rewrite);

} // namespace sluice
