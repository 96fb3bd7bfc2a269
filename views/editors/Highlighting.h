#pragma once

#include "views/widgets/TextArea.h"

namespace sluice {

std::vector<TextArea::Span> expressionSpans(std::string_view source, bool isTemplate);
std::vector<TextArea::Span> jsonSpans(std::string_view text);

} // namespace sluice
