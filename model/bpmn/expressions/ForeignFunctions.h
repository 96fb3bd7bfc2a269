#pragma once

#include <string_view>

namespace sluice {

/// How Sluice says a function of JUEL or FEEL, or empty if it cannot. %1, %2… stand for its arguments, %* for all,
/// and %+ for all but the first. A method's name begins with a dot, and its object is the first argument. Flowable's
/// begin with `var:`.
std::string_view foreignFunction(std::string_view name, std::size_t arguments);

} // namespace sluice
