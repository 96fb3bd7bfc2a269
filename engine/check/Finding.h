#pragma once

#include "model/fixes/Fix.h"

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
    /// A deadlock's: a run that ends stuck.
    Value scenario;
    /// The moves of that run, inputs included, that come before the one which dooms it.
    std::uint64_t movesBeforeDoom = 0;
    std::vector<Fix> fixes;

    /// "invalid", "error" or "warning".
    std::string_view severityName() const;
};

} // namespace sluice
