#pragma once

#include "model/base/Message.h"

#include <cstdint>
#include <optional>

namespace sluice {

/// Something that is wrong with a project.
struct Finding {
    enum class Severity { Invalid, Error, Warning };

    std::string_view code; ///< Such as "dangling-flow".
    Severity severity = Severity::Invalid;
    Message message;
    std::string workflow; ///< Empty if it concerns the whole project.
    std::optional<std::int64_t> version;
    std::vector<std::string> nodes; ///< The cause comes first.
    std::string flow;

    /// "invalid", "error" or "warning".
    std::string_view severityName() const;
};

} // namespace sluice
