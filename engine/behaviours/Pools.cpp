#include "engine/behaviours/Behaviours.h"
#include "engine/run/Processes.h"
#include "engine/run/Subscriptions.h"

// The pools of a collaboration are root contexts of one process. They share its record and its variables.

namespace sluice {
namespace {

void openPool(Engine& engine, ProcessId process, NodeIndex start)
{
    Store& variables = engine.state.stores[engine.state.processes[process].variables];
    for (const Store::Entry& entry : engine.program.units[engine.program.nodes[start].unit].variables.changes()) {
        if (variables.find(entry.slot) == nullptr)
            variables.put(entry.slot, entry.value, false);
    }
    engine.enqueue(addRoot(engine, process, start));
}

} // namespace

NodeIndex firstPoolStart(const Program& program, NodeIndex entry)
{
    if (!program.nodes[entry].awaitsPool)
        return entry;
    const Unit& unit = program.units[program.nodes[entry].unit];
    for (const UnitIndex partner : unit.partners) {
        if (program.units[partner].poolStart != none)
            return program.units[partner].poolStart;
    }
    return entry;
}

void openPartnerPools(Engine& engine, ProcessId process, NodeIndex entry)
{
    const Program& program = engine.program;
    for (const UnitIndex partner : program.units[program.nodes[entry].unit].partners) {
        if (program.units[partner].poolStart != none)
            openPool(engine, process, program.units[partner].poolStart);
    }
}

void sendAlongMessageFlows(Engine& engine, TokenId id)
{
    const CompiledNode& node = engine.nodeOf(id);
    if (node.each && !engine.token(id).isItem)
        return;
    for (const NodeIndex recipient : node.recipients)
        engine.later({Engine::FollowUp::Type::DeliverToPool, recipient, engine.contextOf(id).process});
}

void deliverToPool(Engine& engine, ProcessId process, NodeIndex recipient)
{
    const CompiledNode& node = engine.program.nodes[recipient];
    if (node.kind != Kind::Start || node.parent != none) {
        KeptMessage message{.ref = node.as<EventSettings>().ref, .process = process, .recipient = recipient};
        if (!deliverMessage(engine, message))
            keepMessage(engine, std::move(message));
    } else if (const auto failure = countStartByEvent(engine)) {
        engine.attempt(addRoot(engine, process, recipient), [&] { throw Failure(*failure); });
    } else {
        openPool(engine, process, recipient);
    }
}

} // namespace sluice
