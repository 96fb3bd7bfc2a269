#include "model/usage/Mentions.h"

#include <algorithm>

namespace sluice {
namespace {

using Rewrite = std::function<std::string(const KeyText&)>;

bool isSign(const Lexeme& lexeme, std::string_view signs)
{
    return lexeme.type == Lexeme::Type::Sign && lexeme.text.size() == 1 &&
           signs.find(lexeme.text[0]) != std::string_view::npos;
}

std::vector<Lexeme> codeOf(std::string_view source, bool isTemplate)
{
    std::vector<Lexeme> lexemes = lexSource(source, isTemplate);
    std::erase_if(lexemes, [](const Lexeme& lexeme) { return lexeme.type == Lexeme::Type::Comment; });
    return lexemes;
}

Value rewriteKey(const Key& outer, const Key& key, const Value& value, const Rewrite& rewrite);

Value rewriteOne(const Key& outer, const Key& key, const Value& value, const Rewrite& rewrite)
{
    if (value.isText())
        return rewrite({outer, key, false, value.text()});
    if (key.type != Key::Type::Object || !value.isMap())
        return value;
    Map members = value.members();
    for (const Key& member : key.members) {
        if (const Value* held = members.find(member.name))
            members.set(member.name, rewriteKey(outer, member, *held, rewrite));
    }
    return members;
}

Value rewriteKey(const Key& outer, const Key& key, const Value& value, const Rewrite& rewrite)
{
    if (value.isList()) {
        List items;
        for (const Value& item : value.items())
            items.push_back(rewriteOne(outer, key, item, rewrite));
        return items;
    }
    if (key.count != Key::Count::Named || !value.isMap())
        return rewriteOne(outer, key, value, rewrite);
    Map named;
    for (const auto& [name, item] : value.members())
        named.set(rewrite({outer, key, true, name}), rewriteOne(outer, key, item, rewrite));
    return named;
}

} // namespace

std::vector<Lexeme> lexSource(std::string_view source, bool isTemplate)
{
    if (!isTemplate) {
        std::vector<Lexeme> lexemes = lex(source);
        lexemes.pop_back();
        return lexemes;
    }
    std::vector<Lexeme> lexemes;
    for (auto at = source.find("{{"); at != std::string_view::npos; at = source.find("{{", lexemes.back().end)) {
        lexemes.push_back({Lexeme::Type::Sign, at, at + 2, "{{"});
        int depth = 0;
        for (Lexeme next = lexAt(source, at + 2); next.type != Lexeme::Type::End; next = lexAt(source, next.end)) {
            if (depth == 0 && source.substr(next.begin).starts_with("}}")) {
                lexemes.push_back({Lexeme::Type::Sign, next.begin, next.begin + 2, "}}"});
                break;
            }
            depth = std::max(0, depth + int(isSign(next, "{")) - int(isSign(next, "}")));
            lexemes.push_back(next);
        }
    }
    return lexemes;
}

std::optional<Syntax> readableSyntax(std::string_view source, bool isTemplate)
{
    try {
        return isTemplate ? parseTemplate(source) : parseExpression(source);
    } catch (const SyntaxError&) {
        return std::nullopt;
    }
}

std::vector<Mention> mentionsIn(std::string_view source, bool isTemplate)
{
    const std::vector<Lexeme> code = codeOf(source, isTemplate);
    const auto signAt = [&](std::size_t at, std::string_view sign) {
        return at < code.size() && isSign(code[at], sign);
    };
    std::vector<Mention> mentions;
    for (std::size_t at = 0; at < code.size(); ++at) {
        const Lexeme& lexeme = code[at];
        const bool isMapKey = signAt(at + 1, ":");
        if (lexeme.type != Lexeme::Type::Variable && (lexeme.type != Lexeme::Type::Name || isMapKey))
            continue;
        Mention mention{Mention::Role::Name, lexeme.text, {}, signAt(at + 1, "."), lexeme.begin, lexeme.end};
        if (lexeme.type == Lexeme::Type::Variable) {
            mention.role = Mention::Role::Variable;
        } else if (at >= 2 && signAt(at - 1, ".")) {
            mention.role = Mention::Role::Member;
            if (!mentions.empty() && mentions.back().role == Mention::Role::Name &&
                mentions.back().begin == code[at - 2].begin)
                mention.owner = mentions.back().name;
        } else if (signAt(at + 1, "(")) {
            mention.role = Mention::Role::Function;
        }
        mentions.push_back(std::move(mention));
    }
    return mentions;
}

std::optional<OpenCall> callAround(std::string_view source, bool isTemplate, std::size_t offset)
{
    std::vector<OpenCall> open;
    std::string name;
    for (const Lexeme& lexeme : codeOf(source.substr(0, offset), isTemplate)) {
        if (isSign(lexeme, "([{"))
            open.push_back({isSign(lexeme, "(") ? name : std::string()});
        else if (!open.empty() && isSign(lexeme, ")]}"))
            open.pop_back();
        else if (!open.empty() && isSign(lexeme, ","))
            ++open.back().argument;
        name = lexeme.type == Lexeme::Type::Name ? lexeme.text : std::string();
    }
    std::erase_if(open, [](const OpenCall& call) { return call.function.empty(); });
    return open.empty() ? std::nullopt : std::optional(open.back());
}

void forEachText(const Keys& keys, const Map& values, const std::function<void(const KeyText&)>& visit)
{
    rewriteTexts(keys, values, [&](const KeyText& found) {
        visit(found);
        return found.text;
    });
}

Map rewriteTexts(const Keys& keys, const Map& values, const Rewrite& rewrite)
{
    Map result = values;
    for (const Key& key : keys) {
        if (const Value* value = values.find(key.name))
            result.set(key.name, rewriteKey(key, key, *value, rewrite));
    }
    return result;
}

} // namespace sluice
