#include "engine/check/example/Rehearsal.h"

#include "engine/check/example/Prompter.h"
#include "engine/check/logic/SampleValues.h"
#include "engine/check/search/Chooser.h"
#include "engine/check/search/Tokens.h"
#include "engine/scenario/Steps.h"

namespace sluice {
namespace {

using Act = TokenAction::Type;

class Rehearsal {
public:
    Rehearsal(const Script& script, const TrialData& data, Licence licence, std::uint64_t mostSteps)
        : m_script(script), m_program(script.terrain.program), m_data(data),
          m_schedules(licence == Licence::ForceAndSchedule), m_mostSteps(mostSteps),
          m_names(m_program, m_program.nodes[script.entry].unit),
          m_prompter(script, licence != Licence::DataOnly, m_result), m_engine(m_program, m_prompter)
    {
        m_prompter.watch(m_engine);
        for (const TokenAction& action : script.witness.actions) {
            if (m_schedules || action.type != Act::Step)
                m_plan.push_back(&action);
        }
    }

    RehearsalResult run()
    {
        try {
            perform(startStep());
            while (m_result.steps < m_mostSteps && (m_schedules ? moveAsScheduled() : moveAsQueued())) {
            }
        } catch (const Error&) {
            // An input that cannot be given only ends this attempt.
            return std::move(m_result);
        }
        if (m_result.steps >= m_mostSteps)
            m_prompter.noteRunaway();
        if (hasArrived())
            m_result.scenario = scenario();
        return std::move(m_result);
    }

private:
    bool hasArrived() const
    {
        const State& state = m_engine.state;
        return std::ranges::any_of(stuckTokens(m_script.terrain, state), [&](TokenId id) {
            return state.tokens[id].node == m_script.deadlock.joins.front() &&
                   isStuck(state, id) == m_script.deadlock.isStuck;
        });
    }

    bool moveAsQueued()
    {
        if (m_engine.step()) {
            m_prompter.checkItems();
            return true;
        }
        if (!m_engine.state.incidents.empty() && m_plan.empty())
            return false;
        return followPlan(1) || moveAside() || followPlan(m_plan.size()) || moveAny();
    }

    bool moveAsScheduled()
    {
        if (moveAside() || followPlan(1))
            return true;
        if (m_plan.empty())
            return moveAny();
        m_plan.pop_front();
        return true;
    }

    /// Does the first of the next so many actions of the witness that can be done.
    bool followPlan(std::size_t count)
    {
        for (std::size_t i = 0; i < std::min(count, m_plan.size()); ++i) {
            const TokenAction& action = *m_plan[i];
            const TokenId id = tokenFor(action);
            if (id == none)
                continue;
            if (m_engine.token(id).wait == Token::Wait::RetryPause && action.type == Act::Fail) {
                fire(subscriptionOf(m_engine.state, id, action.node));
                return true;
            }
            act(action, id);
            // A job that will be tried again has to fail again.
            const Token& token = m_engine.token(id);
            if (action.type != Act::Fail || token.status != Token::Status::Waiting || token.node != action.node) {
                m_plan.erase(m_plan.begin() + std::ptrdiff_t(i));
                ++m_result.score;
            }
            return true;
        }
        return false;
    }

    TokenId tokenFor(const TokenAction& action) const
    {
        const State& state = m_engine.state;
        std::vector<TokenId> ids;
        for (const TokenId id : liveTokens(state)) {
            const Token& token = state.tokens[id];
            const bool fits = action.type == Act::Fire   ? subscriptionOf(state, id, action.event) != none
                              : action.type == Act::Step ? token.status == Token::Status::Ready
                                                         : token.status == Token::Status::Waiting;
            if (token.node == action.node && fits && placeOf(m_program, state, id) == action.place)
                ids.push_back(id);
        }
        std::ranges::sort(ids, {}, [&](TokenId id) { return state.tokens[id].since; });
        return ids.empty() ? none : ids[std::min<std::size_t>(action.seniors, ids.size() - 1)];
    }

    /// Moves a token on that is somewhere the search did not go: in a region, or in a job that it took as done.
    bool moveAside()
    {
        const State& state = m_engine.state;
        return moveFirst([&](TokenId id) {
            const Token& token = state.tokens[id];
            if (token.status == Token::Status::Waiting && token.wait == Token::Wait::Job &&
                !jobTakesTime(m_script.terrain, token.node))
                return true;
            for (TokenId at = id; at != none; at = holderOf(state, at)) {
                if (!m_script.reduction.isKept(state.tokens[at].node))
                    return token.status == Token::Status::Ready || token.status == Token::Status::Waiting;
            }
            return false;
        });
    }

    bool moveAny()
    {
        if (!m_script.deadlock.isStuck && hasArrived())
            return false;
        const auto& tokens = m_engine.state.tokens;
        return moveFirst([&](TokenId id) {
                   return tokens[id].status == Token::Status::Ready || tokens[id].status == Token::Status::Waiting;
               }) ||
               moveFirst([&](TokenId id) { return tokens[id].subscriptions != none; });
    }

