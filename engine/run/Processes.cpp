#include "engine/run/Processes.h"

#include "engine/expression/Operations.h"
#include "engine/run/Meetings.h"
#include "model/value/Conversion.h"

namespace sluice {

TokenId addProcess(Engine& engine, NodeIndex entry, Store record, Store variables, Random random)
{
    State& state = engine.state;
    Process& process = state.processes.emplace_back();
    process.unit = engine.program.nodes[entry].unit;
    process.record = engine.addStore(std::move(record));
    process.variables = engine.addStore(std::move(variables));
    process.random = random;
    process.began = engine.nextSerial();
    return addRoot(engine, ProcessId(state.processes.size() - 1), entry);
}

TokenId addRoot(Engine& engine, ProcessId id, NodeIndex entry)
{
    State& state = engine.state;
    const UnitIndex unit = engine.program.nodes[entry].unit;
    Process& process = state.processes[id];
    ++process.contexts;
    const ContextId root = state.contexts.add();
    state.contexts[root] = {.type = Context::Type::Root,
                            .isTopLevel = true,
                            .process = id,
                            .entry = entry,
                            .record = process.record,
                            .variables = process.variables,
                            .priorityRank = engine.program.units[unit].priorityRank,
                            .number = engine.nextSerial()};
    const TokenId token = engine.addToken(root, entry, {});
    countAt(engine, token, engine.program.nodes[entry].watches);
    engine.token(token).opensWorkflow = true;
    return token;
}

std::optional<Failure> countSpawn(Engine& engine)
{
    const std::uint64_t most = engine.program.limits.tokens;
    if (engine.state.spawnedProcesses.add(engine.state.rest) <= most)
        return std::nullopt;
    return Failure("TokenLimit", Message::tr("More than %1 processes were started without a rest.").arg(most),
                   Failure::Reach::Halt);
}

std::optional<Failure> countOffshoot(Engine& engine)
{
    const std::uint64_t most = std::max(engine.program.limits.tokens, Program::Limits::usual) / 10;
    if (engine.state.offshoots.add(engine.state.rest) <= most)
        return std::nullopt;
    return Failure("TokenLimit",
                   Message::tr("Workflows have started one another more than %1 times without a rest.").arg(most),
                   Failure::Reach::Halt);
}

std::optional<Failure> countStartByEvent(Engine& engine)
{
    auto failure = countSpawn(engine);
    return failure ? failure : countOffshoot(engine);
}

Value takenIn(const Engine& engine, Slot field, const Value& value)
{
    const auto type = engine.program.typeOf(field);
    auto converted = type ? convert(value, *type) : value;
    if (!converted)
        throw Failure("BadInput", Message::tr("The field '%1' must be %2, not %3.")
                                      .arg(engine.vocabulary.fields[field], describeType(*type), describeValue(value)));
    return std::move(*converted);
}

void writeIncoming(Engine& engine, StoreId record, const Map& values)
{
    for (const auto& [name, value] : values) {
        const Slot slot = engine.vocabulary.fields.intern(name);
        engine.writeField(record, slot, takenIn(engine, slot, value));
    }
}

void convertRecord(Engine& engine, StoreId record)
{
    Store& store = engine.state.stores[record];
    for (Slot slot = 0; slot < engine.program.fieldTypes.size(); ++slot) {
        if (const Value* value = store.find(slot))
            store.put(slot, takenIn(engine, slot, *value), store.wasWritten(slot));
    }
}

bool admits(const Value& access, const Value& groups)
{
    return access.items().empty() ||
           std::ranges::find_first_of(access.items(), itemsOf(groups)) != access.items().end();
}

Failure inactiveWorkflow(const Unit& unit)
{
    return {"WorkflowNotActive", Message::tr("The workflow '%1' is not active.").arg(unit.workflow->label())};
}

} // namespace sluice
