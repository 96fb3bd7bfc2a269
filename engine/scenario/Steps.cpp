#include "engine/scenario/Steps.h"

#include "engine/expression/Operations.h"
#include "engine/run/Inputs.h"
#include "engine/run/Subscriptions.h"
#include "engine/scenario/Shape.h"
#include "model/value/Conversion.h"

namespace sluice {
namespace {

using Type = Value::Type;

bool isAtReceiveTask(const Engine& engine, TokenId id)
{
    return engine.state.tokens[id].wait == Token::Wait::Event && engine.nodeOf(id).source->keys["asTask"].isTrue();
}

/// When a token came to be one that the action can mean; nothing if it is not.
std::optional<Serial> eligibleSince(const Engine& engine, std::string_view action, TokenId id)
{
    const State& state = engine.state;
    const Token& token = state.tokens[id];
    if (action == "restart" || action == "skip") {
        const Incident* incident = incidentOf(state, id);
        return incident != nullptr ? std::optional(incident->key.second) : std::nullopt;
    }
    // Of the tokens at a node, `set` means first those that failed, and last those that only stand for others.
    if (action == "set") {
        const Serial rank = token.status == Token::Status::Failed ? 0 : token.status == Token::Status::Busy ? 2 : 1;
        return (rank << 60U) + token.since;
    }
    const bool fits = action == "choose" ? token.wait == Token::Wait::Choice
                                         : token.wait == Token::Wait::Person || token.wait == Token::Wait::Job;
    const bool receives = action == "complete" && isAtReceiveTask(engine, id);
    return token.status == Token::Status::Waiting && (fits || receives) ? std::optional(token.since) : std::nullopt;
}

/// Oldest first. A bare id means the scenario's own workflow, unless only others have such a token.
std::vector<TokenId> candidates(const Engine& engine, const NodeNames& names, std::string_view action,
                                const std::string& name, ProcessId process)
{
    const State& state = engine.state;
    const std::vector<NodeIndex> nodes = names.find(name);
    std::vector<std::tuple<bool, Serial, TokenId>> found;
    for (TokenId id = 0; id < state.tokens.size(); ++id) {
        const Token& token = state.tokens[id];
        if (token.status == Token::Status::Free || std::ranges::count(nodes, token.node) == 0 ||
            (process != none && state.contexts[token.context].process != process))
            continue;
        if (const auto since = eligibleSince(engine, action, id))
            found.emplace_back(names.nameOf(token.node) != name, *since, id);
    }
    std::ranges::sort(found);
    std::vector<TokenId> ids;
    for (const auto& [isElsewhere, since, id] : found) {
        if (isElsewhere == std::get<bool>(found.front()))
            ids.push_back(id);
    }
    return ids;
}

/// Oldest first.
std::vector<Index> subscriptionsAt(const State& state, const std::vector<NodeIndex>& events)
{
    std::vector<Index> ids;
    for (Index id = 0; id < state.subscriptions.size(); ++id) {
        if (std::ranges::count(events, state.subscriptions[id].node) > 0)
            ids.push_back(id);
    }
    std::ranges::sort(ids, {}, [&](Index id) { return state.subscriptions[id].number; });
    return ids;
}

class StepPerformer {
public:
    StepPerformer(Engine& engine, const NodeNames& names, const Value& step)
        : m_engine(engine), m_names(names), m_step(step)
    {
    }

    void perform()
    {
        struct Action {
            std::vector<std::string_view> keys;
            void (StepPerformer::*perform)();
        };
        static const std::vector<Action> actions{
            {{"start", "variables", "groups", "at", "row"}, &StepPerformer::start},
            {{"complete", "with", "by", "groups", "nth", "refused"}, &StepPerformer::complete},
            {{"fail", "code", "message", "with", "nth"}, &StepPerformer::fail},
            {{"choose", "to", "nth"}, &StepPerformer::choose},
            {{"advance", "late"}, &StepPerformer::advance},
            {{"send", "key", "with"}, &StepPerformer::send},
            {{"fire", "nth"}, &StepPerformer::fire},
            {{"set", "variables", "at", "nth"}, &StepPerformer::set},
            {{"restart", "nth"}, &StepPerformer::restart},
            {{"skip", "nth"}, &StepPerformer::skip},
            {{"cancel"}, &StepPerformer::cancel},
            {{"variables", "at", "nth"}, &StepPerformer::set},
        };
        const auto action =
            std::ranges::find_if(actions, [&](const Action& a) { return m_step.members().contains(a.keys[0]); });
        std::vector<std::string_view> keys;
        if (action != actions.end())
            keys = action->keys;
        else
            std::ranges::transform(actions, std::back_inserter(keys), [](const Action& a) { return a.keys[0]; });
        keys.insert(keys.end(), {"process", "description", "pause", "expect"});
        allowKeys(m_step, keys);
        if (action != actions.end())
            (this->*action->perform)();
    }

private:
    const std::string& text(std::string_view key) const { return typedMember(m_step, key, Type::Text).text(); }
    const Map& map(std::string_view key) const { return typedMember(m_step, key, Type::Map).members(); }

