#include "views/editors/Highlighting.h"

#include "model/usage/Mentions.h"

namespace sluice {
namespace {

Tone toneOf(const Lexeme& lexeme, std::string_view nextSign)
{
    using enum Lexeme::Type;
    switch (lexeme.type) {
    case Name:
        return nextSign == "(" ? &Colours::text : &Colours::codeField;
    case Variable:
        return &Colours::codeVariable;
    case Number:
    case Date:
    case Keyword:
        return &Colours::codeNumber;
    case Text:
        return nextSign == ":" ? &Colours::codeField : &Colours::codeText;
    case Comment:
        return &Colours::faint;
    default:
        return lexeme.text == "{{" || lexeme.text == "}}" ? &Colours::accent : &Colours::text;
    }
}

} // namespace

std::vector<TextArea::Span> expressionSpans(std::string_view source, bool isTemplate)
{
    const std::vector<Lexeme> lexemes = lexSource(source, isTemplate);
    std::vector<TextArea::Span> spans;
    for (auto lexeme = lexemes.begin(); lexeme != lexemes.end(); ++lexeme) {
        const bool isBeforeSign = lexeme + 1 != lexemes.end() && lexeme[1].type == Lexeme::Type::Sign;
        if (const Tone tone = toneOf(*lexeme, isBeforeSign ? std::string_view(lexeme[1].text) : "");
            tone != &Colours::text)
            spans.push_back({lexeme->begin, lexeme->end, tone});
    }
    return spans;
}

/// The words of JSON are among those of an expression.
std::vector<TextArea::Span> jsonSpans(std::string_view text)
{
    return expressionSpans(text, false);
}

} // namespace sluice
