#include "engine/check/Finding.h"

#include <array>

namespace sluice {

std::string_view Finding::severityName() const
{
    constexpr std::array<std::string_view, 3> names{"invalid", "error", "warning"};
    return names[std::size_t(severity)];
}

} // namespace sluice