    ProcessId process(std::string_view key = "process") const
    {
        const auto number = countMember(m_step, key, 1);
        if (number && *number > m_engine.state.processes.size())
            throw Error(Message::tr("There is no process %1.").arg(*number));
        return number ? ProcessId(*number - 1) : none;
    }

    TokenId pick(std::string_view action, const std::string& node, const Message& ifNone) const
    {
        const std::vector<TokenId> ids = candidates(m_engine, m_names, action, node, process());
        const std::uint64_t nth = countMember(m_step, "nth", 1).value_or(1);
        if (ids.empty())
            throw Error(ifNone.arg(node));
        if (nth > ids.size())
            throw Error(Message::tr("\"nth\" is %1, but '%2' has only %3.").arg(nth, node, ids.size()));
        return ids[nth - 1];
    }

    TokenId pickWaiting(std::string_view action) const
    {
        return pick(action, text(action), Message::tr("Nothing waits at '%1'."));
    }
    TokenId pickFailed(std::string_view action) const
    {
        return pick(action, text(action), Message::tr("There is no incident at '%1'."));
    }

    void start()
    {
        const Unit& unit = m_engine.program.units[m_names.mainUnit()];
        const NodeIndex entry = text("at").empty() ? unit.start : m_names.find(text("at")).front();
        const CompiledNode& node = m_engine.program.nodes[entry];
        if (node.kind != Kind::Start || node.parent != none || node.unit != m_names.mainUnit())
            throw Error(Message::tr("'%1' is not a start event of the workflow.").arg(text("at")));
        const Value records = m_step["start"].isNull() ? Value(Map()) : m_step["start"];
        if (!std::ranges::all_of(itemsOf(records), &Value::isMap))
            throw Error(Message::tr("\"start\" takes a record, or a list of records."));
        auto row = countMember(m_step, "row", 1);
        for (const Value& record : itemsOf(records)) {
            startProcess(m_engine, {entry, record, map("variables"), m_step["groups"], row});
            if (row)
                ++*row;
        }
        ++m_engine.state.rest;
    }

    void complete()
    {
        const TokenId id = pickWaiting("complete");
        if (m_engine.token(id).wait == Token::Wait::Event)
            return receiveAt(m_engine, id, map("with"));
        const bool isJob = m_engine.token(id).wait == Token::Wait::Job;
        const Answer answer{map("with"), m_step["by"], m_step["groups"]};
        if (typedMember(m_step, "refused", Type::Boolean).isTrue()) {
            if (isJob || refusalOf(m_engine, id, answer).isEmpty())
                throw Error(Message::tr("The answer should be refused, but it would be taken."));
        } else if (isJob) {
            finishJob(m_engine, id, {JobResult::Outcome::Done, answer.values});
        } else {
            answerTask(m_engine, id, answer);
        }
    }

    void fail()
    {
        const TokenId id = pickWaiting("fail");
        const std::string& code = text("code");
        if (m_engine.token(id).wait == Token::Wait::Job)
            return finishJob(m_engine, id, {JobResult::Outcome::Failed, map("with"), code, text("message")});
        const Message message =
            text("message").empty() ? Message::tr("The task failed.") : Message::verbatim(text("message"));
        failToken(m_engine, id, {code.empty() ? "Error" : code, message});
    }

