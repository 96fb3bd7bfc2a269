#include "model/bpmn/expressions/Translate.h"

#include "model/base/Text.h"
#include "model/bpmn/expressions/Translator.h"
#include "model/expression/Syntax.h"

#include <array>

namespace sluice {
namespace {

using Dialect = bpmn::Translator::Dialect;

std::optional<std::string> translated(std::string_view text, Dialect dialect)
{
    try {
        const bpmn::Phrase phrase = bpmn::Translator(text, dialect).whole();
        parseExpression(phrase.text);
        return dialect == Dialect::Plain && phrase.isName ? std::nullopt : std::optional(phrase.text);
    } catch (const bpmn::Untranslatable&) {
        return std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

std::optional<std::string> translateExpression(std::string_view text, std::string_view language)
{
    if (language == sluiceLanguage)
        return std::string(text);
    text = trimmed(text);
    if ((text.starts_with("${") || text.starts_with("#{")) && text.ends_with('}'))
        return translated(text.substr(2, text.size() - 3), Dialect::Juel);
    if (text.starts_with('='))
        return translated(text.substr(1), Dialect::Feel);
    static const RE2 script("(?i)script|groovy|juel|mvel|\\bjava\\b");
    static const RE2 feel("(?i)feel");
    return translated(text, RE2::PartialMatch(language, script) ? Dialect::Script
                            : RE2::PartialMatch(language, feel) ? Dialect::Feel
                                                                : Dialect::Plain);
}

std::optional<std::string> translateTemplate(std::string_view text)
{
    static const RE2 next(R"((?s)(.*?)([$#]\{[^}]*\})|(?s)()(^=.*))");
    re2::StringPiece rest(trimmed(text));
    std::string result;
    std::array<std::string, 4> parts;
    while (RE2::Consume(&rest, next, parts.data(), &parts[1], &parts[2], &parts[3])) {
        const auto value = translateExpression(parts[1] + parts[3]);
        if (!value)
            return std::nullopt;
        result += parts[0] + "{{ " + *value + " }}";
    }
    return result.append(rest.data(), rest.size());
}

} // namespace sluice
