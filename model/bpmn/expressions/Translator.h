#pragma once

#include <re2/re2.h>

#include <span>
#include <string>
#include <vector>

namespace sluice::bpmn {

struct Untranslatable : std::exception {};

/// Sluice's spelling of a part, and how tightly it binds.
struct Phrase {
    enum Level { Or = 1, And, Equality, Order, Concat, Sum, Product, Unary, Atom };

    std::string text;
    int level = Atom;
    bool isName = false;
    /// Sluice holds a duration as its text, which can be added to a date but not compared.
    bool isDuration = false;

    std::string within(int outer) const { return level < outer ? "(" + text + ")" : text; }
};

/// Reads another tool's expression, and says it in Sluice's syntax. It throws Untranslatable where it is in doubt.
class Translator {
public:
    /// `Plain` is text of no declared language, which is read as FEEL is.
    enum class Dialect { Juel, Script, Feel, Plain };

    Translator(std::string_view text, Dialect dialect);
    Phrase whole();

private:
    struct Operator;

    // Translator.cpp: words and operators.
    static void require(bool holds);
    static Phrase filled(std::string_view pattern, const std::vector<Phrase>& arguments);
    static Phrase combined(const Phrase& left, const Operator& sign, const Phrase& right);
    bool isFeel() const { return m_dialect == Dialect::Feel || m_dialect == Dialect::Plain; }
    std::string advance();
    bool take(std::string_view word) { return m_word == word && !advance().empty(); }
    void expect(std::string_view word) { require(take(word)); }
    bool isAtName() const;
    const Operator* operatorHere() const;
    Phrase expression();
    Phrase binary(int least);
    Phrase membership(const Phrase& value);
    Phrase comparisons(const Phrase& value, bool areSeveral);
    Phrase power();
    Phrase unary();
    std::vector<Phrase> listUpTo(std::string_view close, std::vector<Phrase> items = {});

    // TranslatorOperands.cpp
    static Phrase call(const std::string& name, const std::vector<Phrase>& arguments);
    bool isAtText() const { return m_word.size() >= 2 && (m_word[0] == '"' || m_word[0] == '\''); }
    std::string quotedText();
    std::string plainName();
    Phrase primary();
    Phrase named();
    Phrase field(const std::string& name) const;
    Phrase variableFunction(const std::string& name);
    Phrase executionMethod();
    Phrase member(const Phrase& object);
    Phrase item(const Phrase& list);
    Phrase filter(const Phrase& list);
    void bindLocal(const std::string& name);
    Phrase iteration();
    Phrase context();
    Phrase typeTest(const Phrase& value);

    re2::StringPiece m_rest;
    Dialect m_dialect;
    std::string m_word;
    /// What the names that a loop, a filter or a context has brought in stand for, outermost first.
    std::vector<std::pair<std::string, Phrase>> m_locals;
    std::size_t m_operands = 0;
    bool m_isInFilter = false;
};

} // namespace sluice::bpmn
