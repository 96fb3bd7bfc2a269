#pragma once

#include "engine/data/Store.h"
#include "engine/expression/Expression.h"

namespace sluice {

/// Those of the values whose names have a slot.
Store storeOf(const Map& values, const Names& names);

/// Data on which to try an expression, outside any run.
struct Sandbox {
    Map record;
    Map variables;
    NameScope scope;
    /// The values of the scope's locals, and the rows of its lookups.
    List locals;
    List lookups;
    Date now;

    /// Assignments change nothing here. Throws SyntaxError, Error or Failure.
    Value evaluate(std::string_view source) const { return evaluate(parseExpression(source)); }
    Value evaluate(const Syntax& syntax) const;
};

} // namespace sluice
