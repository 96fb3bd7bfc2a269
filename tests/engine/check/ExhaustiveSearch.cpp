#include "tests/engine/check/ExhaustiveSearch.h"

#include "engine/run/Inputs.h"
#include "engine/run/Subscriptions.h"

#include <deque>
#include <functional>

namespace sluice::testing {
namespace {

class SlowJobs : public World {
public:
    using World::World;
    JobResult perform(NodeIndex, std::uint64_t, const Value&) override { return {JobResult::Outcome::Pending}; }
};

class Exhauster : public Observer {
public:
    Exhauster(const Program& program, const List& values)
        : m_program(program), m_values(values), m_world(program), m_engine(program, m_world)
    {
        wantsReads = true;
        m_engine.observer = this;
        m_hasErrorBoundary = std::ranges::any_of(program.nodes, [](const CompiledNode& node) {
            return (node.kind == Kind::Boundary || node.kind == Kind::Start) &&
                   node.as<EventSettings>().type == EventSettings::Type::Error;
        });
    }

    Truth search(UnitIndex unit)
    {
        constexpr std::size_t mostStates = 800;
        startProcess(m_engine, {m_program.units[unit].start});
        add();
        std::vector<std::size_t> ends;
        for (; !m_pending.empty() && m_sources.size() < mostStates; m_pending.pop_front(), ++m_current) {
            m_hasMoved = false;
            expand(m_pending.front());
            if (!m_hasMoved)
                ends.push_back(m_current);
            const Process::Status status = m_pending.front().processes[0].status();
            m_truth.deadlocks = m_truth.deadlocks || status == Process::Status::Stuck;
            m_truth.waitsInVain =
                m_truth.waitsInVain ||
                (!m_hasMoved && status == Process::Status::Waiting &&
                 m_pending.front().processes[0].tokensByStatus[std::size_t(Token::Status::Waiting)] > 0);
        }
        m_truth.isWhole = m_truth.isWhole && m_pending.empty();
        std::set canEnd(ends.begin(), ends.end());
        for (std::size_t next = 0; next < ends.size(); ++next)
            std::ranges::copy_if(m_sources[ends[next]], std::back_inserter(ends),
                                 [&](std::size_t id) { return canEnd.insert(id).second; });
        m_truth.hasTrap = m_truth.isWhole && canEnd.size() < m_sources.size();
        return m_truth;
    }

private:
    void stepping(TokenId, NodeIndex node) override { m_truth.reached.insert(node); }
    void visited(TokenId, NodeIndex node) override { m_truth.reached.insert(node); }
    void read(const Expression& name, const Value&) override { m_read.push_back(name.slot); }
    void testedCondition(TokenId, const GenericGatewaySettings::Condition& condition, const Value*, bool) override
    {
        m_read.push_back(condition.slot);
    }
    void failed(TokenId, const Failure& failure) override
    {
        m_truth.canFail = m_truth.canFail || failure.code.starts_with("No") || failure.code == "BranchLost";
    }

    void expand(const State& state)
    {
        for (TokenId id = 0; id < state.tokens.size(); ++id) {
            const Token& token = state.tokens[id];
            const auto waitsFor = [&](Token::Wait wait) {
                return token.status == Token::Status::Waiting && token.wait == wait;
            };
            if (token.status == Token::Status::Ready)
                play(state, [&] { m_engine.step(id); });
            if (waitsFor(Token::Wait::Choice)) {
                for (const FlowIndex exit : m_program.nodes[token.node].exits)
                    play(state, [&] { chooseExit(m_engine, id, exit); });
            }
            if (waitsFor(Token::Wait::Person))
                play(state, [&] { answerTask(m_engine, id, {answerAt(token.node)}); });
            if (waitsFor(Token::Wait::Job))
                play(state, [&] { finishJob(m_engine, id, {}); });
            if ((waitsFor(Token::Wait::Person) || waitsFor(Token::Wait::Job)) && m_hasErrorBoundary)
                play(state, [&] { failToken(m_engine, id, {"NoLuck", {}}); });
            for (Index at = token.subscriptions; at != none; at = state.subscriptions[at].next) {
                if (!m_program.nodes[state.subscriptions[at].node].awaitsPool)
                    play(state, [&] { fireSubscription(m_engine, at); });
            }
        }
    }

    Map answerAt(NodeIndex task) const
    {
        Map answer;
        for (const Value& field : (*m_program.nodes[task].source)["form"].items())
            answer.set(field.text(), 0);
        return answer;
    }

