#pragma once

#include <optional>
#include <string>
#include <string_view>

// Other tools' expressions in Sluice's syntax: JUEL (`${a == 1}`), FEEL (`= a = 1`), and plain comparisons.

namespace sluice {

/// The `language` of an expression that is already Sluice's.
constexpr std::string_view sluiceLanguage = "urn:sluice:expression";

/// Nothing unless its meaning is certain. Words that could be prose, such as "Approved", are not taken for a field.
std::optional<std::string> translateExpression(std::string_view text, std::string_view language = {});

/// A plain expression of Sluice's, in the language that `sample` is written in. Nothing unless it reads back the same.
std::optional<std::string> translateBack(std::string_view expression, std::string_view sample);

/// Text with `${…}` in it, or one FEEL expression after `=`, as a template.
std::optional<std::string> translateTemplate(std::string_view text);

} // namespace sluice
