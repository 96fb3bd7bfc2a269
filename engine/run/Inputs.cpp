#include "engine/run/Inputs.h"

#include "engine/behaviours/Behaviours.h"
#include "engine/expression/Operations.h"
#include "engine/run/ContextEvaluator.h"
#include "engine/run/Incidents.h"
#include "engine/run/Processes.h"
#include "engine/run/Subscriptions.h"
#include "model/value/Comparison.h"
#include "model/value/Conversion.h"

namespace sluice {
namespace {

/// An input comes when the engine is at rest, or counts as if it did.
template <typename Work>
void onBehalfOf(Engine& engine, TokenId id, const Work& work)
{
    ++engine.state.rest;
    engine.attempt(id, work);
    engine.settle();
}

Message formRefusal(const Node& task, const Map& values)
{
    const Value& form = task["form"];
    if (form.isNull())
        return {};
    for (const Value& field : form.items()) {
        if (!values.contains(field.text()))
            return Message::tr("The answer lacks '%1'.").arg(field.text());
    }
    for (const auto& [name, value] : values) {
        const auto lists = [&name](const Value& list) {
            return std::ranges::count(list.items(), name, &Value::text) > 0;
        };
        if (!lists(form) && !lists(task["optional"]))
            return Message::tr("The form has no field '%1'.").arg(name);
    }
    return {};
}

Message exclusionRefusal(Engine& engine, TokenId id, const Expression& exclude, const Value& author)
{
    // Asking must leave no trace, not even a random draw.
    const Random random = engine.processOf(id).random;
    Message refusal;
    try {
        const Value excluded = ContextEvaluator(engine, engine.token(id).context).evaluate(exclude);
        if (std::ranges::any_of(itemsOf(excluded),
                                [&](const Value& name) { return !name.isNull() && equals(name, author); }))
            refusal = Message::tr("%1 may not answer this task.").arg(describeValue(author));
    } catch (const Failure& failure) {
        refusal = Message::tr("Who may not answer cannot be told: %1").arg(failure.message);
    }
    engine.rollBack();
    engine.processOf(id).random = random;
    return refusal;
}

bool hasEvent(const Program& program, EventSettings::Type type, const std::string& ref)
{
    return std::ranges::any_of(program.nodes, [&](const CompiledNode& node) {
        const auto* event = node.settings ? std::get_if<EventSettings>(node.settings.get()) : nullptr;
        return event != nullptr && event->type == type && event->ref == ref;
    });
}

} // namespace

ProcessId startProcess(Engine& engine, const StartRequest& request)
{
    const Program& program = engine.program;
    Intake::Taken taken = engine.intake.take(program, request.record);
    const NodeIndex entry = firstPoolStart(program, request.entry);
    Store variables = program.units[program.nodes[entry].unit].variables;
    for (const auto& [name, value] : request.variables)
        variables.put(engine.vocabulary.variables.intern(name), value, false);
    const auto process = ProcessId(engine.state.processes.size());
    const TokenId first = addProcess(engine, entry, std::move(taken.record), std::move(variables),
                                     Random(engine.options.seed, request.stream.value_or(process + 1)));
    engine.state.processes[process].groups = request.groups;
    engine.token(first).hasBadInput = taken.hasBadInput;
    engine.enqueue(first);
    openPartnerPools(engine, process, entry);
    return process;
}

void armTimerStarts(Engine& engine, UnitIndex unit)
{
    for (const NodeIndex start : startEvents(engine.program, EventSettings::Type::Timer)) {
        try {
            if (engine.program.nodes[start].unit == unit)
                subscribe(engine, none, start);
        } catch (const Failure& failure) {
            throw Error(Message::tr("'%1': %2").arg(engine.program.nodes[start].source->label(), failure.message));
        }
    }
}

Message refusalOf(Engine& engine, TokenId id, const Answer& answer)
{
    const CompiledNode& node = engine.nodeOf(id);
    const Value& access = node.source->keys["access"];
    if (!admits(access, answer.groups))
        return Message::tr("'%1' is open only to %2.").arg(node.source->label(), sourceOf(access));
    if (Message refusal = formRefusal(*node.source, answer.values); !refusal.isEmpty())
        return refusal;
    const MaybeExpression& exclude = node.as<TaskSettings>().exclude;
    return exclude ? exclusionRefusal(engine, id, *exclude, answer.author) : Message();
}

void answerTask(Engine& engine, TokenId id, const Answer& answer)
{
    if (Message refusal = refusalOf(engine, id, answer); !refusal.isEmpty())
        throw Error(Message::tr("The answer is refused: %1").arg(refusal));
    onBehalfOf(engine, id, [&] { takeAnswer(engine, id, answer.values, answer.author); });
}

void failToken(Engine& engine, TokenId id, const Failure& failure)
{
    onBehalfOf(engine, id, [&] { throw Failure(failure); });
}

void finishJob(Engine& engine, TokenId id, const JobResult& result)
{
    onBehalfOf(engine, id, [&] { takeJobResult(engine, id, result); });
}

void chooseExit(Engine& engine, TokenId id, FlowIndex flow)
{
    chooseExits(engine, id, {flow});
}

void chooseExits(Engine& engine, TokenId id, const std::vector<FlowIndex>& flows)
{
    if (flows.empty() || (flows.size() > 1 && engine.nodeOf(id).kind == Kind::Exclusive))
        throw Error(Message::tr("'%1' cannot leave by %2 flows.").arg(engine.nodeOf(id).source->label(), flows.size()));
    onBehalfOf(engine, id, [&] {
        engine.exits = flows;
        engine.takeExits(id);
    });
}

void sendEvent(Engine& engine, const KeptMessage& event)
{
    using Type = EventSettings::Type;
    ++engine.state.rest;
    const bool isDelivered = deliverMessage(engine, event) ||
                             (event.process == none && startByEvent(engine, Type::Message, event.ref, event.payload));
    if (!isDelivered && hasEvent(engine.program, Type::Signal, event.ref))
        raiseSignal(engine, event.ref, event.process, event.payload);
    else if (!isDelivered && (event.process != none || !event.key.isNull()))
        keepMessage(engine, event);
    else if (!isDelivered)
        throw Error(Message::tr("Nothing waits for the message '%1'.").arg(event.ref));
    engine.settle();
}

void receiveAt(Engine& engine, TokenId id, const Map& payload)
{
    onBehalfOf(engine, id, [&] { wake(engine, id, engine.token(id).node, payload); });
}

void advanceClock(Engine& engine, Duration duration)
{
    const auto target = engine.now().plus(duration);
    if (duration.isNegative() || !target)
        throw Error(Message::tr("The clock moves only forwards, and not past the year 9999."));
    ++engine.state.rest;
    engine.state.advancingTo = target->sinceEpoch - engine.options.origin.sinceEpoch;
}

void jumpClock(Engine& engine, Duration duration)
{
    advanceClock(engine, duration);
    engine.state.now = *engine.state.advancingTo;
}

void setData(Engine& engine, StoreId record, const Map& fields, StoreId variables, const Map& values)
{
    try {
        writeIncoming(engine, record, fields);
    } catch (const Failure& failure) {
        engine.rollBack();
        throw Error(failure.message);
    }
    for (const auto& [name, value] : values)
        engine.writeVariable(variables, engine.vocabulary.variables.intern(name), value);
    engine.commit();
    engine.settle();
}

void restartNode(Engine& engine, TokenId id)
{
    onBehalfOf(engine, id, [&] {
        if (engine.token(id).inner != none)
            engine.discardInside(id);
        engine.enqueue(id);
        clearIncidents(engine, id);
    });
}

bool canSkip(const CompiledNode& node)
{
    return node.isUnsupported || describe(node.kind).figure != KindDescription::Figure::Gateway;
}

void skipNode(Engine& engine, TokenId id)
{
    if (!canSkip(engine.nodeOf(id)))
        throw Error(Message::tr("A gateway, Split or Join cannot be skipped."));
    onBehalfOf(engine, id, [&] {
        engine.discardInside(id);
        clearIncidents(engine, id);
        engine.leave(id);
    });
}

void cancelProcess(Engine& engine, ProcessId process)
{
    State& state = engine.state;
    if (state.processes[process].contexts == 0)
        throw Error(Message::tr("Process %1 has ended already.").arg(process + 1));
    state.processes[process].isCancelled = true;
    for (ContextId id = 0; id < state.contexts.size(); ++id) {
        const Context& context = state.contexts[id];
        if (context.type != Context::Type::Free && context.process == process && context.holder == none) {
            engine.discardTokens(id);
            engine.releaseContext(id);
        }
    }
    std::erase_if(state.keptMessages, [&](const auto& entry) { return entry.second.process == process; });
    engine.settle();
}

} // namespace sluice
