#include "model/base/Text.h"

#include <QByteArrayView>

#include <algorithm>

namespace sluice {

std::string_view trimmed(std::string_view text)
{
    const auto isSpace = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b)
{
    const auto fold = [](char c) { return c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c; };
    return std::ranges::equal(a, b, {}, fold, fold);
}

bool isUtf8(std::string_view text)
{
    return QByteArrayView(text).isValidUtf8();
}

std::size_t characterCount(std::string_view text)
{
    return std::ranges::count_if(text, startsCharacter);
}

std::string_view characters(std::string_view text, std::size_t first, std::size_t count)
{
    const auto skip = [text](std::size_t at, std::size_t left) {
        for (; at < text.size() && left > 0; --left) {
            ++at;
            while (at < text.size() && !startsCharacter(text[at]))
                ++at;
        }
        return at;
    };
    const std::size_t begin = skip(0, first);
    return text.substr(begin, skip(begin, count) - begin);
}

std::string abbreviated(std::string_view text)
{
    const std::string_view head = characters(text, 0, 60);
    return std::string(head) + (head.size() < text.size() ? "…" : "");
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator)
{
    std::string result;
    for (const std::string& part : parts) {
        if (&part != parts.data())
            result += separator;
        result += part;
    }
    return result;
}

} // namespace sluice
