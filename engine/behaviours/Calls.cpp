#include "engine/behaviours/Behaviours.h"
#include "engine/expression/Operations.h"
#include "engine/run/ContextEvaluator.h"
#include "engine/run/Processes.h"
#include "model/value/Conversion.h"

namespace sluice {
namespace {

/// All that a callee starts with.
struct Call {
    ConnectorSettings::Target target;
    Store record;
    Store variables;
    SharedMarks marks;
    Value tag;
    bool keepsInputOnError = false;
};

bool isOn(const Value& property)
{
    return isTruthy(convert(property, Value::Type::Boolean).value_or(property));
}

ConnectorSettings::Target findTarget(const Program& program, const ConnectorSettings& connector, const std::string& tag)
{
    const std::string& callee = program.units[connector.untagged.unit].workflow->label();
    const auto tagged = std::ranges::find(connector.tagged, tag, [](const auto& entry) { return entry.first; });
    if (!tag.empty() && tagged == connector.tagged.end())
        throw Failure("TagNotFound", Message::tr("No version of '%1' has the tag '%2'.").arg(callee, tag));
    const ConnectorSettings::Target target = tag.empty() ? connector.untagged : tagged->second;
    if (target.entry == none)
        throw Failure("ModuleNotFound",
                      Message::tr("This version of '%1' lacks the node at which the call begins.").arg(callee));
    return target;
}

Call prepareCall(Engine& engine, TokenId id)
{
    const auto& connector = engine.nodeOf(id).as<ConnectorSettings>();
    const Context& caller = engine.contextOf(id);
    Call call{.marks = engine.token(id).marks, .tag = caller.tag, .keepsInputOnError = connector.keepsInputOnError};
    if (connector.passesAll)
        call.record = engine.state.stores[caller.record].fork();
    Store::Entries mappedVariables;
    bool failsIfInactive = false;
    ContextEvaluator evaluator(engine, engine.token(id).context);
    for (const Row& row : connector.map) {
        Value value = evaluator.evaluate(row.value);
        if (row.target == Row::Target::Field)
            call.record.put(row.slot, std::move(value), false);
        else if (row.target == Row::Target::Variable)
            mappedVariables.push_back({row.slot, false, std::move(value)});
        else if (row.target == Row::Target::Key)
            call.marks = withKey(call.marks, row.name, evaluator.asKey(std::move(value)));
        else if (row.name == properties::failsIfInactive)
            failsIfInactive = isOn(value);
        else if (row.name == properties::keepsInputOnError)
            call.keepsInputOnError = isOn(value);
        else if (!value.isNull())
            call.tag = toText(value);
    }
    call.target = findTarget(engine.program, connector, call.tag.text());
    const Unit& callee = engine.program.units[call.target.unit];
    if (failsIfInactive && !callee.isActive)
        throw inactiveWorkflow(callee);
    if (caller.depth >= engine.program.limits.depth)
        throw Failure("DepthLimit", Message::tr("Calls are nested more than %1 deep.").arg(engine.program.limits.depth),
                      Failure::Reach::Limit);
    if (connector.passesAll)
        call.variables = engine.state.stores[caller.variables].fork();
    for (const Store::Entries* entries : {&callee.variables.changes(), &std::as_const(mappedVariables)}) {
        for (const Store::Entry& entry : *entries)
            call.variables.put(entry.slot, entry.value, false);
    }
    return call;
}

void countAsyncCall(Engine& engine, TokenId caller)
{
    constexpr Index deep = 3;
    auto failure = engine.nodeOf(caller).as<ConnectorSettings>().startsProcess ? countSpawn(engine) : std::nullopt;
    if (!failure && engine.contextOf(caller).depth >= deep)
        failure = countOffshoot(engine);
    if (failure)
        throw Failure(*failure);
}

/// Gives the callee's first token, which is not queued yet.
TokenId openCallee(Engine& engine, TokenId caller, Call& call)
{
    const auto& connector = engine.nodeOf(caller).as<ConnectorSettings>();
    if (connector.startsProcess) {
        const Random random(engine.processOf(caller).random.next(), 0);
        const TokenId first =
            addProcess(engine, call.target.entry, std::move(call.record), std::move(call.variables), random);
        engine.processOf(first).parent = engine.contextOf(caller).process;
        engine.processOf(first).groups = engine.processOf(caller).groups;
        return first;
    }
    const ContextId id = engine.addContext(Context::Type::Call, caller);
    Context& context = engine.state.contexts[id];
    context.entry = call.target.entry;
    context.record = engine.addStore(std::move(call.record));
    context.variables = engine.addStore(std::move(call.variables));
    if (connector.isAsync)
        context.holder = none;
    else
        engine.token(caller).inner = id;
    const TokenId first = engine.addToken(id, call.target.entry, {});
    engine.relocate(first, call.target.entry);
    engine.token(first).opensWorkflow = true;
    return first;
}

template <typename Filter>
void bringBack(Engine& engine, const Context& callee, TokenId id, bool withRecord, const Filter& isShared)
{
    const Context& caller = engine.contextOf(id);
    for (const Store::Entry& entry : engine.state.stores[callee.record].changes()) {
        if (entry.isWritten && withRecord)
            engine.writeField(caller.record, entry.slot, entry.value);
    }
    for (const Store::Entry& entry : engine.state.stores[callee.variables].changes()) {
        if (entry.isWritten && isShared(entry.slot))
            engine.writeVariable(caller.variables, entry.slot, entry.value);
    }
}

} // namespace

void enterScope(Engine& engine, TokenId id)
{
    const NodeIndex start = engine.nodeOf(id).start;
    if (start == none)
        return engine.leave(id);
    engine.checkRoomFor(id, 1);
    engine.commit();
    const ContextId context = engine.token(id).inner = engine.addContext(Context::Type::Scope, id);
    engine.state.contexts[context].entry = start;
    engine.standForInside(id);
    const TokenId first = engine.addToken(context, start, engine.token(id).marks);
    engine.relocate(first, start);
    engine.enqueue(first);
}

void leaveScope(Engine& engine, TokenId id)
{
    engine.releaseContext(std::exchange(engine.token(id).inner, none));
    engine.leave(id);
}

void enterConnector(Engine& engine, TokenId id)
{
    const auto& connector = engine.nodeOf(id).as<ConnectorSettings>();
    Call call = prepareCall(engine, id);
    // The callee does not begin unless the caller can also go on.
    if (connector.isAsync)
        engine.chooseExits(id);
    engine.checkRoomFor(id, connector.isAsync ? engine.exits.size() : 1);
    if (connector.isAsync)
        countAsyncCall(engine, id);
    engine.commit();

    const TokenId first = openCallee(engine, id, call);
    const Context& caller = engine.contextOf(id);
    Context& callee = engine.contextOf(first);
    callee.depth = caller.depth + 1;
    callee.tag = std::move(call.tag);
    callee.keepsInputOnError = call.keepsInputOnError;
    callee.priorityRank =
        connector.overridesPriority ? caller.priorityRank : engine.program.units[call.target.unit].priorityRank;
    engine.token(first).marks = std::move(call.marks);
    engine.enqueue(first);
    if (connector.isAsync)
        engine.takeExits(id);
    else
        engine.standForInside(id);
}

void returnFromCall(Engine& engine, ContextId call)
{
    const Context& callee = engine.state.contexts[call];
    const TokenId id = callee.holder;
    const auto& connector = engine.nodeOf(id).as<ConnectorSettings>();
    if (connector.returns) {
        ContextEvaluator(engine, call).run(*connector.returns, id);
    } else if (connector.passesAll || connector.returnsAll) {
        const Store& own = engine.program.units[engine.program.nodes[callee.entry].unit].variables;
        bringBack(engine, callee, id, true, [&](Slot variable) {
            return own.find(variable) == nullptr && !engine.vocabulary.variables[variable].starts_with("ISError");
        });
    }
    engine.chooseExits(id);
    engine.checkRoomForExits(id);
    // `returns` may have assigned variables of the callee, so its stores must outlive the journal.
    engine.commit();
    engine.releaseContext(std::exchange(engine.token(id).inner, none));
    engine.takeExits(id);
}

void bringBackForErrorBranch(Engine& engine, ContextId call, TokenId catcher, bool withRecord)
{
    bringBack(engine, engine.state.contexts[call], catcher, withRecord, [](Slot) { return true; });
}

} // namespace sluice
