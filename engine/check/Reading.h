#pragma once

#include "engine/program/Program.h"

#include <functional>
#include <set>

// Which names a node reads and writes. A variable has its `$` here, and a token's key an `@`.

namespace sluice {

/// With those of its flows' conditions.
void forEachExpression(const Program& program, NodeIndex index, const std::function<void(const Expression&)>& visit);
void forEachRow(const CompiledNode& node, const std::function<void(const Row&)>& visit);

std::string nameWrittenBy(const Row& row);
void addNamesRead(const Program& program, const Expression& expression, std::set<std::string>& names);
/// With those that its routing rules test.
void addNamesRead(const Program& program, NodeIndex node, std::set<std::string>& names);
/// By rows, assignments, forms and items.
void addNamesWritten(const Program& program, NodeIndex index, std::set<std::string>& names);

} // namespace sluice
