#include "model/base/Limits.h"
#include "model/base/Text.h"
#include "model/bpmn/expressions/ForeignFunctions.h"
#include "model/bpmn/expressions/Translator.h"
#include "model/expression/Lexer.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <utility>

namespace sluice::bpmn {

Phrase Translator::call(const std::string& name, const std::vector<Phrase>& arguments)
{
    if (name == "duration" && arguments.size() == 1)
        return {.text = arguments[0].within(Phrase::Atom), .isDuration = true};
    const std::string_view pattern = foreignFunction(name, arguments.size());
    require(!pattern.empty() && (name == "cycle" || std::ranges::none_of(arguments, &Phrase::isDuration)));
    return filled(pattern, arguments);
}

std::string Translator::quotedText()
{
    require(isAtText());
    return lexAt(advance(), 0).text;
}

std::string Translator::plainName()
{
    require(isAtName());
    const std::string name = advance();
    return name.starts_with('`') ? name.substr(1, name.size() - 2) : name;
}

Phrase Translator::primary()
{
    require(!m_word.empty());
    if (take("(")) {
        Phrase inner = expression();
        expect(")");
        inner.isName = false;
        return inner;
    }
    if (take("["))
        return filled("[%*]", listUpTo("]"));
    if (isDigit(m_word[0]) || m_word == "null")
        return {advance()};
    if (m_word[0] == '.' && isDigit(m_word.back()))
        return {"0" + advance()};
    if (isAtText())
        return {textLiteral(quotedText())};
    if (!isFeel())
        return named();
    if (take("{"))
        return context();
    if (take("@")) {
        const std::string time = quotedText();
        return call(time.starts_with('P') || time.starts_with("-P") ? "duration" : "date and time",
                    {{textLiteral(time)}});
    }
    if (m_word == "some" || m_word == "every" || m_word == "for")
        return iteration();
    if (!take("if"))
        return named();
    const Phrase test = expression();
    expect("then");
    const Phrase yes = expression();
    expect("else");
    return filled("if(%1, %2, %3)", {test, yes, expression()});
}

Phrase Translator::named()
{
    std::string name = plainName();
    while (isFeel() && isAtName()) {
        // "status is open" is a sentence, and no name.
        require(m_word != "is" && m_word != "not");
        name += " " + advance();
    }
    if (name == "execution" && !isFeel())
        return executionMethod();
    if (!take("("))
        return name == "true" || name == "false" ? Phrase{name} : field(name);
    if (name.starts_with("var") && name.find(':') != std::string::npos)
        return variableFunction("var" + name.substr(name.find(':')));
    if (name != "bpmn:getDataObject" && name != "getDataObject")
        return call(name, listUpTo(")"));
    const std::string data = quotedText();
    expect(")");
    return {nameLiteral(data)};
}

Phrase Translator::field(const std::string& name) const
{
    for (const auto& [local, meaning] : m_locals | std::views::reverse) {
        if (local == name)
            return meaning;
    }
    // FEEL counts items from 1, and Zeebe has its own names for BPMN's counters.
    static const std::set<std::string_view> counters{"numberOfInstances", "numberOfActiveInstances",
                                                     "numberOfCompletedInstances"};
    if (m_dialect == Dialect::Feel && name == "loopCounter")
        return {"loopCounter + 1", Phrase::Sum};
    if (m_dialect == Dialect::Feel && counters.contains(name))
        return {"nr" + name.substr(name.find("Of"))};
    // In a filter, the item's members hide the fields.
    if (m_isInFilter)
        return filled("ifNull(if(toString($item) == $item, null, $item.%1), ifNull(%1, null))", {{nameLiteral(name)}});
    return {nameLiteral(name), Phrase::Atom, true};
}

/// Flowable's take the name of a variable, with or without quotes.
Phrase Translator::variableFunction(const std::string& name)
{
    const Phrase variable = filled("ifNull(%1, null)", {{nameLiteral(isAtText() ? quotedText() : plainName())}});
    require(m_word == ")" || take(","));
    return call(name, listUpTo(")", {variable}));
}

/// All else that an engine's `execution` can tell is unknown here.
Phrase Translator::executionMethod()
{
    expect(".");
    const std::string method = advance();
    const bool tests = method == "hasVariable" || method == "hasVariableLocal";
    require(tests || method == "getVariable" || method == "getVariableLocal");
    expect("(");
    const Phrase name{nameLiteral(quotedText())};
    expect(")");
    return filled(tests ? "(%1 != null)" : "ifNull(%1, null)", {name});
}

Phrase Translator::member(const Phrase& object)
{
    const std::string name = plainName();
    require(!object.isDuration);
    if (take("("))
        return call("." + name, listUpTo(")", {object}));
    if (m_dialect == Dialect::Script && name == "length")
        return call(".length", {object});
    return {object.within(Phrase::Atom) + "." + nameLiteral(name)};
}

/// JUEL counts from 0. FEEL counts from 1, or from the end, or filters.
Phrase Translator::item(const Phrase& list)
{
    const bool mayFilter = isFeel() && !isAtText() && m_word != "-" && m_word != "loopCounter" && !isDigit(m_word[0]);
    if (mayFilter)
        return filter(list);
    const Phrase index = expression();
    expect("]");
    static const RE2 text(R"('(?:[^'\\]|\\.)*')");
    if (RE2::FullMatch(index.text, text))
        return {list.within(Phrase::Atom) + "." + nameLiteral(lexAt(index.text, 0).text)};
    if (int position = 0; RE2::FullMatch(index.text, R"((-?\d{1,9}))", &position)) {
        require(isFeel() || position >= 0);
        return filled(position < 0 ? "%1[countElements(%1) + 1 + %2]" : "%1[%2]",
                      {list, {std::to_string(position + (isFeel() ? 0 : 1))}});
    }
    require(index.level > Phrase::Concat);
    if (isFeel() || index.text == "loopCounter")
        return filled(isFeel() ? "%1[%+]" : "%1[%2 + 1]", {list, index});
    return call(".get", {list, index});
}

void Translator::bindLocal(const std::string& name)
{
    // An entry of a context is put in wherever it is named, so the variable that it reads must not be hidden there.
    const Phrase variable{"$" + name};
    require(std::ranges::none_of(m_locals, [&](const auto& local) {
        return local.first != name && local.second.text != "$" + local.first &&
               local.second.text.find(variable.text) != std::string::npos;
    }));
    m_locals.emplace_back(name, variable);
}

Phrase Translator::filter(const Phrase& list)
{
    require(!std::exchange(m_isInFilter, true));
    bindLocal("item");
    const Phrase test = expression();
    m_locals.pop_back();
    m_isInFilter = false;
    expect("]");
    // A bare name could as well be a position.
    require(test.level <= Phrase::Order || test.text.starts_with('!'));
    return filled("filter($item, %1, %2)", {list, test});
}

Phrase Translator::iteration()
{
    const std::string kind = advance();
    const std::string name = plainName();
    expect("in");
    const Phrase list = binary(Phrase::Sum);
    expect(kind == "for" ? "return" : "satisfies");
    bindLocal(name);
    const Phrase body = expression();
    m_locals.pop_back();
    return filled(kind == "for"     ? "forEach($%1, %2, %3)"
                  : kind == "every" ? "(countElements(filter($%1, %2, !%3)) == 0)"
                                    : "(countElements(filter($%1, %2, %3)) > 0)",
                  {{name}, list, body});
}

/// `{a: 1, "b c": a + 1}`, in which an entry can read those before it.
Phrase Translator::context()
{
    const std::size_t outer = m_locals.size();
    std::vector<std::string> entries;
    std::size_t length = 0;
    while (!take("}")) {
        require(entries.empty() || take(","));
        std::string name = isAtText() ? quotedText() : plainName();
        while (isAtName())
            name += " " + advance();
        expect(":");
        Phrase value = expression();
        require(!value.isDuration && (length += value.text.size()) <= limits::expressionBytes);
        entries.push_back(nameLiteral(name) + ": " + value.text);
        m_locals.emplace_back(std::move(name), std::move(value));
    }
    m_locals.resize(outer);
    return {"{" + joined(entries, ", ") + "}"};
}

/// The JSON of a value shows its type. A date is quoted there as a text is, but only a date equals its padded text.
Phrase Translator::typeTest(const Phrase& value)
{
    static const std::map<std::string_view, std::string_view> tests{
        {"Any", "(%1 != null)"},
        {"number", R"(matches(toString([%1]), '\[-?\d.*'))"},
        {"boolean", R"(matches(toString([%1]), '\[[tf].*'))"},
        {"list", "startsWith(toString([%1]), '[[')"},
        {"context", "startsWith(toString([%1]), '[{')"},
        {"string", R"((startsWith(toString([%1]), '["') && %1 != concat(%1, ' ')))"},
        {"date", R"((matches(toString([%1]), '\["[^T]*') && %1 == concat(%1, ' ')))"},
        {"date and time", R"((matches(toString([%1]), '\[".*T.*') && %1 == concat(%1, ' ')))"}};
    expect("of");
    const auto test = tests.find(advance());
    // `list<number>` would go on as a comparison.
    require(test != tests.end() && !value.isDuration && m_word != "<");
    return filled(test->second, {value.isName ? filled("ifNull(%1, null)", {value}) : value});
}

} // namespace sluice::bpmn
