#include "model/bpmn/Schema.h"

#include "model/base/Text.h"

#include <re2/re2.h>

#include <ranges>

namespace sluice::bpmn {
namespace {

/// An ElementRule together with what it inherits.
struct Grammar {
    struct Attribute {
        std::string_view name;
        bool isRequired;
        char form;
    };
    struct Child {
        std::string_view name;
        std::string_view rule; ///< Empty if the name tells it.
        bool isRequired;
        bool repeats;
    };

    std::vector<std::string_view> lineage;
    std::vector<Attribute> attributes;
    std::vector<Child> children;
    bool isOpen = false;
};

/// Takes the word's last character off if it is one of these, and gives it.
char takeMark(std::string_view& word, std::string_view marks)
{
    const char last = word.back();
    if (marks.find(last) == std::string_view::npos)
        return 0;
    word.remove_suffix(1);
    return last;
}

void extend(Grammar& grammar, const ElementRule& rule)
{
    grammar.lineage.push_back(rule.name);
    grammar.isOpen = rule.attributes == "*";
    for (const auto part : std::views::split(grammar.isOpen ? "" : rule.attributes, ' ')) {
        std::string_view word(part.begin(), part.end());
        const char form = takeMark(word, "?#@");
        grammar.attributes.push_back({word.substr(word.starts_with('!') ? 1 : 0), word.starts_with('!'), form});
    }
    for (const auto part : std::views::split(rule.children, ' ')) {
        std::string_view word(part.begin(), part.end());
        const char count = takeMark(word, "?*+");
        const std::size_t equals = word.find('=');
        grammar.children.push_back({word.substr(0, equals), equals == word.npos ? "" : word.substr(equals + 1),
                                    count == 0 || count == '+', count == '*' || count == '+'});
    }
}

/// Null for an element that holds only text, and for one that BPMN does not have.
const Grammar* grammarOf(std::string_view name)
{
    static const auto all = [] {
        std::unordered_map<std::string_view, Grammar> grammars;
        for (const ElementRule& rule : elementRules())
            extend(grammars[rule.name] = rule.base.empty() ? Grammar() : grammars.at(rule.base), rule);
        return grammars;
    }();
    const auto found = all.find(name);
    return found == all.end() ? nullptr : &found->second;
}

bool isXmlName(std::string_view text)
{
    static const RE2 name(R"([\pL_][\pL\pN\pM_.·-]*)");
    return text == xmlNameLike(text) || RE2::FullMatch(text, name);
}

bool hasForm(std::string_view value, char form)
{
    static const RE2 number(R"([+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?|-?INF|NaN)");
    if (form == '?')
        return value == "true" || value == "false" || value == "1" || value == "0";
    if (form == '#')
        return (!value.empty() && std::ranges::all_of(value, isDigit)) || RE2::FullMatch(value, number);
    return form == 0 || isXmlName(value.substr(value.find(':') + 1));
}

class SchemaChecker {
public:
    explicit SchemaChecker(Definitions& definitions) : m_definitions(definitions) {}

    void check()
    {
        m_pending.emplace_back(&m_definitions.xml.root(), grammarOf("definitions"));
        while (!m_pending.empty()) {
            const auto [element, grammar] = m_pending.back();
            m_pending.pop_back();
            const auto known = std::ssize(m_pending);
            checkAttributes(*element, *grammar);
            checkChildren(*element, *grammar);
            std::reverse(m_pending.begin() + known, m_pending.end());
        }
    }

private:
    template <typename... Names>
    void warn(const XmlElement& element, const Message& message, const Names&... names)
    {
        m_definitions.warn(element, message.arg(abbreviated(element.name), abbreviated(names)...));
    }

    void checkAttributes(const XmlElement& element, const Grammar& grammar)
    {
        for (const XmlAttribute& each : element.attributes) {
            if (!each.uri.empty())
                continue;
            const auto known = std::ranges::find(grammar.attributes, each.name, &Grammar::Attribute::name);
            if (known == grammar.attributes.end())
                warn(element, Message::tr("BPMN's schema gives <%1> no attribute \"%2\"."), each.name);
            else if (each.name == "id" ? !isXmlName(trimmed(each.value)) : !hasForm(trimmed(each.value), known->form))
                warn(element, Message::tr("BPMN's schema does not allow '%3' for the \"%2\" of <%1>."), each.name,
                     each.value);
        }
        for (const Grammar::Attribute& wanted : grammar.attributes) {
            if (wanted.isRequired && element.attribute(wanted.name) == nullptr)
                warn(element, Message::tr("<%1> lacks the attribute \"%2\", which BPMN's schema requires."),
                     wanted.name);
        }
    }

    void checkChildren(const XmlElement& element, const Grammar& grammar)
    {
        auto next = grammar.children.begin();
        std::uint64_t present = 0;
        for (const XmlElement& child : element) {
            const bool isStandard =
                child.uri == model.uri || child.uri == bpmndi.uri || child.uri == dc.uri || child.uri == di.uri;
            const Grammar* own = grammarOf(child.name);
            const auto fits = [&](const Grammar::Child& place) {
                return isStandard && (place.name == child.name || (place.rule.empty() && own != nullptr &&
                                                                   std::ranges::count(own->lineage, place.name) > 0));
            };
            auto place = std::find_if(next, grammar.children.end(), fits);
            if (place != grammar.children.end()) {
                next = place + (place->repeats ? 0 : 1);
            } else {
                warn(child, Message::tr("BPMN's schema does not allow <%1> at this place in <%2>."), element.name);
                place = std::ranges::find_if(grammar.children, fits);
            }
            if (place == grammar.children.end())
                continue;
            present |= std::uint64_t(1) << std::size_t(place - grammar.children.begin());
            const Grammar* inner = place->rule.empty() ? own : grammarOf(place->rule);
            if (inner != nullptr && !inner->isOpen)
                m_pending.emplace_back(&child, inner);
        }
        for (std::size_t i = 0; i < grammar.children.size(); ++i) {
            if (grammar.children[i].isRequired && ((present >> i) & 1U) == 0)
                warn(element, Message::tr("<%1> lacks <%2>, which BPMN's schema requires."), grammar.children[i].name);
        }
    }

    Definitions& m_definitions;
    std::vector<std::pair<const XmlElement*, const Grammar*>> m_pending;
};

} // namespace

void checkSchema(Definitions& definitions)
{
    SchemaChecker(definitions).check();
}

} // namespace sluice::bpmn
