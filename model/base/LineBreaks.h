#pragma once

#include <algorithm>
#include <string_view>

namespace sluice {

/// A line ends in a feed, a return, or both.
inline std::size_t lineBreaksIn(std::string_view text)
{
    auto count = std::size_t(std::ranges::count(text, '\n'));
    for (std::size_t at = text.find('\r'); at != std::string_view::npos; at = text.find('\r', at + 1))
        count += text.substr(at).starts_with("\r\n") ? 0 : 1;
    return count;
}

} // namespace sluice
