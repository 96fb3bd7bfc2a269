#include "model/expression/Lexer.h"

#include "model/base/Text.h"
#include "model/value/Date.h"

#include <algorithm>
#include <array>

namespace sluice {
namespace {

constexpr std::array<std::string_view, 13> keywords{"null", "_NULL", "true", "false", "not", "and", "or",
                                                    "lt",   "le",    "gt",   "ge",    "eq",  "ne"};

bool isNameByte(char c)
{
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
           static_cast<unsigned char>(c) >= 0x80;
}

bool isKeyword(std::string_view word)
{
    return std::ranges::find(keywords, word) != keywords.end();
}

std::size_t skipWhile(std::string_view text, std::size_t at, bool (*fits)(char))
{
    while (at < text.size() && fits(text[at]))
        ++at;
    return at;
}

std::size_t numberLength(std::string_view text)
{
    const auto digitAt = [text](std::size_t at) { return at < text.size() && isDigit(text[at]); };
    std::size_t at = skipWhile(text, 0, isDigit);
    if (text.substr(at).starts_with('.') && digitAt(at + 1))
        at = skipWhile(text, at + 1, isDigit);
    if (at + 1 < text.size() && (text[at] == 'e' || text[at] == 'E')) {
        const std::size_t digits = at + (text[at + 1] == '+' || text[at + 1] == '-' ? 2 : 1);
        if (digitAt(digits))
            at = skipWhile(text, digits, isDigit);
    }
    return at;
}

/// An escape that means nothing keeps its backslash, so that '\d+' is the pattern it looks like.
Lexeme quoted(std::string_view text, Lexeme::Type type)
{
    constexpr std::string_view escapes = "ntr\\'\"`";
    constexpr std::string_view meanings = "\n\t\r\\'\"`";
    std::string content;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] == text[0])
            return {type, 0, at + 1, content};
        const bool mayEscape = text[at] == '\\' && at + 1 < text.size();
        const std::size_t escape = mayEscape ? escapes.find(text[at + 1]) : std::string_view::npos;
        content += escape == std::string_view::npos ? text[at] : meanings[escape];
        at += escape == std::string_view::npos ? 0 : 1;
    }
    return {Lexeme::Type::Unclosed, 0, text.size(), std::string(1, text[0])};
}

Lexeme firstLexeme(std::string_view text)
{
    using enum Lexeme::Type;
    const auto take = [text](Lexeme::Type type, std::size_t length) {
        return Lexeme{type, 0, length, std::string(text.substr(0, length))};
    };
    if (text.empty())
        return {};
    if (text.starts_with("//"))
        return take(Comment, std::min(text.find('\n'), text.size()));
    if (text.starts_with("/*")) {
        const std::size_t close = text.find("*/", 2);
        return close == std::string_view::npos ? Lexeme{Unclosed, 0, text.size(), "/*"} : take(Comment, close + 2);
    }
    if (isDigit(text[0]) || (text[0] == '.' && text.size() > 1 && isDigit(text[1]))) {
        const std::size_t dateLength = datePrefixLength(text);
        return dateLength > 0 ? take(Date, dateLength) : take(Number, numberLength(text));
    }
    if (text[0] == '\'' || text[0] == '"' || text[0] == '`')
        return quoted(text, text[0] == '`' ? Name : Text);
    if (text.starts_with("$`")) {
        Lexeme name = quoted(text.substr(1), Variable);
        ++name.end;
        return name;
    }
    if (text[0] == '$' && text.size() > 1 && isNameByte(text[1])) {
        const std::size_t end = skipWhile(text, 1, isNameByte);
        return {Variable, 0, end, std::string(text.substr(1, end - 1))};
    }
    if (isNameByte(text[0])) {
        const std::size_t end = skipWhile(text, 0, isNameByte);
        return take(isKeyword(text.substr(0, end)) ? Keyword : Name, end);
    }
    for (const std::string_view pair : {"<=", ">=", "==", "!=", "&&", "||"}) {
        if (text.starts_with(pair))
            return take(Sign, 2);
    }
    return take(std::string_view("+-*/%<>!=()[]{},;:.").find(text[0]) != std::string_view::npos ? Sign : Stray, 1);
}

std::string inQuotes(std::string_view text, char quote)
{
    std::string result(1, quote);
    for (const char c : text) {
        if (c == quote || c == '\\' || c == '\n')
            result += '\\';
        result += c == '\n' ? 'n' : c;
    }
    return result + quote;
}

} // namespace

Lexeme lexAt(std::string_view source, std::size_t offset)
{
    offset = std::min(source.find_first_not_of(" \t\r\n", offset), source.size());
    Lexeme lexeme = firstLexeme(source.substr(offset));
    lexeme.begin += offset;
    lexeme.end += offset;
    return lexeme;
}

std::vector<Lexeme> lex(std::string_view source)
{
    std::vector<Lexeme> lexemes{lexAt(source, 0)};
    while (lexemes.back().type != Lexeme::Type::End)
        lexemes.push_back(lexAt(source, lexemes.back().end));
    return lexemes;
}

std::string nameLiteral(std::string_view name)
{
    const bool isPlain = !name.empty() && !isDigit(name[0]) && std::ranges::all_of(name, isNameByte);
    return isPlain && !isKeyword(name) ? std::string(name) : inQuotes(name, '`');
}

std::string textLiteral(std::string_view text)
{
    return inQuotes(text, '\'');
}

} // namespace sluice
