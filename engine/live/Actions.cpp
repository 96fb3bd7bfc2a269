#include "engine/live/Actions.h"

#include "engine/explain/Reason.h"
#include "engine/run/Inputs.h"
#include "engine/scenario/Steps.h"
#include "model/base/Text.h"

namespace sluice {
namespace {

constexpr std::array<std::string_view, 5> verbs{"complete", "restart", "skip", "cancel", "send"};

class Clerk {
public:
    Clerk(Trip& trip, const Value& order)
        : m_trip(trip), m_order(order), m_names(trip.router().names()), m_engine(trip.engine()),
          m_process(ProcessId(order["process"].integer().value_or(0)))
    {
    }

    void carryOut()
    {
        if (m_process >= m_engine.state.processes.size())
            throw Error(Message::tr("There is no such process."));
        const std::string& verb = m_order["do"].text();
        if (verb == "complete")
            complete();
        else if (verb == "send")
            perform(stepToSend({m_order["node"].text(), m_order["key"], m_process, m_order["values"].members()}));
        else if (m_engine.state.processes[m_process].contexts == 0)
            throw Error(Message::tr("It has ended already."));
        else if (verb == "cancel")
            perform(Map{{"cancel", m_process + 1}});
        else
            resolveIncidents(verb);
    }

private:
    void perform(const Value& step) { m_trip.perform(step, m_order["author"].text()); }

    bool isMeant(TokenId id, const std::vector<NodeIndex>& nodes) const
    {
        const Token& token = m_engine.state.tokens[id];
        return m_engine.state.contexts[token.context].process == m_process &&
               (nodes.empty() || std::ranges::count(nodes, token.node) > 0);
    }

    std::vector<NodeIndex> namedNodes() const
    {
        return m_order["node"].text().empty() ? std::vector<NodeIndex>() : m_names.find(m_order["node"].text());
    }

    template <typename Item>
    void keepNth(std::vector<Item>& items) const
    {
        const auto nth = std::size_t(m_order["nth"].integer().value_or(0));
        if (nth > items.size())
            throw Error(Message::tr("Number %1 is asked for, but there are only %2.").arg(nth, items.size()));
        if (nth > 0)
            items = {items[nth - 1]};
    }

    TokenId waitingToken() const
    {
        const std::vector<NodeIndex> nodes = namedNodes();
        std::vector<TokenId> ids;
        std::set<std::string> places;
        for (TokenId id = 0; id < m_engine.state.tokens.size(); ++id) {
            if (!awaitsAnswer(m_engine, id) || !isMeant(id, nodes))
                continue;
            ids.push_back(id);
            places.insert(m_names.nameOf(m_engine.state.tokens[id].node));
        }
        if (ids.empty())
            throw Error(nodes.empty() ? Message::tr("It does not wait for a person.")
                                      : Message::tr("Nothing waits at '%1'.").arg(m_order["node"].text()));
        if (places.size() > 1)
            throw Error(Message::tr("It waits at several nodes. Name one of: %1.")
                            .arg(joined({places.begin(), places.end()}, ", ")));
        std::ranges::sort(ids, {}, [this](TokenId id) { return m_engine.state.tokens[id].since; });
        keepNth(ids);
        return ids.front();
    }

    void complete()
    {
        const TokenId id = waitingToken();
        const bool asks = m_engine.state.tokens[id].wait == Token::Wait::Choice;
        Map step = stepForToken(m_engine, m_names, asks ? "choose" : "complete", id);
        if (asks && m_order["to"].items().empty()) {
            std::vector<std::string> targets;
            for (const FlowIndex exit : m_engine.nodeOf(id).exits)
                targets.push_back(m_engine.program.flows[exit].source->to);
            throw Error(Message::tr("'%1' asks where to go. Choose from: %2.")
                            .arg(labelOf(*m_engine.nodeOf(id).source), joined(targets, ", ")));
        }
        if (asks) {
            step.set("to", m_order["to"]);
            return perform(step);
        }
        step.set("with", m_order["values"]);
        step.set("by", m_order["by"]);
        if (!m_order["groups"].items().empty())
            step.set("groups", m_order["groups"]);
        perform(step);
    }

    /// Unless its connector is named, an incident that only echoes a callee's is left to go with that one.
    std::vector<Incident::Key> meantIncidents() const
    {
        const std::vector<NodeIndex> nodes = namedNodes();
        const std::string& code = m_order["code"].text();
        std::set<Incident::Key> echoes;
        std::vector<Incident::Key> keys;
        for (const Incident* incident : m_engine.state.incidentsByAge()) {
            if (nodes.empty())
                echoes.insert(incident->echoes.begin(), incident->echoes.end());
            if (isMeant(incident->key.first, nodes) && !echoes.contains(incident->key) &&
                (code.empty() || code == incident->failure.code))
                keys.push_back(incident->key);
        }
        if (keys.empty())
            throw Error(nodes.empty() ? Message::tr("It has no such incident.")
                                      : Message::tr("There is no incident at '%1'.").arg(m_order["node"].text()));
        keepNth(keys);
        return keys;
    }

    void resolveIncidents(const std::string& verb)
    {
        const std::vector<Incident::Key> keys = meantIncidents();
        for (const auto& [token, number] : keys) {
            if (verb == "skip" && !canSkip(m_engine.nodeOf(token)))
                throw Error(Message::tr("A gateway, Split or Join cannot be skipped."));
        }
        for (const Incident::Key& key : keys) {
            // What came of an earlier one may have discarded it.
            const auto isStillOpen = [&] { return m_engine.state.incidents.contains(key); };
            if (isStillOpen() && (!m_order["values"].members().empty() || !m_order["variables"].members().empty())) {
                Map step = stepForToken(m_engine, m_names, "set", key.first);
                step.set("set", m_order["values"]);
                step.set("variables", m_order["variables"]);
                perform(step);
            }
            if (isStillOpen())
                perform(stepForToken(m_engine, m_names, verb, key.first));
        }
    }

    Trip& m_trip;
    const Value& m_order;
    const NodeNames& m_names;
    const Engine& m_engine;
    ProcessId m_process;
};

} // namespace

Value orderFor(const QueueAction& action, ProcessId process, const std::string& author)
{
    const bool isForAnother = !action.by.empty() && action.by != author;
    return Map{{"do", verbs[std::size_t(action.verb)]},
               {"process", process},
               {"node", action.node},
               {"nth", action.nth},
               {"code", action.code},
               {"values", action.values},
               {"variables", action.variables},
               {"key", action.key},
               {"to", action.to},
               {"by", isForAnother ? action.by : author},
               {"groups", action.groups},
               {"author", isForAnother ? action.by + " (" + author + ")" : author}};
}

void carryOut(Trip& trip, const Value& order)
{
    trip.moveClock(realTime());
    Clerk(trip, order).carryOut();
}

} // namespace sluice
