#include "model/edit/Stencil.h"

#include "model/edit/Keys.h"
#include "model/value/Json.h"

namespace sluice {
namespace {

Map settingsOf(const Node* node)
{
    Map keys = node != nullptr ? node->keys : Map();
    for (const std::string_view place : {"parent", "on", "audit", "marker", "showInRepository"})
        keys.remove(place);
    return keys;
}

} // namespace

Stencil Stencil::calling(const Workflow& callee)
{
    return {Form::Node, Kind::Connector, {{"name", callee.label()}, {"workflow", callee.id}}};
}

Stencil Stencil::copyOf(const Graph& graph, const Node& node)
{
    if (!isHalfOfPair(node))
        return {Form::Node, node.kind, settingsOf(&node), {}, true};
    const Node* split = &node;
    const Node* join = otherHalf(graph, node);
    if (node.kind == Kind::Join)
        std::swap(split, join);
    Stencil pair{Form::Node, Kind::Split, settingsOf(split), settingsOf(join), true};
    pair.keys.set("pair", pairName(node).value_or(""));
    return pair;
}

std::string stencilText(const Stencil& stencil)
{
    return toJson(Map{{"form", int(stencil.form)},
                      {"kind", describe(stencil.kind).name},
                      {"keys", stencil.keys},
                      {"joinKeys", stencil.joinKeys},
                      {"copy", stencil.isCopy}});
}

std::optional<Stencil> parseStencil(std::string_view text)
{
    try {
        const Value value = parseJson(text);
        const std::int64_t form = value["form"].integer().value_or(-1);
        if (form < 0 || form > int(Stencil::Form::Lane))
            return std::nullopt;
        return Stencil{Stencil::Form(form), kindNamed(value["kind"].text()), value["keys"].members(),
                       value["joinKeys"].members(), value["copy"].isTrue()};
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace sluice
