#pragma once

#include "model/usage/Glossary.h"

namespace sluice {

struct Completion {
    std::string text; ///< As it goes into the source.
    Message detail;
};

/// What could stand in place of the bytes from `begin` to the caret.
struct Completions {
    std::size_t begin = 0;
    std::vector<Completion> choices;
};

/// There are none in a text or a comment, or outside a template's braces.
Completions completionsAt(std::string_view source, bool isTemplate, std::size_t caret, const Glossary& words);

} // namespace sluice