    /// Plays the action once for each value of each field that it turns out to read.
    void play(const State& state, const std::function<void()>& action, const std::map<Slot, Value>& given = {})
    {
        m_engine.state = state;
        for (StoreId store = 0; store < state.stores.size(); ++store) {
            for (Slot field = 0; field < m_program.fieldTypes.size(); ++field)
                m_engine.state.stores[store].put(field, given.contains(field) ? given.at(field) : 0, false);
        }
        m_read.clear();
        action();
        const auto open = std::ranges::find_if(m_read, [&](Slot field) { return !given.contains(field); });
        if (open == m_read.end()) {
            m_hasMoved = true;
            return add();
        }
        const Slot field = *open;
        for (const Value& value : m_values) {
            auto more = given;
            more[field] = value;
            play(state, action, more);
        }
    }

    void add()
    {
        constexpr Index mostTokens = 8;
        const State& state = m_engine.state;
        if (state.processes[0].tokens > mostTokens || state.keptMessages.size() > 3) {
            m_truth.isWhole = false;
            return;
        }
        std::map<Serial, std::size_t> tags;
        std::string key;
        std::multiset<std::string> roots;
        for (const auto& [address, message] : state.keptMessages)
            roots.insert(message.ref + ";");
        for (ContextId id = 0; id < state.contexts.size(); ++id) {
            if (state.contexts[id].type != Context::Type::Free && state.contexts[id].holder == none)
                roots.insert(spell(id, tags));
        }
        for (const std::string& root : roots)
            key += root;
        const auto [entry, isNew] = m_ids.emplace(key, m_ids.size());
        if (isNew) {
            m_sources.emplace_back();
            m_pending.push_back(state);
        }
        m_sources[entry->second].push_back(m_current);
    }

    std::string spell(ContextId id, std::map<Serial, std::size_t>& tags)
    {
        const State& state = m_engine.state;
        std::multimap<std::pair<NodeIndex, FlowIndex>, TokenId> tokens;
        for (TokenId at = state.contexts[id].firstToken; at != none; at = state.tokens[at].next)
            tokens.emplace(std::pair(state.tokens[at].node, state.tokens[at].via), at);
        std::string text = "(";
        std::set<FlowIndex> occupied;
        for (const auto& [place, at] : tokens) {
            const Token& token = state.tokens[at];
            const bool isOnFlow =
                token.via != none && (token.status == Token::Status::Ready || token.status == Token::Status::Parked);
            m_truth.isUnsafe = m_truth.isUnsafe || (isOnFlow && !occupied.insert(token.via).second &&
                                                    m_program.nodes[token.node].kind != Kind::End);
            text += std::to_string(token.node) + (isOnFlow ? "<" + std::to_string(token.via) : "") +
                    char('a' + int(token.status));
            text += token.status == Token::Status::Waiting ? char('a' + int(token.wait)) : token.isItem ? 'i' : ' ';
            for (Index wait = token.subscriptions; wait != none; wait = state.subscriptions[wait].next)
                text += "w" + std::to_string(state.subscriptions[wait].node) + "x" +
                        std::to_string(state.subscriptions[wait].cycle.value_or(Cycle()).times.value_or(0));
            for (const auto& [gateway, tag] : token.marks ? token.marks->tags : Marks().tags)
                text +=
                    "t" + std::to_string(gateway) + ":" + std::to_string(tags.emplace(tag, tags.size()).first->second);
            if (token.inner != none)
                text += spell(token.inner, tags);
            if (token.fanOut != none) {
                text += "e" + std::to_string(state.fanOuts[token.fanOut].ended);
                for (const ContextId branch : state.fanOuts[token.fanOut].branches)
                    text += branch == none ? "-" : spell(branch, tags);
            }
        }
        return text + ")";
    }

    const Program& m_program;
    const List& m_values;
    SlowJobs m_world;
    Engine m_engine;
    Truth m_truth;
    bool m_hasErrorBoundary = false;
    std::map<std::string, std::size_t> m_ids;
    std::vector<std::vector<std::size_t>> m_sources;
    std::deque<State> m_pending;
    std::size_t m_current = 0;
    std::vector<Slot> m_read;
    bool m_hasMoved = false;
};

} // namespace

Truth searchExhaustively(const Program& program, UnitIndex unit, bool withNull)
{
    List values{0, 1, 2, Value::fromDouble(0.5), Value::fromDouble(1.5)};
    if (withNull)
        values.emplace_back();
    return Exhauster(program, values).search(unit);
}

} // namespace sluice::testing
