#include "engine/compile/UnitBuilder.h"
#include "model/value/Conversion.h"

namespace sluice {
namespace {

struct Halves {
    std::vector<NodeIndex> splits;
    std::vector<NodeIndex> joins;
};

std::map<std::string, Halves> halvesByName(UnitBuilder& builder)
{
    std::map<std::string, Halves> pairs;
    for (NodeIndex index = builder.unit().firstNode; index < builder.unit().endNode; ++index) {
        const Node& node = builder.source(index);
        if (node.kind != Kind::Split && node.kind != Kind::Join)
            continue;
        if (const auto name = pairName(node))
            (node.kind == Kind::Split ? pairs[*name].splits : pairs[*name].joins).push_back(index);
        else
            builder.report("bad-value",
                           Message::tr("%1 is not a marker for this kind of node.").arg(describeValue(node["marker"])),
                           {index});
    }
    return pairs;
}

void pairUp(UnitBuilder& builder, const std::string& name, const Halves& halves)
{
    std::vector<CompiledNode>& nodes = builder.program.nodes;
    std::vector<NodeIndex> all = halves.splits;
    all.insert(all.end(), halves.joins.begin(), halves.joins.end());
    if (halves.splits.size() > 1 || halves.joins.size() > 1)
        builder.report("duplicate-pair", Message::tr("More than one pair is called '%1'.").arg(name), all);
    else if (halves.joins.empty())
        builder.report("unpaired-split", Message::tr("No Join is called '%1'.").arg(name), all);
    else if (halves.splits.empty())
        builder.report("unpaired-split", Message::tr("No Split is called '%1'.").arg(name), all);
    else if (nodes[all[0]].parent != nodes[all[1]].parent)
        builder.report("unpaired-split", Message::tr("Its Join lies in another scope."), all);
    else {
        nodes[all[0]].as<PairSettings>().other = all[1];
        nodes[all[1]].as<PairSettings>().other = all[0];
    }
}

/// Walks one level of nesting, from a Split or a start event, and hops over the pairs within it.
/// The only Join that it may meet is that Split's own.
void checkNesting(UnitBuilder& builder, NodeIndex origin, std::vector<NodeIndex>& seenFrom)
{
    const Program& program = builder.program;
    const bool isInPair = program.nodes[origin].kind == Kind::Split;
    std::vector<NodeIndex> pending;
    const auto goOnFrom = [&](NodeIndex node) {
        program.forEachSuccessor(node, [&](NodeIndex next) {
            // A Split's own error boundary fires outside its pair.
            const bool isOutside = isInPair && program.nodes[next].host == origin;
            if (!isOutside && std::exchange(seenFrom[next - builder.unit().firstNode], origin) != origin)
                pending.push_back(next);
        });
    };
    goOnFrom(origin);
    while (!pending.empty()) {
        const NodeIndex at = pending.back();
        pending.pop_back();
        const CompiledNode& node = program.nodes[at];
        if (node.kind == Kind::Split) {
            goOnFrom(node.as<PairSettings>().other);
        } else if (node.kind != Kind::Join) {
            goOnFrom(at);
        } else if (const NodeIndex split = node.as<PairSettings>().other; split != origin) {
            const std::string name = pairName(*node.source).value_or("");
            builder.report("crossed-pair",
                           isInPair ? Message::tr("The pairs '%1' and '%2' cross.")
                                          .arg(name, pairName(builder.source(origin)).value_or(""))
                                    : Message::tr("A token can come to this Join without passing its Split."),
                           isInPair ? std::vector{at, origin, split} : std::vector{at, split});
        }
    }
}

} // namespace

void pairSplits(UnitBuilder& builder)
{
    const std::size_t findingsBefore = builder.unit().findings.size();
    const std::map<std::string, Halves> pairs = halvesByName(builder);
    for (const auto& [name, halves] : pairs)
        pairUp(builder, name, halves);
    const Unit& unit = builder.unit();
    if (pairs.empty() || unit.findings.size() > findingsBefore)
        return;
    std::vector<NodeIndex> seenFrom(unit.endNode - unit.firstNode, none);
    for (NodeIndex index = unit.firstNode; index < unit.endNode; ++index) {
        const Kind kind = builder.program.nodes[index].kind;
        if (kind == Kind::Split || kind == Kind::Start)
            checkNesting(builder, index, seenFrom);
    }
}

} // namespace sluice
