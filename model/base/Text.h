#pragma once

#include <QString>

#include <string>
#include <string_view>
#include <vector>

// The model and the engine keep text as UTF-8 in std::string.

namespace sluice {

inline QString qs(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

inline bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

std::string_view trimmed(std::string_view text);

/// Folds ASCII letters only, which is what keywords and GUIDs are made of.
bool equalsIgnoringCase(std::string_view a, std::string_view b);

bool isUtf8(std::string_view text);

/// Whether this byte starts a character, and does not continue one.
inline bool startsCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

std::size_t characterCount(std::string_view text);

/// Up to `count` characters, beginning at the character `first` (from 0).
std::string_view characters(std::string_view text, std::size_t first, std::size_t count);

/// The text, cut to a length that fits in a message.
std::string abbreviated(std::string_view text);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

} // namespace sluice
