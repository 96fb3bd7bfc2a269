#include "engine/explain/Tests.h"

#include "engine/expression/Operations.h"
#include "model/value/Conversion.h"

namespace sluice {

Reason flowReason(const Program& program, FlowIndex flow)
{
    const CompiledFlow& tested = program.flows[flow];
    const Message subject = tested.isDefault ? Message::tr("By default to '%1'") : Message::tr("To '%1'");
    return {.verdict = Reason::Verdict::NotReached,
            .subject = subject.arg(labelOf(program, tested.to)),
            .expression = tested.when ? sourceOf((*tested.source)["when"]) : "",
            .flow = flow};
}

Reason outputReason(const Program& program, NodeIndex gateway, Index output)
{
    const auto& tested = program.nodes[gateway].as<ExpressionGatewaySettings>().outputs[output];
    return {.verdict = Reason::Verdict::NotReached,
            .subject = Message::tr("Output %1 '%2'").arg(output + 1, tested.name),
            .expression = sourceOf(entryNamed((*program.nodes[gateway].source)["outputs"], tested.name)["expression"]),
            .flow = tested.flows.empty() ? none : tested.flows.front()};
}

Reason ruleReason(const Program& program, NodeIndex gateway, Index rule)
{
    const auto& tested = program.nodes[gateway].as<GenericGatewaySettings>().rules[rule];
    const Message subject = tested.description.empty() ? Message::tr("Rule %1") : Message::tr("Rule %1 '%2'");
    return {.verdict = Reason::Verdict::NotReached,
            .subject = subject.arg(tested.sequenceId, tested.description),
            .flow = tested.flows.empty() ? none : tested.flows.front()};
}

Message describeCondition(const Names& fields, const GenericGatewaySettings::Condition& condition, const Value* seen,
                          bool holds)
{
    using Test = GenericGatewaySettings::Condition::Test;
    Message what = Message::verbatim(condition.name);
    if (condition.test == Test::Form)
        what = Message::tr("%1 in the form of '%2'").arg(condition.name, fields[condition.slot]);
    else if (condition.test == Test::Key)
        what = Message::tr("the key %1").arg(condition.name);
    else if (condition.test == Test::AnyKey)
        return (holds ? Message::tr("a key is %1") : Message::tr("no key is %1")).arg(describeValue(condition.value));
    if (seen == nullptr)
        return Message::tr("%1 is missing").arg(what);
    return (holds ? Message::tr("%1 is %2") : Message::tr("%1 is %2, not %3"))
        .arg(what, describeValue(*seen), describeValue(condition.value));
}

Message describeLookup(const ExpressionGatewaySettings::Lookup& lookup, const List& keys, const Value& rows)
{
    std::vector<Message> where;
    where.reserve(keys.size());
    for (std::size_t i = 0; i < keys.size(); ++i)
        where.push_back(Message::tr("%1 %2").arg(lookup.columns[i], describeValue(keys[i])));
    std::vector<Message> found;
    for (const Value& row : itemsOf(rows))
        found.push_back(Message::verbatim(found.size() < 12 ? toText(row) : ""));
    if (found.empty())
        return Message::tr("%1 has no row with %2").arg(lookup.name, listOf(where));
    return Message::tr("%1 with %2 gives %3").arg(lookup.name, listOf(where), listOf(found));
}

Message describeErrorRoute(Observer::ErrorRoute route)
{
    const std::array rows{
        Message::tr("an error boundary matches, so the failure is caught and there is no incident"),
        Message::tr("error handling is on, so the connector gets an incident too and the failure goes on outward"),
        Message::tr("it minds the call stack, so the caller waits, with no incident of its own"),
        Message::tr("error handling is off and it does not mind the call stack, so the callee is cut loose and the "
                    "caller goes on"),
    };
    return rows[std::size_t(route)];
}

} // namespace sluice