    template <typename Filter>
    bool moveFirst(const Filter& isMeant)
    {
        for (const TokenId id : liveTokens(m_engine.state)) {
            if (canAct(m_program, m_engine.state, id) && isMeant(id)) {
                act(plainActionOf(id), id);
                return true;
            }
        }
        return false;
    }

    TokenAction plainActionOf(TokenId id)
    {
        const Token& token = m_engine.token(id);
        const bool waits = token.status == Token::Status::Waiting;
        if (token.status == Token::Status::Ready)
            return {Act::Step};
        if (waits && token.wait == Token::Wait::Choice)
            return {.type = Act::Choose, .flows = m_prompter.unplannedExits(token.node)};
        if (waits && (token.wait == Token::Wait::Person || token.wait == Token::Wait::Job))
            return {Act::Finish};
        NodeIndex event = m_engine.state.subscriptions[token.subscriptions].node;
        if (waits && m_engine.nodeOf(id).kind == Kind::Event)
            event = m_program.flows[m_prompter.wayOut(token.node)].to;
        else if (waits)
            event = token.node;
        return {.type = Act::Fire,
                .event = subscriptionOf(m_engine.state, id, event) != none
                             ? event
                             : m_engine.state.subscriptions[token.subscriptions].node};
    }

    void act(const TokenAction& action, TokenId id)
    {
        const NodeIndex node = m_engine.token(id).node;
        if (action.type == Act::Step)
            return stepOutOfTurn(id);
        if (action.type == Act::Fire)
            return fire(subscriptionOf(m_engine.state, id, action.event));
        Map step = stepForToken(m_engine, m_names,
                                action.type == Act::Finish ? "complete"
                                : action.type == Act::Fail ? "fail"
                                                           : "choose",
                                id);
        if (action.type == Act::Choose) {
            List exits;
            for (const FlowIndex flow : action.flows)
                exits.emplace_back(nameOfExit(flow));
            step.set("to", exits.size() == 1 ? exits[0] : Value(exits));
        } else if (action.type == Act::Fail) {
            step.set("code", action.failure);
            m_prompter.expectFailure();
        } else {
            addData(step, node);
            if (m_engine.token(id).wait == Token::Wait::Person && !m_script.terrain.groups().items().empty())
                step.set("groups", m_script.terrain.groups());
        }
        perform(std::move(step));
    }

    /// The next node reads better than a flow's id, where it is the only one that leads there.
    const std::string& nameOfExit(FlowIndex flow) const
    {
        const CompiledFlow& exit = m_program.flows[flow];
        const auto twins = std::ranges::count(m_program.nodes[exit.from].exits, exit.to,
                                              [&](FlowIndex other) { return m_program.flows[other].to; });
        return twins > 1 ? exit.source->id : exit.source->to;
    }

    void stepOutOfTurn(TokenId id)
    {
        const std::string name = m_names.nameOf(m_engine.token(id).node);
        const std::vector<TokenId> ready = m_engine.readyTokensAt(m_names.find(name));
        const auto place = std::ranges::find(ready, id) - ready.begin();
        m_schedule.back().push_back(place == 0 ? Value(name) : Value(Map{{"at", name}, {"nth", place + 1}}));
        m_engine.step(id);
        m_prompter.checkItems();
    }

    void fire(Index id)
    {
        const Subscription subscription = m_engine.state.subscriptions[id];
        if (m_schedules)
            return perform(stepToFire(m_engine, m_names, id));
        if (subscription.type == Subscription::Type::Timer)
            return perform({{"advance", Duration::textOf(subscription.due - m_engine.state.now)}});
        if (subscription.type == Subscription::Type::Condition)
            return meetCondition(subscription);
        Map step{{"send", eventAt(m_program.nodes[subscription.node])->ref}};
        if (!subscription.key.isNull())
            step.set("key", subscription.key);
        if (m_engine.state.processes.size() > 1)
            step.set("process", m_engine.contextOf(subscription.token).process + 1);
        addData(step, subscription.node);
        perform(std::move(step));
    }

    void meetCondition(const Subscription& subscription)
    {
        Conditions conditions(m_program);
        const Conditions::Id condition = conditions.add(*eventAt(m_program.nodes[subscription.node])->when);
        conditions.close(false);
        Assumptions data(conditions);
        data.assume(condition, true);
        const List example = data.example();
        Map values;
        for (std::size_t i = 0; i < example.size(); ++i) {
            if (conditions.subjects()[i].path.size() == 1)
                values.set(conditions.subjects()[i].path[0], example[i]);
        }
        Map step = stepForToken(m_engine, m_names, "set", subscription.token);
        setData(step, "set", values);
        perform(std::move(step));
    }

