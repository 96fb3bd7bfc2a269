#include "model/bpmn/expressions/Translate.h"
#include "model/expression/Lexer.h"
#include "model/value/Json.h"

#include <re2/re2.h>

#include <map>

namespace sluice {

std::optional<std::string> translateBack(std::string_view expression, std::string_view sample)
{
    const bool isFeel = sample.starts_with('=');
    if (!isFeel && !sample.starts_with("${"))
        return std::nullopt;
    static const std::map<std::string_view, std::string_view> feelSigns{{"==", "="}, {"&&", "and"}, {"||", "or"}};
    static const RE2 beyondJuel(R"(\w\s*\(|\[)");
    static const RE2 beyondFeel(R"(\w\s*\(|![^=]|%|\b(not|eq|ne|[lg][te])\b)");
    if (RE2::PartialMatch(expression, isFeel ? beyondFeel : beyondJuel))
        return std::nullopt;
    std::string text;
    std::size_t copied = 0;
    for (const Lexeme& word : isFeel ? lex(expression) : std::vector<Lexeme>()) {
        const auto sign = feelSigns.find(word.text);
        if (word.type != Lexeme::Type::Text && (word.type != Lexeme::Type::Sign || sign == feelSigns.end()))
            continue;
        text += expression.substr(copied, word.begin - copied);
        text += word.type == Lexeme::Type::Text ? toJson(word.text) : std::string(sign->second);
        copied = word.end;
    }
    text += expression.substr(copied);
    text = isFeel ? "= " + text : "${" + text + "}";
    const auto meant = translateExpression("${" + std::string(expression) + "}");
    return meant && translateExpression(text) == meant ? std::optional(text) : std::nullopt;
}

} // namespace sluice
