#include "engine/mapping/spark/SparkTranslator.h"

#include <re2/re2.h>

namespace sluice::spark {
namespace {

std::optional<std::string> javaEscape(char c)
{
    if (c == 's' || c == 'S')
        return c == 's' ? R"([\t\n\f\r ])" : R"([^\t\n\f\r ])";
    const bool isPunctuation = std::ispunct(static_cast<unsigned char>(c)) != 0 || c == ' ';
    const bool isShared = isPunctuation || std::string_view("dDwWtnrf").find(c) != std::string_view::npos;
    return isShared ? std::optional(std::string{'\\', c}) : std::nullopt;
}

/// For a character outside any class; `rest` follows it.
std::optional<std::string> javaSign(char c, std::string_view rest)
{
    static const RE2 repetition(R"(^(?:0|[1-9]\d*)(?:,(?:0|[1-9]\d*)?)?\})");
    switch (c) {
    case '.':
        return R"([^\n])";
    case '^':
        return R"((?:\A))";
    case '$':
        return R"((?:\z))";
    case '{':
        return RE2::PartialMatch(rest, repetition) ? "{" : "\\{";
    case '(':
        return rest.starts_with('?') && !rest.starts_with("?:") ? std::nullopt : std::optional<std::string>("(");
    default:
        return std::string{c};
    }
}

} // namespace

std::optional<std::string> javaPattern(std::string_view pattern)
{
    std::string java = R"(\A(?:)";
    std::optional<std::size_t> classStart;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const char c = pattern[at];
        const std::string_view rest = pattern.substr(at + 1);
        std::optional<std::string> part = std::string{c};
        if (c == '\\') {
            part = javaEscape(pattern.at(++at));
        } else if (!classStart && c == '[') {
            classStart = at + (rest.starts_with('^') ? 2 : 1);
        } else if (!classStart) {
            part = javaSign(c, rest);
        } else if (c == ']' && at != *classStart) {
            classStart.reset();
        } else if (c == '[' && rest.starts_with(':')) {
            return std::nullopt;
        } else if (c == '[' || c == ']' || c == '&') {
            part = std::string{'\\', c};
        }
        if (!part)
            return std::nullopt;
        java += *part;
    }
    return java + R"()\z)";
}

} // namespace sluice::spark