    /// Gives the step the fields under this key, and the variables under theirs.
    static void setData(Map& step, std::string_view key, const Map& values)
    {
        Map record;
        Map variables;
        for (const auto& [name, value] : values)
            (name.starts_with('$') ? variables : record).set(name.substr(name.starts_with('$') ? 1 : 0), value);
        step.set(key, std::move(record));
        if (!variables.empty())
            step.set("variables", std::move(variables));
    }

    void addData(Map& step, NodeIndex index)
    {
        const CompiledNode& node = m_program.nodes[index];
        const DataSource source{index, m_visits[index]++};
        m_result.sources.push_back(source);
        const auto own = m_data.find(source);
        Map values = own != m_data.end() ? own->second : Map();
        const Value& form = (*node.source)["form"];
        std::set<std::string> needed = form.isNull() ? outputsReadAt(node) : std::set<std::string>();
        needed.erase("_by");
        for (const Value& field : form.items())
            needed.insert(field.text());
        for (const std::string& name : needed) {
            const Value* general = m_data.at({}).find(name);
            if (!values.contains(name) && (general != nullptr || node.kind == Kind::Manual))
                values.set(name, general != nullptr
                                     ? *general
                                     : plainSample(m_program.typeOf(m_program.vocabulary.fields.find(name))));
        }
        if (!values.empty())
            step.set("with", std::move(values));
    }

    Map startStep() const
    {
        Map values;
        for (const auto& [name, value] : m_data.at({})) {
            if (m_script.startNames.contains(name))
                values.set(name, value);
        }
        Map step;
        setData(step, "start", values);
        if (!m_script.terrain.groups().items().empty())
            step.set("groups", m_script.terrain.groups());
        if (m_script.entry != m_program.units[m_names.mainUnit()].start)
            step.set("at", m_names.nameOf(m_script.entry));
        return step;
    }

    void perform(Map step)
    {
        ++m_result.steps;
        m_schedule.emplace_back();
        performStep(m_engine, m_names, m_steps.emplace_back(std::move(step)));
    }

    Value scenario()
    {
        const std::string& join = m_program.nodes[m_script.deadlock.joins.front()].source->label();
        Map scenario{{"name", Message::tr("Stuck at '%1'").arg(join).english()},
                     {"workflow", m_program.units[m_names.mainUnit()].workflow->id}};
        m_prompter.describeIn(scenario, m_names);
        if (m_schedules)
            scenario.set("schedule", List(m_schedule.begin(), m_schedule.end()));
        if (m_engine.state.processes.front().status() == Process::Status::Stuck)
            m_steps.back() = m_steps.back().with("expect", Map{{"status", "stuck"}});
        scenario.set("steps", m_steps);
        return scenario;
    }

    const Script& m_script;
    const Program& m_program;
    const TrialData& m_data;
    bool m_schedules;
    std::uint64_t m_mostSteps;
    NodeNames m_names;
    RehearsalResult m_result;
    Prompter m_prompter;
    Engine m_engine;
    std::deque<const TokenAction*> m_plan;
    std::map<NodeIndex, Index> m_visits;
    List m_steps;
    std::vector<List> m_schedule;
};

} // namespace

RehearsalResult rehearse(const Script& script, const TrialData& data, Licence licence, std::uint64_t mostSteps)
{
    return Rehearsal(script, data, licence, mostSteps).run();
}

std::set<std::string> outputsReadAt(const CompiledNode& node)
{
    std::set<std::string> names;
    for (const Row& row : rowsAt(node)) {
        forEachPart(row.value, [&](const Expression& part) {
            if (!isBotTask(node) && node.kind != Kind::Expression && part.code == Expression::Code::Member &&
                part.parts[0].code == Expression::Code::Local && part.parts[0].slot == 0)
                names.insert(part.value.text());
        });
    }
    return names;
}

std::vector<Index> distancesToEnd(const Terrain& terrain, const Reduction& reduction)
{
    const Program& program = terrain.program;
    std::vector<Index> distances(program.nodes.size(), none);
    std::vector<NodeIndex> queue;
    std::size_t next = 0;
    // Where no end can be reached, it is enough to get out of the region.
    for (const bool isLastResort : {false, true}) {
        for (NodeIndex node = 0; node < program.nodes.size(); ++node) {
            const bool isEnd = program.nodes[node].exits.empty() && program.nodes[node].linkTarget == none;
            if (distances[node] == none && (isLastResort ? reduction.isKept(node) : isEnd)) {
                distances[node] = isLastResort ? Index(program.nodes.size()) : 0;
                queue.push_back(node);
            }
        }
        for (; next < queue.size(); ++next) {
            for (const NodeIndex earlier : terrain.paths(program.nodes[queue[next]].unit).predecessors(queue[next])) {
                if (distances[earlier] == none && program.nodes[queue[next]].host != earlier) {
                    distances[earlier] = distances[queue[next]] + 1;
                    queue.push_back(earlier);
                }
            }
        }
    }
    return distances;
}

} // namespace sluice
