#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace sluice {

enum class Language { English, German, French };
inline constexpr std::array allLanguages{Language::English, Language::German, Language::French};

/// As ISO 639 has it: "de".
QString codeOf(Language language);
/// As its speakers have it: "Deutsch".
QString nativeName(Language language);
/// Takes a language's code, or a locale's name such as "de_AT".
std::optional<Language> languageOf(const QString& code);
/// The first of the user's preferred languages that Sluice speaks, or else English.
Language systemLanguage();

/// Makes each `Message` speak it; and, once there is an application object, each `tr` and Qt's own dialogs too.
void useLanguage(Language language);
/// English until `useLanguage` is called.
Language currentLanguage();

/// A sentence of the sources, with its placeholders, in the plural form for `count` unless that is negative.
std::string sentenceIn(Language language, const char* source, const char* meaning = nullptr, std::int64_t count = -1);

} // namespace sluice
