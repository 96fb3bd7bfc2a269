#pragma once

#include <span>
#include <string>
#include <vector>

namespace sluice::fuzz {

/// One of our readers, together with what uses its result.
struct Reader {
    enum class Syntax { Expression, Json, Xml };

    std::string_view name;
    Syntax syntax;
    /// Takes any bytes. A refusal is no fault; it throws only where a promise is broken.
    void (*read)(std::string_view input);
    /// Good inputs, made from the project's examples and cases.
    std::vector<std::string> (*seeds)();
};

std::span<const Reader> readers();

} // namespace sluice::fuzz
