#include "tests/fuzz/fuzzer/Mutator.h"

#include "model/schema/Kind.h"
#include "model/schema/ProjectKeys.h"
#include "model/value/Json.h"

#include <re2/re2.h>

#include <set>

namespace sluice::fuzz {
namespace {

const List& awkwardValues()
{
    static const Value values = parseJson(R"([null, true, false, 0, -1, 1, 2, 0.5, 15, 2147483648, 4294967296, -1e30,
        9223372036854775807, -9223372036854775808, 1e300, 9e4900, 1e-6176, "", " ", "*", "\u0000", "é\n<&", "{{", "PT0S",
        "-P1D", "P999999999Y", "R/PT1S", "R0/PT0S", "9999-12-31T23:59:59Z", "0001-01-01", [], {}, [[]], [{}], [null]])");
    return values.items();
}

void gatherMembers(const Value& value, std::vector<Map::Entry>& members)
{
    for (const Value& item : value.items())
        gatherMembers(item, members);
    for (const Map::Entry& member : value.members()) {
        members.push_back(member);
        gatherMembers(member.second, members);
    }
}

void gatherMembers(const Keys& keys, std::vector<Map::Entry>& members)
{
    for (const Key& key : keys) {
        members.emplace_back(key.name, key.type == Key::Type::Boolean ? Value(!key.fallback.isTrue()) : key.fallback);
        for (const Key::Choice& choice : key.choices)
            members.emplace_back(key.name, choice.value);
        gatherMembers(key.members, members);
    }
}

/// Words and signs of an expression; lines, or else attribute values, of XML.
std::vector<std::string_view> piecesOf(std::string_view text, Reader::Syntax syntax, bool areLarge)
{
    static const RE2 word(R"(('[^']*'|[$\w.]+|\S))");
    static const RE2 line("(<.*\n)");
    static const RE2 attribute(R"(="([^"]*)\"|='([^']*)')");
    std::vector<std::string_view> pieces;
    re2::StringPiece rest(text.data(), text.size());
    std::array<re2::StringPiece, 2> found;
    while (syntax == Reader::Syntax::Expression ? RE2::FindAndConsume(&rest, word, found.data())
           : areLarge                           ? RE2::FindAndConsume(&rest, line, found.data())
                                                : RE2::FindAndConsume(&rest, attribute, found.data(), &found[1])) {
        const re2::StringPiece piece = found[found[0].data() != nullptr ? 0 : 1];
        pieces.emplace_back(piece.data(), piece.size());
    }
    return pieces;
}

/// The vocabulary of BPMN that our own exports do not use.
constexpr std::array foreignXml{
    "<lane id='l'><childLaneSet><lane id='m'><flowNodeRef>s</flowNodeRef></lane></childLaneSet></lane>\n",
    "<subProcess id='p' triggeredByEvent='true'><startEvent id='q'><errorEventDefinition/></startEvent></subProcess>\n",
    "<callActivity id='c' calledElement='main'><standardLoopCharacteristics testBefore='true'/></callActivity>\n",
    "<task id='t'><multiInstanceLoopCharacteristics><loopCardinality>${n}</loopCardinality>"
    "</multiInstanceLoopCharacteristics></task>\n",
    "<boundaryEvent id='b' attachedToRef='s'><conditionalEventDefinition><condition>= a in [1..2]</condition>"
    "</conditionalEventDefinition></boundaryEvent>\n",
    "<sequenceFlow id='f' sourceRef='s' targetRef='e'><conditionExpression>${!empty a &amp;&amp; (b.c gt 1 ? 'x' : "
    "d[0])}</conditionExpression></sequenceFlow>\n",
    "<sequenceFlow id='g' sourceRef='s' targetRef='e'><conditionExpression>=if not(a = \"b\") then count(c) else d "
    "between 1 and 2</conditionExpression></sequenceFlow>\n",
    "<association id='a' sourceRef='s' targetRef='f1'/>\n",
    "<complexGateway id='x'/><transaction id='y'/><receiveTask id='z' instantiate='true'/>\n",
};

} // namespace

Mutator::Mutator(Reader::Syntax syntax, const std::vector<std::string>& seeds) : m_syntax(syntax)
{
    std::set<std::string_view> pieces;
    for (const std::string& seed : seeds) {
        if (syntax == Reader::Syntax::Json)
            gatherMembers(parseJson(seed), m_members);
        else
            std::ranges::copy(piecesOf(seed, syntax, true), std::inserter(pieces, pieces.end()));
    }
    m_pieces.assign(pieces.begin(), pieces.end());
    for (const KindDescription& kind : kinds())
        gatherMembers(kind.keys, m_members);
    for (const Keys& keys : {projectKeys(), workflowKeys(), versionKeys(), flowKeys()})
        gatherMembers(keys, m_members);
}

std::optional<std::string> Mutator::mutate(const std::string& input, unsigned seed)
{
    m_random.seed(seed);
    if (below(m_syntax == Reader::Syntax::Expression ? 2 : 5) == 0)
        return std::nullopt;
    if (m_syntax != Reader::Syntax::Json)
        return mutatePieces(input);
    try {
        const Value value = parseJson(input);
        m_ownMembers = {{"", value}};
        gatherMembers(value, m_ownMembers);
        return toJson(mutateJson(value, {}, below(value.extent().items)));
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::string Mutator::mutatePieces(const std::string& input)
{
    const bool isXml = m_syntax == Reader::Syntax::Xml;
    const bool areLarge = !isXml || below(2) == 0;
    const std::vector<std::string_view> pieces = piecesOf(input, m_syntax, areLarge);
    if (pieces.empty())
        return anyOf(m_pieces);
    std::string replacement(anyOf(pieces));
    if (const Value awkward = anyOf(awkwardValues()); below(3) == 0 && !(isXml && areLarge))
        replacement = isXml && awkward.isText() ? awkward.text() : toJson(awkward);
    else if (areLarge && below(3) != 0)
        replacement = below(4) == 0 ? "" : isXml && below(2) == 0 ? anyOf(foreignXml) : anyOf(m_pieces);
    const std::string_view old = anyOf(pieces);
    const bool keepsOld = areLarge && !replacement.empty() && below(3) < (isXml ? 2U : 1U);
    return std::string(input).replace(old.data() - input.data(), keepsOld ? 0 : old.size(), replacement);
}

Value Mutator::mutateJson(const Value& value, std::string_view key, std::size_t place)
{
    if (place-- == 0)
        return changed(value, key);
    List items = value.items();
    for (Value& item : items) {
        if (place < item.extent().items) {
            item = mutateJson(item, key, place);
            return items;
        }
        place -= item.extent().items;
    }
    for (const auto& [name, member] : value.members()) {
        if (place < member.extent().items)
            return value.with(name, mutateJson(member, name, place));
        place -= member.extent().items;
    }
    return value;
}

Value Mutator::changed(const Value& value, std::string_view key)
{
    if (below(6) == 0 || value.extent().items == 1)
        return valueFor(key);
    if (value.isMap()) {
        if (below(4) == 0)
            return value.without(value.members().begin()[below(value.members().size())].first);
        const Map::Entry member = anyOf(below(3) == 0 ? m_ownMembers : m_members);
        return value.with(member.first, below(3) == 0 ? valueFor(member.first) : member.second);
    }
    List items = value.items();
    const auto place = items.begin() + below(items.size());
    if (const Value other = valueFor(key); below(3) == 0)
        items.erase(place);
    else
        items.insert(place, anyOf(other.items().empty() ? value.items() : other.items()));
    return items;
}

Value Mutator::valueFor(std::string_view key)
{
    if (below(4) == 0)
        return anyOf(awkwardValues());
    // Most keys that hold a text name a node.
    if (below(4) == 0)
        key = "id";
    const std::vector<Map::Entry>& members = key == "id" || below(2) == 0 ? m_ownMembers : m_members;
    const std::size_t first = below(members.size());
    for (std::size_t i = 0; i < members.size(); ++i) {
        if (const auto& [name, value] = members[(first + i) % members.size()]; name == key)
            return value;
    }
    return members[first].second;
}

} // namespace sluice::fuzz
