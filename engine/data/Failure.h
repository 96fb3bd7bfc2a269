#pragma once

#include "model/base/Message.h"
#include "model/value/Value.h"

#include <exception>

namespace sluice {

/// Why a node failed. Behaviours and expressions throw it.
struct Failure : std::exception {
    /// Passing one of the project's limits is an incident that no boundary catches. Some halt the whole process.
    enum class Reach { Catchable, Limit, Halt };

    Failure(std::string code, Message message, Reach reach = Reach::Catchable)
        : code(std::move(code)), message(std::move(message)), reach(reach)
    {
    }

    const char* what() const noexcept override { return code.c_str(); }

    std::string code;
    Message message;
    Reach reach;
    Value outputs; ///< Of the job that failed.
};

} // namespace sluice
