#pragma once

#include "model/value/Value.h"

namespace sluice {

/// SQL whose values stand apart from its text, as $1, $2 and so on. SQLite and PostgreSQL both read that.
struct Statement {
    std::string text;
    List parameters;
};

/// A name as SQL spells it, whatever characters it has.
std::string quotedName(std::string_view name);
/// Each quoted, with commas between them.
std::string quotedNames(const std::vector<std::string>& names);

} // namespace sluice