    void choose()
    {
        const TokenId id = pickWaiting("choose");
        const std::vector<CompiledFlow>& flows = m_engine.program.flows;
        const std::vector<FlowIndex>& exits = m_engine.nodeOf(id).exits;
        std::vector<FlowIndex> chosen;
        for (const Value& to : itemsOf(m_step["to"])) {
            const auto found = std::ranges::find_if(exits, [&](FlowIndex exit) {
                const Flow& flow = *flows[exit].source;
                return flow.to == to.text() || flow.id == to.text() || m_names.nameOf(flows[exit].to) == to.text();
            });
            if (found == exits.end())
                throw Error(Message::tr("No flow leads from '%1' to '%2'.").arg(text("choose"), toText(to)));
            chosen.push_back(*found);
        }
        chooseExits(m_engine, id, chosen);
    }

    void advance()
    {
        const Value& time = m_step["advance"];
        const auto duration = Duration::parse(time.isNumber() ? "PT" + toText(time) + "S" : time.text());
        if (!duration)
            throw Error(Message::tr("\"advance\" takes a duration such as PT2H, not %1.").arg(describeValue(time)));
        (typedMember(m_step, "late", Type::Boolean).isTrue() ? jumpClock : advanceClock)(m_engine, *duration);
    }

    void send() { sendEvent(m_engine, {text("send"), m_step["key"], process(), map("with")}); }

    void fire()
    {
        const std::vector<Index> waits = subscriptionsAt(m_engine.state, m_names.find(text("fire")));
        const std::uint64_t nth = countMember(m_step, "nth", 1).value_or(1);
        if (nth > waits.size())
            throw Error(Message::tr("Nothing waits at '%1'.").arg(text("fire")));
        ++m_engine.state.rest;
        fireSubscription(m_engine, waits[nth - 1]);
    }

    void set()
    {
        if (!text("at").empty()) {
            const Context& context =
                m_engine.contextOf(pick("set", text("at"), Message::tr("There is no token at '%1'.")));
            return setData(m_engine, context.record, map("set"), context.variables, map("variables"));
        }
        if (m_engine.state.processes.empty())
            throw Error(Message::tr("There is no process %1.").arg(1));
        const Process& target = m_engine.state.processes[process() == none ? 0 : process()];
        setData(m_engine, target.record, map("set"), target.variables, map("variables"));
    }

    void restart() { restartNode(m_engine, pickFailed("restart")); }
    void skip() { skipNode(m_engine, pickFailed("skip")); }

    void cancel()
    {
        if (process("cancel") == none)
            throw Error(Message::tr("\"cancel\" takes the number of a process."));
        cancelProcess(m_engine, process("cancel"));
    }

    Engine& m_engine;
    const NodeNames& m_names;
    const Value& m_step;
};

} // namespace

void performStep(Engine& engine, const NodeNames& names, const Value& step)
{
    StepPerformer(engine, names, step).perform();
    ++engine.state.inputs;
    engine.state.turns = 0;
}

bool awaitsAnswer(const Engine& engine, TokenId id)
{
    const Token& token = engine.state.tokens[id];
    return token.status == Token::Status::Waiting &&
           (token.wait == Token::Wait::Person || token.wait == Token::Wait::Choice || isAtReceiveTask(engine, id));
}

Map stepToSend(const KeptMessage& message)
{
    Map step{{"send", message.ref}};
    if (!message.key.isNull())
        step.set("key", message.key);
    if (message.process != none)
        step.set("process", message.process + 1);
    if (!message.payload.empty())
        step.set("with", message.payload);
    return step;
}

Map stepToFire(const Engine& engine, const NodeNames& names, Index subscription)
{
    const std::string event = names.nameOf(engine.state.subscriptions[subscription].node);
    Map step{{"fire", event}};
    const std::vector<Index> ids = subscriptionsAt(engine.state, names.find(event));
    if (const auto place = std::ranges::find(ids, subscription) - ids.begin(); place > 0)
        step.set("nth", place + 1);
    return step;
}

Map stepForToken(const Engine& engine, const NodeNames& names, std::string_view action, TokenId id)
{
    const Token& token = engine.state.tokens[id];
    const ProcessId process = engine.state.contexts[token.context].process;
    const std::string node = names.nameOf(token.node);
    Map step{{std::string(action), action == "set" ? Value(Map()) : Value(node)}};
    if (action == "set")
        step.set("at", node);
    if (engine.state.processes.size() > 1)
        step.set("process", process + 1);
    const std::vector<TokenId> ids = candidates(engine, names, action, node, process);
    if (const auto place = std::ranges::find(ids, id) - ids.begin(); place > 0)
        step.set("nth", place + 1);
    return step;
}

} // namespace sluice
