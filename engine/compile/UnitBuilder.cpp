#include "engine/compile/UnitBuilder.h"

#include "model/base/Text.h"

namespace sluice {
namespace {

template <typename Parse>
Expression compileOrReport(const UnitBuilder& builder, const UnitBuilder::Site& site, const NameScope& scope,
                           const Parse& parse)
{
    try {
        return compileExpression(parse(), builder.program.vocabulary, scope);
    } catch (const Error& error) {
        const bool hasPlace = error.position().column > 0;
        builder.report("bad-expression",
                       (hasPlace ? Message::tr("%1, %2") : Message::tr("%1: %2")).arg(site.what, error.message()),
                       {site.node}, site.flow);
        return {};
    }
}

} // namespace

void UnitBuilder::report(std::string_view code, const Message& message, const std::vector<NodeIndex>& nodes,
                         const Flow* flow) const
{
    Finding finding{code, Finding::Severity::Invalid, message, unit().workflow->id};
    if (!nodes.empty() && !trimmed(source(nodes.front()).label()).empty())
        finding.message = Message::tr("'%1': %2").arg(source(nodes.front()).label(), message);
    if (unit().version != nullptr)
        finding.version = unit().version->number();
    for (const NodeIndex node : nodes)
        finding.nodes.push_back(source(node).id);
    if (flow != nullptr)
        finding.flow = flow->id;
    unit().findings.push_back(std::move(finding));
}

MaybeExpression UnitBuilder::expression(const Value& source, const Site& site, const NameScope& scope) const
{
    if (source.isNull() || isBlankExpression(sourceOf(source)))
        return std::nullopt;
    return requiredExpression(source, site, scope);
}

Expression UnitBuilder::requiredExpression(const Value& source, const Site& site, const NameScope& scope) const
{
    if (!source.isText())
        return {.value = source};
    if (source.text().empty()) {
        report("bad-expression", Message::tr("%1 is empty.").arg(site.what), {site.node}, site.flow);
        return {};
    }
    return compileOrReport(*this, site, scope, [&] { return parseExpression(source.text()); });
}

MaybeExpression UnitBuilder::textTemplate(const Value& source, const Site& site) const
{
    const std::string text = sourceOf(source);
    if (text.empty())
        return std::nullopt;
    return compileOrReport(*this, site, {}, [&] { return parseTemplate(text); });
}

Rows UnitBuilder::rows(const Value& list, NodeIndex node, const NameScope& scope) const
{
    constexpr std::array<std::string_view, 4> targets{"field", "variable", "key", "property"};
    Rows result;
    for (const Value& entry : list.items()) {
        const auto* target = std::ranges::find_if(targets, [&](auto key) { return !entry[key].text().empty(); });
        if (target == targets.end())
            continue;
        Row row{Row::Target(target - targets.begin()), none, entry[*target].text()};
        if (row.target == Row::Target::Variable && row.name.starts_with('$'))
            row.name.erase(0, 1);
        if (row.target == Row::Target::Field)
            row.slot = program.vocabulary.fields.intern(row.name);
        else if (row.target == Row::Target::Variable)
            row.slot = program.vocabulary.variables.intern(row.name);
        row.value = requiredExpression(entry["value"], {node, Message::tr("The value of %1").arg(row.name)}, scope);
        result.push_back(std::move(row));
    }
    return result;
}

} // namespace sluice
