#pragma once

#include <cstddef>

/// Input past these bounds is refused. docs/file-format.md lists them.
namespace sluice::limits {

constexpr std::size_t fileBytes = 256U << 20U;
/// Lists and maps inside one another, in a file or in a computed value; brackets in an expression.
constexpr std::size_t nesting = 200;
constexpr std::size_t expressionBytes = 100'000;
/// Operators that apply to one another's results, as in `a + b + c`.
constexpr std::size_t expressionHeight = 2'000;
constexpr std::size_t patternBytes = 20'000;
constexpr std::size_t xmlNesting = 2'000;
/// On one element.
constexpr std::size_t xmlAttributes = 5'000;
/// The tags of a document; and likewise its attributes, and its lines.
constexpr std::size_t xmlParts = 5'000'000;
/// The cells of a CSV row, and the keys of a JSON record.
constexpr std::size_t recordFields = 100'000;
/// A computed text, or one CSV cell.
constexpr std::size_t textBytes = 64U << 20U;
/// A computed list or map, a JSON record or a project file, counting all that it holds at any depth.
constexpr std::size_t valueItems = 10'000'000;
/// What the expressions of one node may make and search, in all.
constexpr std::size_t evaluationBytes = 400U << 20U;
/// The nodes from which a token could hold up an inclusive join, added up over the joins of one workflow.
constexpr std::size_t inclusiveApproaches = 3'000'000;

} // namespace sluice::limits
