#include "engine/run/Subscriptions.h"

#include "engine/behaviours/Behaviours.h"
#include "engine/run/ContextEvaluator.h"
#include "model/base/Text.h"
#include "model/value/Comparison.h"
#include "model/value/Conversion.h"

#include <ranges>

namespace sluice {
namespace {

using Type = Subscription::Type;

constexpr std::size_t conditionChannel = 0;

std::size_t hashOf(Type type, const std::string& ref, const Value& key)
{
    return (std::hash<std::string>()(ref) * 31 + equalityHash(key)) * 31 + std::size_t(type);
}

template <typename Table>
auto entriesAt(Table& table, std::size_t channel, ProcessId process)
{
    return std::ranges::subrange(table.lower_bound({channel, process, 0}),
                                 table.upper_bound({channel, process, UINT64_MAX}));
}

ProcessId processOf(Engine& engine, const Subscription& subscription)
{
    return subscription.token == none ? none : engine.contextOf(subscription.token).process;
}

bool fits(const Engine& engine, const Subscription& waiter, Type type, const std::string& ref, const Value& key)
{
    return waiter.type == type && engine.program.nodes[waiter.node].as<EventSettings>().ref == ref &&
           equals(waiter.key, key);
}

bool fits(const Engine& engine, const Subscription& waiter, const KeptMessage& message)
{
    return fits(engine, waiter, Type::Message, message.ref, message.key) &&
           (message.recipient == none || message.recipient == waiter.node);
}

/// The waiters at one address, each with the number that tells whether it still waits.
std::vector<std::pair<Index, Serial>> waitersAt(const State& state, std::size_t channel, ProcessId process)
{
    std::vector<std::pair<Index, Serial>> waiters;
    for (const auto& [address, id] : entriesAt(state.waiters, channel, process))
        waiters.emplace_back(id, state.subscriptions[id].number);
    return waiters;
}

/// A field that is not there yet makes a condition false. Throws Failure.
bool conditionHolds(Engine& engine, const Subscription& waiter)
{
    try {
        const bool holds = ContextEvaluator(engine, engine.token(waiter.token).context)
                               .holds(*engine.program.nodes[waiter.node].as<EventSettings>().when);
        engine.rollBack();
        return holds;
    } catch (const Failure& failure) {
        engine.rollBack();
        if (failure.code != "UnknownField")
            throw;
        return false;
    }
}

Index addSubscription(Engine& engine, Subscription subscription)
{
    State& state = engine.state;
    const Index id = state.subscriptions.add();
    subscription.number = engine.nextSerial();
    const ProcessId process = processOf(engine, subscription);
    if (process != none) {
        subscription.next = std::exchange(engine.token(subscription.token).subscriptions, id);
        ++state.processes[process].subscriptions;
    }
    if (subscription.type == Type::Timer) {
        state.timers.emplace(std::pair(subscription.due, subscription.number), id);
    } else {
        state.waiters.emplace(Address{subscription.channel, process, subscription.number}, id);
        state.waiters.emplace(Address{subscription.channel, none, subscription.number}, id);
    }
    state.subscriptions[id] = std::move(subscription);
    return id;
}

/// The caller takes it out of its token's list.
void dropSubscription(Engine& engine, Index id)
{
    State& state = engine.state;
    Subscription& subscription = state.subscriptions[id];
    const ProcessId process = processOf(engine, subscription);
    if (process != none)
        --state.processes[process].subscriptions;
    if (subscription.type == Type::Timer) {
        state.timers.erase({subscription.due, subscription.number});
    } else {
        state.waiters.erase({subscription.channel, process, subscription.number});
        state.waiters.erase({subscription.channel, none, subscription.number});
    }
    subscription = {};
    state.subscriptions.release(id);
}

template <typename Predicate>
void unsubscribeIf(Engine& engine, TokenId token, const Predicate& isDoomed)
{
    for (Index* link = &engine.token(token).subscriptions; *link != none;) {
        Subscription& subscription = engine.state.subscriptions[*link];
        if (isDoomed(subscription))
            dropSubscription(engine, std::exchange(*link, subscription.next));
        else
            link = &subscription.next;
    }
}

Milliseconds timeAfter(const Engine& engine, Duration duration)
{
    const auto date = engine.now().plus(duration);
    return date ? date->sinceEpoch - engine.options.origin.sinceEpoch : INT64_MAX;
}

template <typename Parsed>
Parsed parsedTime(const Value& text, const Message& wanted)
{
    const auto parsed = Parsed::parse(trimmed(text.text()));
    if (!parsed)
        throw Failure("TypeError", Message::tr("The timer needs %1, not %2.").arg(wanted, describeValue(text)));
    return *parsed;
}

template <typename Evaluate>
void planTimer(const Engine& engine, const EventSettings& event, const Evaluate& evaluate, Subscription& timer)
{
    const Message duration = Message::tr("a duration such as PT2H");
    if (event.every) {
        timer.cycle = parsedTime<Cycle>(evaluate(*event.every), duration);
        const bool firesAgain = timer.token == none || !event.isInterrupting;
        if (firesAgain && (timer.cycle->period.isZero() || timer.cycle->period.isNegative()))
            throw Failure("StepLimit", Message::tr("A timer that repeats at once never rests."), Failure::Reach::Halt);
        timer.due = timeAfter(engine, timer.cycle->period);
    }
    if (event.after)
        timer.due = timeAfter(engine, parsedTime<Duration>(evaluate(*event.after), duration));
    if (event.at)
        timer.due = parsedTime<Date>(evaluate(*event.at), Message::tr("a date such as 2030-01-31T09:00")).sinceEpoch -
                    engine.options.origin.sinceEpoch;
    timer.due = std::max(timer.due, engine.state.now);
}

/// Takes a timer that fires out of the table, and sets it again if it repeats.
void spendTimer(Engine& engine, Index id)
{
    Subscription timer = engine.state.subscriptions[id];
    if (timer.token == none)
        dropSubscription(engine, id);
    else
        unsubscribeIf(engine, timer.token, [&](const Subscription& other) { return other.number == timer.number; });
    if (timer.cycle && (!timer.cycle->times || --*timer.cycle->times > 0)) {
        timer.due = timeAfter(engine, timer.cycle->period);
        addSubscription(engine, std::move(timer));
    }
}

} // namespace

void subscribe(Engine& engine, TokenId token, NodeIndex event)
{
    const auto& settings = engine.program.nodes[event].as<EventSettings>();
    // A start event has no data to read, so only plain text can set its timer.
    const auto evaluate = [&](const Expression& expression) {
        return token == none ? expression.value
                             : ContextEvaluator(engine, engine.token(token).context).evaluate(expression);
    };
    Subscription subscription{Type::Timer, token, event};
    if (settings.type == EventSettings::Type::Timer) {
        planTimer(engine, settings, evaluate, subscription);
        if (!subscription.cycle || subscription.cycle->times != 0)
            addSubscription(engine, std::move(subscription));
        return;
    }
    if (settings.type == EventSettings::Type::Condition) {
        addSubscription(engine, {.type = Type::Condition, .token = token, .node = event, .channel = conditionChannel});
        return engine.later({Engine::FollowUp::Type::TestConditions, none});
    }
    if (settings.type != EventSettings::Type::Message && settings.type != EventSettings::Type::Signal)
        return;
    subscription.type = settings.type == EventSettings::Type::Message ? Type::Message : Type::Signal;
    if (settings.correlate)
        subscription.key = evaluate(*settings.correlate);
    subscription.channel = hashOf(subscription.type, settings.ref, subscription.key);
    const Index id = addSubscription(engine, std::move(subscription));
    if (settings.type == EventSettings::Type::Message && !engine.state.keptMessages.empty())
        engine.later({Engine::FollowUp::Type::TakeKeptMessage, id, engine.state.subscriptions[id].number});
}

void setPause(Engine& engine, TokenId token, Milliseconds time)
{
    addSubscription(
        engine,
        {.type = Type::Timer, .token = token, .node = engine.token(token).node, .due = timeAfter(engine, {0, time})});
}

void resubscribe(Engine& engine, Subscription subscription)
{
    if (subscription.type == Type::Message || subscription.type == Type::Signal)
        subscription.channel = hashOf(
            subscription.type, engine.program.nodes[subscription.node].as<EventSettings>().ref, subscription.key);
    addSubscription(engine, std::move(subscription));
}

void unsubscribeAll(Engine& engine, TokenId token)
{
    unsubscribeIf(engine, token, [](const Subscription&) { return true; });
}

void unsubscribeFrom(Engine& engine, TokenId token, NodeIndex event)
{
    unsubscribeIf(engine, token, [&](const Subscription& subscription) { return subscription.node == event; });
}

void unsubscribeOwn(Engine& engine, TokenId token)
{
    unsubscribeIf(engine, token, [&](const Subscription& subscription) {
        return engine.program.nodes[subscription.node].kind != Kind::Boundary;
    });
}

Index nextDueTimer(Engine& engine)
{
    State& state = engine.state;
    if (!state.advancingTo)
        return none;
    while (!state.timers.empty() && state.timers.begin()->first.first <= *state.advancingTo) {
        const Index id = state.timers.begin()->second;
        const Subscription& timer = state.subscriptions[id];
        if (timer.token == none || engine.processOf(timer.token).halts == 0)
            return id;
        engine.processOf(timer.token).heldTimers.emplace_back(id, timer.number);
        state.timers.erase(state.timers.begin());
    }
    state.now = *std::exchange(state.advancingTo, std::nullopt);
    return none;
}

bool fireNextTimer(Engine& engine)
{
    const Index id = nextDueTimer(engine);
    if (id == none)
        return false;
    State& state = engine.state;
    const Subscription timer = state.subscriptions[id];
    if (timer.due > state.now) {
        state.now = timer.due;
        ++state.rest;
    }
    engine.tell(&Observer::stepping, timer.token, timer.node);
    fireSubscription(engine, id);
    return true;
}

void fireSubscription(Engine& engine, Index id)
{
    const TokenId token = engine.state.subscriptions[id].token;
    const NodeIndex event = engine.state.subscriptions[id].node;
    if (engine.state.subscriptions[id].type == Type::Timer)
        spendTimer(engine, id);
    wake(engine, token, event, {});
    engine.settle();
}

void releaseHeldTimers(Engine& engine, Process& process)
{
    for (const auto& [id, number] : std::exchange(process.heldTimers, {})) {
        if (engine.state.subscriptions[id].number == number)
            engine.state.timers.emplace(std::pair(engine.state.subscriptions[id].due, number), id);
    }
}

std::size_t channelOf(const KeptMessage& message)
{
    return hashOf(Type::Message, message.ref, message.key);
}

bool deliverMessage(Engine& engine, const KeptMessage& message)
{
    State& state = engine.state;
    for (const auto& [address, id] : entriesAt(state.waiters, channelOf(message), message.process)) {
        const Subscription& waiter = state.subscriptions[id];
        if (fits(engine, waiter, message)) {
            wake(engine, waiter.token, waiter.node, message.payload);
            return true;
        }
    }
    return false;
}

void keepMessage(Engine& engine, KeptMessage message)
{
    const Address address{channelOf(message), message.process, engine.nextSerial()};
    engine.state.keptMessages.emplace(address, std::move(message));
}

void takeKeptMessage(Engine& engine, Index subscription)
{
    auto& kept = engine.state.keptMessages;
    const Subscription waiter = engine.state.subscriptions[subscription];
    std::optional<Address> oldest;
    for (const ProcessId process : {processOf(engine, waiter), none}) {
        const auto messages = entriesAt(kept, waiter.channel, process);
        const auto found =
            std::ranges::find_if(messages, [&](const auto& entry) { return fits(engine, waiter, entry.second); });
        if (found != messages.end() && (!oldest || std::get<2>(found->first) < std::get<2>(*oldest)))
            oldest = found->first;
    }
    if (!oldest)
        return;
    // A boundary that does not interrupt goes on waiting, and takes the next one too.
    engine.later({Engine::FollowUp::Type::TakeKeptMessage, subscription, waiter.number});
    wake(engine, waiter.token, waiter.node, kept.extract(*oldest).mapped().payload);
}

void testConditions(Engine& engine)
{
    for (const auto& [id, number] : waitersAt(engine.state, conditionChannel, none)) {
        const Subscription waiter = engine.state.subscriptions[id];
        if (waiter.number != number || waiter.type != Type::Condition ||
            engine.token(waiter.token).status == Token::Status::Failed)
            continue;
        engine.attempt(waiter.token, [&, index = id] {
            const bool holds = conditionHolds(engine, waiter);
            engine.state.subscriptions[index].key = holds;
            if (holds && !waiter.key.isTrue())
                wake(engine, waiter.token, waiter.node, {});
        });
    }
}

void broadcastSignal(Engine& engine, const std::string& ref, ProcessId process, const Map& payload)
{
    State& state = engine.state;
    for (const auto& [id, number] : waitersAt(state, hashOf(Type::Signal, ref, {}), process)) {
        if (state.subscriptions[id].number == number && fits(engine, state.subscriptions[id], Type::Signal, ref, {}))
            wake(engine, state.subscriptions[id].token, state.subscriptions[id].node, payload);
    }
}

} // namespace sluice
