#include "engine/compile/UnitBuilder.h"
#include "engine/mapping/spark/Spark.h"
#include "model/base/Text.h"

// What a diagram from elsewhere holds that cannot run as it was meant is named, so that nothing runs wrongly in
// silence.

namespace sluice {
namespace {

Message whatHappens(const Node& node)
{
    const std::string& what = node["unsupported"].text();
    if (what == unsupported::trigger)
        return Message::tr("It has no time or condition that Sluice can read. It fires when you send it '%1'.")
            .arg(node.id);
    if (what == unsupported::repetition)
        return Message::tr("It does not say how often it repeats in a way that Sluice can read, so it runs once.");
    const std::vector<Key::Choice>& choices = findKey(describe(node.kind).keys, "unsupported")->choices;
    const auto choice = std::ranges::find(choices, what, &Key::Choice::value);
    const Message name = choice == choices.end() ? Message::verbatim(what) : choice->label;
    return (node.kind == Kind::Boundary ? Message::tr("%1 cannot run in Sluice, so this event never fires.")
                                        : Message::tr("%1 cannot run in Sluice. A token that comes here fails."))
        .arg(name);
}

} // namespace

std::string_view unsupportedPartOf(const UnitBuilder& builder, const Node& node)
{
    const std::string& what = node.keys["unsupported"].text();
    const auto hasAny = [&](std::initializer_list<std::string_view> keys) {
        return std::ranges::any_of(keys, [&](std::string_view key) { return !sourceOf(node.keys[key]).empty(); });
    };
    if (what == "data")
        return {};
    if (what == "callee" && builder.program.workspace.findWorkflow(node["workflow"].text(), builder.unit().member))
        return {};
    if (what == unsupported::trigger &&
        (node.keys["event"].text() == "error" || node.keys["event"].text() == "escalation"))
        return {};
    const bool isMended = (what == unsupported::trigger && (hasAny({"after", "at", "every", "when", "ref"}))) ||
                          (what == unsupported::repetition && hasAny({"each", "loop"}));
    return isMended ? std::string_view() : what;
}

bool isUntranslated(const Flow& flow)
{
    return flow.keys.contains("original") && !flow["default"].isTrue() && isBlankExpression(sourceOf(flow["when"]));
}

void nameCaveats(UnitBuilder& builder)
{
    Unit& unit = builder.unit();
    const std::size_t invalid = unit.findings.size();
    for (NodeIndex index = unit.firstNode; index < unit.endNode; ++index) {
        const CompiledNode& node = builder.program.nodes[index];
        if (!unsupportedPartOf(builder, *node.source).empty())
            builder.report("unsupported", whatHappens(*node.source), {index});
        if (node.source->keys["unsupported"].text() == "data" && node.source->keys["set"].items().empty())
            builder.report("untranslated",
                           Message::tr("The values that its vendor's data mapping gives are not written."), {index});
        if (invalid == 0 && node.kind == Kind::Mapping && (*node.source)["runOn"].text() == "hadoop") {
            if (const Message reason = whyNotOnSpark(*node.source); !reason.isEmpty())
                builder.report("not-on-spark", reason, {index});
        }
        for (const FlowIndex exit : node.asksPerson ? std::span(node.exits) : std::span<FlowIndex>()) {
            const Flow& flow = *builder.program.flows[exit].source;
            if (isUntranslated(flow))
                builder.report("untranslated",
                               Message::tr("The condition %1 could not be translated, so a person chooses the way.")
                                   .arg(abbreviated(flow["original"].text())),
                               {index}, &flow);
        }
    }
    for (Finding& finding : std::span(unit.findings).subspan(invalid)) {
        finding.severity = Finding::Severity::Warning;
        unit.caveats.push_back(std::move(finding));
    }
    unit.findings.resize(invalid);
}

} // namespace sluice
