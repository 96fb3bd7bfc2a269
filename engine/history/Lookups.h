#pragma once

#include "engine/history/Inspection.h"
#include "engine/history/ViewExpression.h"

namespace sluice {

/// The lookups that a watch can name: those of the workflow that the focus is in, unless a field hides them.
std::vector<LookupPlace> lookupsInView(const Engine& engine, Focus focus);

/// The value of a ViewExpression on the data in view. Throws Error.
Value valueInView(const Engine& engine, Focus focus, std::string_view source);

} // namespace sluice
