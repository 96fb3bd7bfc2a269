#pragma once

#include "engine/program/Program.h"
#include "tests/support/Testing.h"

namespace sluice::testing {

/// JSON with single quotes, and backticks for the quotes within expressions, which is easier to write in C++.
Value json(std::string text);

/// A workflow from an outline such as "s:start > g:exclusive; g > a {'when': 'n > 1'} > e:end".
/// `id:kind{keys}` brings a node in, as does a bare id, for a task. ` {keys}` after a node belongs to the flow into it.
Value outline(std::string_view text, std::string_view id = "main");

/// A project of these workflows, with the keys in `more`.
Project projectOf(const List& workflows, const Value& more = {});
std::shared_ptr<const Program> programOf(const List& workflows, const Value& more = {});
/// A project in tests/cases, such as "split/nested".
std::shared_ptr<const Program> caseProgram(const QString& name);

} // namespace sluice::testing
