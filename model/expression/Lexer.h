#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sluice {

/// One word or sign of an expression.
struct Lexeme {
    enum class Type { Number, Date, Text, Name, Keyword, Variable, Sign, Comment, Unclosed, Stray, End };

    Type type = Type::End;
    std::size_t begin = 0; ///< In bytes.
    std::size_t end = 0;
    std::string text; ///< Without quotes, escapes or `$`.
};

/// Never fails, so that editors can colour unfinished text. The last lexeme is `End`.
std::vector<Lexeme> lex(std::string_view source);
/// The first lexeme at or after a byte offset.
Lexeme lexAt(std::string_view source, std::size_t offset);

/// How an expression spells this field name: as it is, or in backticks.
std::string nameLiteral(std::string_view name);
/// How an expression spells this text.
std::string textLiteral(std::string_view text);

} // namespace sluice
