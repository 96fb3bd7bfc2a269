#include "engine/behaviours/Behaviours.h"
#include "engine/expression/Operations.h"
#include "engine/run/ContextEvaluator.h"
#include "engine/run/Meetings.h"

#include <QVarLengthArray>

// A Split's branches and an `each`'s items are one mechanism: contexts with a copy of the record, merged at the end.

namespace sluice {
namespace {

FanOut& fanOutOf(Engine& engine, TokenId holder)
{
    return engine.state.fanOuts[engine.token(holder).fanOut];
}

Merger::Rules mergeRules(Engine& engine, NodeIndex index)
{
    const CompiledNode& node = engine.program.nodes[index];
    return {*engine.program.mergePoliciesOf(index), engine.vocabulary.fields, node.each && node.each->isSequential};
}

Failure tooManyItems(const Engine& engine)
{
    return {"StepLimit", Message::tr("More than %1 items would run without a rest.").arg(engine.program.limits.steps),
            Failure::Reach::Halt};
}

void readItems(Engine& engine, TokenId holder, const Repetition& each)
{
    FanOut& fanOut = fanOutOf(engine, holder);
    fanOut.items = ContextEvaluator(engine, engine.token(holder).context).evaluate(each.items);
    if (each.isCount && !fanOut.items.isNull() && !fanOut.items.integer())
        failWithType(Message::tr("a whole number"), fanOut.items);
    fanOut.total =
        each.isCount ? std::max<std::int64_t>(fanOut.items.integer().value_or(0), 0) : itemsOf(fanOut.items).size();
    if (each.isSequential)
        return;
    if (fanOut.total > engine.program.limits.steps)
        throw tooManyItems(engine);
    engine.checkRoomFor(holder, fanOut.total);
}

void startSumsAtZero(Store& copy, const MergePolicies& policies)
{
    for (const auto& [field, policy] : policies.named) {
        if (policy == MergePolicies::Policy::Sum)
            copy.put(field, 0, false);
    }
}

FanOut& openFanOut(Engine& engine, TokenId holder)
{
    const NodeIndex node = engine.token(holder).node;
    engine.token(holder).fanOut = engine.state.fanOuts.add();
    FanOut& fanOut = fanOutOf(engine, holder);
    fanOut.node = node;
    fanOut.total = 1;
    fanOut.started = fanOut.ended = fanOut.arrived = 0;
    fanOut.recentItems = {};
    fanOut.branches.clear();
    fanOut.merger.clear();
    if (const auto& each = engine.program.nodes[node].each)
        readItems(engine, holder, *each);
    const std::size_t copiesOfEach =
        engine.program.nodes[node].kind == Kind::Split ? engine.program.nodes[node].exits.size() : 1;
    fanOut.copy = engine.state.stores[engine.contextOf(holder).record].fork(fanOut.total * copiesOfEach);
    startSumsAtZero(fanOut.copy, mergeRules(engine, node).policies);
    return fanOut;
}

Slot itemFieldOf(const Engine& engine, const FanOut& fanOut)
{
    const auto& each = engine.program.nodes[fanOut.node].each;
    return each ? each->itemField : none;
}

/// BPMN's counters. They count as not written, so they stay in the copy.
void putCounters(Engine& engine, const FanOut& fanOut, std::uint64_t item, Store& copy)
{
    const auto& each = engine.program.nodes[fanOut.node].each;
    if (!each || !each->givesCounters)
        return;
    const auto put = [&](const std::string& name, std::uint64_t count) {
        copy.put(engine.vocabulary.fields.intern(name), count, false);
    };
    const std::uint64_t left = fanOut.total - fanOut.ended;
    put("loopCounter", item);
    if (each->whileHolds)
        return;
    put("nrOfInstances", fanOut.total);
    put("nrOfCompletedInstances", fanOut.ended);
    put("nrOfActiveInstances", each->isSequential ? std::min<std::uint64_t>(left, 1) : left);
}

const Store& copyForItem(Engine& engine, const FanOut& fanOut, std::uint64_t item, Store& copy)
{
    copy = fanOut.copy;
    putCounters(engine, fanOut, item, copy);
    if (const Slot field = itemFieldOf(engine, fanOut); field != none)
        copy.put(field, engine.program.nodes[fanOut.node].each->isCount ? Value(item + 1) : itemsOf(fanOut.items)[item],
                 false);
    return copy;
}

/// Gives the branch's first token, which is not queued yet.
TokenId startBranch(Engine& engine, TokenId holder, Context::Type type, std::uint64_t item)
{
    FanOut& fanOut = fanOutOf(engine, holder);
    const ContextId id = engine.addContext(type, holder);
    Context& context = engine.state.contexts[id];
    context.record = engine.addStore();
    copyForItem(engine, fanOut, item, engine.state.stores[context.record]);
    context.branch = Index(fanOut.started++);
    fanOut.branches.push_back(id);
    return engine.addToken(id, fanOut.node, engine.token(holder).marks);
}

void startItem(Engine& engine, TokenId holder)
{
    const TokenId id = startBranch(engine, holder, Context::Type::Item, fanOutOf(engine, holder).started);
    engine.token(id).isItem = true;
    engine.enqueue(id);
}

void gather(Engine& engine, FanOut& fanOut, ContextId id)
{
    const Context& context = engine.state.contexts[id];
    // BPMN's instances share their data, so there the last to end is the last to write.
    const auto& each = engine.program.nodes[fanOut.node].each;
    const bool isByArrival =
        each && each->givesCounters && each->merge.named.empty() && each->merge.others == MergePolicies::Policy::Last;
    fanOut.merger.add(isByArrival ? Index(fanOut.ended) : context.branch, engine.state.stores[context.record],
                      itemFieldOf(engine, fanOut));
}

void mergeAndLeave(Engine& engine, TokenId holder)
{
    FanOut& fanOut = fanOutOf(engine, holder);
    const Merger::Rules rules = mergeRules(engine, fanOut.node);
    const StoreId record = engine.contextOf(holder).record;
    for (const Slot field : fanOut.merger.fieldsToWrite(rules)) {
        if (auto value = fanOut.merger.merged(field, rules, engine.state.stores[record]))
            engine.writeField(record, field, std::move(*value));
    }
    engine.chooseExits(holder);
    engine.checkRoomForExits(holder);
    engine.discardInside(holder);
    engine.takeExits(holder);
}

void fireJoin(Engine& engine, TokenId holder)
{
    const FanOut& fanOut = fanOutOf(engine, holder);
    engine.countVisit(holder);
    engine.tell(&Observer::joined, holder, std::size_t(fanOut.arrived));
    const std::uint64_t lost = fanOut.total - fanOut.arrived;
    if (lost > 0 && !engine.nodeOf(holder).as<PairSettings>().ignoresLostBranches)
        throw Failure(
            "BranchLost",
            Message::tr("%n of its %1 branches ended before they reached it.", nullptr, lost).arg(fanOut.total));
    if (lost > 0 && fanOut.arrived == 0)
        engine.drop(holder);
    else
        mergeAndLeave(engine, holder);
}

/// Calls `visit(field, isOnlyCounted)` for each reading of a field.
template <typename Visit>
void forEachField(const Expression& expression, const Visit& visit, bool isCounted = false)
{
    if (expression.code == Expression::Code::Field)
        visit(expression.slot, isCounted);
    for (const Expression& part : expression.parts)
        forEachField(part, visit,
                     expression.code == Expression::Code::Call && expression.function == Function::CountElements);
}

/// Tests a condition on the record as it would be merged now.
bool holdsSoFar(Engine& engine, TokenId holder, const Expression& condition, std::uint64_t item)
{
    FanOut& fanOut = fanOutOf(engine, holder);
    const Store& outer = engine.state.stores[engine.contextOf(holder).record];
    Store record = outer;
    const Merger::Rules rules = mergeRules(engine, fanOut.node);
    forEachField(condition, [&](Slot field, bool isOnlyCounted) {
        // Putting a collected list in order takes as long as reading all of it, which counting does not.
        auto value = isOnlyCounted || !Merger::isCollected(field, rules)
                         ? fanOut.merger.mergedSoFar(field, rules, outer)
                         : fanOut.merger.merged(field, rules, outer);
        if (value)
            record.put(field, std::move(*value), false);
    });
    putCounters(engine, fanOut, item, record);
    ContextEvaluator evaluator(engine, engine.token(holder).context, record);
    evaluator.bind(fanOut.ended);
    evaluator.bind(fanOut.total);
    return evaluator.holds(condition);
}

void releaseBranches(Engine& engine, FanOut& fanOut)
{
    for (const ContextId branch : fanOut.branches) {
        if (branch == none)
            continue;
        engine.discardTokens(branch);
        engine.releaseContext(branch);
    }
    fanOut.branches.clear();
    fanOut.total = fanOut.ended;
}

} // namespace

void enterSplit(Engine& engine, TokenId id)
{
    const NodeIndex split = engine.token(id).node;
    if (engine.program.nodes[split].exits.empty())
        return engine.leave(id);
    FanOut& fanOut = openFanOut(engine, id);
    const bool isForced = engine.takeForcedExits(split);
    QVarLengthArray<std::pair<std::uint64_t, FlowIndex>, 16> departures;
    Store itemRecord;
    for (std::uint64_t item = 0; item < fanOut.total; ++item) {
        if (!isForced && engine.program.nodes[split].each)
            engine.chooseExitsByConditions(split, engine.token(id).context,
                                           copyForItem(engine, fanOut, item, itemRecord));
        else if (!isForced)
            engine.chooseExitsByConditions(split, engine.token(id).context,
                                           engine.state.stores[engine.contextOf(id).record]);
        for (const FlowIndex exit : engine.exits)
            departures.emplace_back(item, exit);
        engine.checkRoomFor(id, departures.size());
    }
    engine.commit();
    fanOut.total = departures.size();
    engine.relocate(id, engine.program.nodes[split].as<PairSettings>().other);
    engine.setStatus(id, Token::Status::Busy);
    for (const auto& [item, flow] : departures)
        engine.send(startBranch(engine, id, Context::Type::Branch, item), flow);
    if (departures.empty())
        fireJoin(engine, id);
}

void enterJoin(Engine& engine, TokenId id)
{
    if (engine.token(id).fanOut != none)
        return fireJoin(engine, id);
    Context& context = engine.contextOf(id);
    if (context.type != Context::Type::Branch || engine.token(context.holder).node != engine.token(id).node) {
        // Its call began between the Split and here, so there is nothing to join.
        engine.countVisit(id);
        return engine.leave(id);
    }
    if (!std::exchange(context.hasArrived, true))
        ++fanOutOf(engine, context.holder).arrived;
    engine.setStatus(id, Token::Status::Parked);
    countAt(engine, id, 0);
    engine.tell(&Observer::parked, id);
    if (--context.openTokens == 0)
        engine.later({Engine::FollowUp::Type::EndContext, engine.token(id).context, context.number});
}

void endBranch(Engine& engine, ContextId branch)
{
    const TokenId holder = engine.state.contexts[branch].holder;
    FanOut& fanOut = fanOutOf(engine, holder);
    if (++fanOut.ended < fanOut.total)
        return;
    for (const ContextId id : fanOut.branches) {
        if (engine.state.contexts[id].hasArrived)
            gather(engine, fanOut, id);
    }
    releaseBranches(engine, fanOut);
    fireJoin(engine, holder);
}

void enterEach(Engine& engine, TokenId id)
{
    if (engine.token(id).fanOut != none)
        return mergeAndLeave(engine, id);
    const std::uint64_t total = openFanOut(engine, id).total;
    const Repetition& each = *engine.nodeOf(id).each;
    if (total == 0 || (each.testsFirst && each.whileHolds && !holdsSoFar(engine, id, *each.whileHolds, 0)))
        return mergeAndLeave(engine, id);
    engine.commit();
    engine.standForInside(id);
    for (std::uint64_t item = 0; item < (each.isSequential ? 1 : total); ++item)
        startItem(engine, id);
}

void endItem(Engine& engine, ContextId item)
{
    const Context& context = engine.state.contexts[item];
    const TokenId holder = context.holder;
    const Repetition& each = *engine.nodeOf(holder).each;
    FanOut& fanOut = fanOutOf(engine, holder);
    const Index number = context.branch;
    gather(engine, fanOut, item);
    if (each.isSequential) {
        fanOut.copy = engine.state.stores[context.record].fork(fanOut.total - fanOut.ended);
        startSumsAtZero(fanOut.copy, each.merge);
        fanOut.branches.clear();
    } else {
        fanOut.branches[context.branch] = none;
    }
    engine.releaseContext(item);
    ++fanOut.ended;
    if ((each.until && holdsSoFar(engine, holder, *each.until, number)) || fanOut.ended == fanOut.total ||
        (each.whileHolds && !holdsSoFar(engine, holder, *each.whileHolds, fanOut.ended))) {
        releaseBranches(engine, fanOut);
        return mergeAndLeave(engine, holder);
    }
    if (each.isSequential && fanOut.recentItems.add(engine.state.rest) >= engine.program.limits.steps)
        throw tooManyItems(engine);
    engine.commit();
    if (each.isSequential)
        startItem(engine, holder);
}

} // namespace sluice
