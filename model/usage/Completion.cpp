#include "model/usage/Completion.h"

#include "model/base/Text.h"
#include "model/expression/Functions.h"
#include "model/usage/Mentions.h"

namespace sluice {
namespace {

std::vector<Completion> everyName(const Glossary& words)
{
    std::vector<Completion> all;
    for (const std::string& field : words.fields)
        all.push_back({nameLiteral(field), Message::tr("field")});
    for (const auto& [group, members] : words.groups)
        all.push_back({nameLiteral(group) + ".", group == "out" ? Message::tr("outputs") : Message::tr("input")});
    for (const std::string& variable : words.variables)
        all.push_back({"$" + nameLiteral(variable), Message::tr("variable")});
    for (const FunctionDescription& function : functions())
        all.push_back({std::string(function.name) + "(", Message::verbatim(function.parameters)});
    for (const char* constant : {"true", "false", "null"})
        all.push_back({constant, {}});
    return all;
}

std::vector<Completion> membersOf(const std::string& group, const Glossary& words)
{
    std::vector<Completion> all;
    if (const auto found = words.groups.find(group); found != words.groups.end()) {
        for (const std::string& member : found->second)
            all.push_back({nameLiteral(member), Message::verbatim(group)});
    }
    return all;
}

} // namespace

Completions completionsAt(std::string_view source, bool isTemplate, std::size_t caret, const Glossary& words)
{
    using enum Lexeme::Type;
    std::vector<Lexeme> before = lexSource(source.substr(0, caret), isTemplate);
    if (isTemplate && (before.empty() || before.back().text == "}}"))
        return {};
    Completions result{caret};
    if (!before.empty() && before.back().end == caret && before.back().type != Sign) {
        const Lexeme& word = before.back();
        const bool beginsName = word.text == "$" || word.text == "`";
        if (word.type != Name && word.type != Keyword && word.type != Variable && (!beginsName || word.type == Text))
            return {};
        result.begin = word.begin;
        before.pop_back();
    }
    const bool isMember = before.size() >= 2 && before.back().type == Sign && before.back().text == ".";
    result.choices = isMember ? membersOf(before[before.size() - 2].text, words) : everyName(words);
    const std::string_view typed = source.substr(result.begin, caret - result.begin);
    std::erase_if(result.choices, [typed](const Completion& choice) {
        const std::size_t quote = choice.text.starts_with('`') && !typed.starts_with('`') ? 1 : 0;
        return !equalsIgnoringCase(std::string_view(choice.text).substr(quote, typed.size()), typed);
    });
    return result;
}

} // namespace sluice
