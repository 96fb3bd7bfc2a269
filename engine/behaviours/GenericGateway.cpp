#include "engine/behaviours/Behaviours.h"
#include "engine/run/Meetings.h"
#include "model/value/Comparison.h"

#include <QVarLengthArray>

namespace sluice {
namespace {

using Condition = GenericGatewaySettings::Condition;
using Rule = GenericGatewaySettings::Rule;
using Outcome = Observer::RuleOutcome;

/// One token's arrival at a generic gateway.
class Arrival {
public:
    Arrival(Engine& engine, TokenId id)
        : m_engine(engine), m_id(id), m_node(engine.token(id).node), m_lane(laneOf(engine.program, engine.token(id))),
          m_tag(engine.token(id).marks ? engine.token(id).marks->tagFrom(partnerOf(engine.program, engine.state, id))
                                       : 0),
          m_meeting(findMeeting(engine.state, {engine.token(id).context, m_node, m_tag}))
    {
    }

    void handle()
    {
        const auto& gateway = m_engine.program.nodes[m_node].as<GenericGatewaySettings>();
        for (Index index = 0; index < gateway.rules.size() && (m_matches.empty() || gateway.firesAllMatching); ++index)
            tryRule(index, gateway.rules[index]);
        if (m_matches.empty() && m_lacksToken) {
            park(m_engine, m_id, m_tag);
            return;
        }
        const bool isForced = m_engine.takeForcedExits(m_node);
        if (m_matches.empty() && !isForced)
            throw Failure("NoRuleMatched",
                          Message::tr("No rule matches the token on input %1.").arg(m_lane + ports::firstInput));
        fire(isForced);
    }

private:
    /// The token that a rule uses at each input.
    using Party = std::array<TokenId, ports::count>;
    struct Match {
        const Rule* rule;
        Party party;
    };

    const Value* valueSeen(const Condition& condition, TokenId id) const
    {
        const SharedMarks& marks = m_engine.token(id).marks;
        if (condition.test == Condition::Test::Key)
            return marks ? marks->keys.find(condition.name) : nullptr;
        if (condition.test == Condition::Test::AnyKey) {
            if (!marks || marks->keys.empty())
                return nullptr;
            const auto found = std::ranges::find(marks->keys, condition.value, &Map::Entry::second);
            return &(found != marks->keys.end() ? found : marks->keys.begin())->second;
        }
        const Value* value = m_engine.state.stores[m_engine.contextOf(id).record].find(condition.slot);
        return value != nullptr && condition.test == Condition::Test::Form ? value->members().find(condition.name)
                                                                           : value;
    }

    /// Whether the token passes all the rule's conditions on its input.
    bool passes(const Rule& rule, Index lane, TokenId id) const
    {
        return std::ranges::all_of(rule.conditions, [&](const Condition& condition) {
            const bool isTested = condition.lane == lane || (condition.lane == none && id == m_id);
            if (!isTested || condition.test == Condition::Test::Always)
                return true;
            if (m_engine.oracle != nullptr) [[unlikely]]
                return m_engine.oracle->passes(m_node, condition);
            const Value* seen = valueSeen(condition, id);
            const bool holds = seen != nullptr && equals(*seen, condition.value);
            m_engine.tell(&Observer::testedCondition, id, condition, seen, holds);
            return holds;
        });
    }

    TokenId oldestAt(Index lane) const
    {
        return m_meeting == none ? none : m_engine.state.meetings[m_meeting].lanes[lane].first;
    }

    void tryRule(Index index, const Rule& rule)
    {
        const auto conclude = [&](Outcome outcome, Index lane = none) {
            m_engine.tell(&Observer::testedRule, m_node, index, outcome, lane);
        };
        const auto isOtherLane = [&](Index lane) { return lane != m_lane && (rule.namedLanes & (1U << lane)) != 0; };
        if (!rule.takesAnyInput && (rule.namedLanes & (1U << m_lane)) == 0)
            return conclude(Outcome::OtherInput);
        for (Index lane = 0; lane < ports::count; ++lane) {
            if (isOtherLane(lane) && oldestAt(lane) == none) {
                m_lacksToken = true;
                return conclude(Outcome::LacksToken, lane);
            }
        }
        if (!passes(rule, m_lane, m_id))
            return conclude(Outcome::ConditionFailed);
        Party party;
        for (Index lane = 0; lane < ports::count; ++lane) {
            party[lane] = lane == m_lane ? m_id : none;
            if (!isOtherLane(lane))
                continue;
            for (party[lane] = oldestAt(lane); party[lane] != none && !passes(rule, lane, party[lane]);)
                party[lane] = m_engine.token(party[lane]).nextParked;
            if (party[lane] == none)
                return conclude(Outcome::ConditionFailed);
        }
        m_matches.push_back({&rule, party});
        conclude(Outcome::Matched);
    }

    SharedMarks marksOf(const Match& match, Serial tag) const
    {
        SharedMarks marks;
        for (const TokenId id : match.party) {
            if (id != none)
                marks = combined(marks, m_engine.token(id).marks);
        }
        return match.rule->tagsTokens ? withTag(marks, m_node, tag) : marks;
    }

    void fire(bool isForced)
    {
        m_engine.countVisit(m_id);
        const Serial tag = m_engine.nextSerial();
        QVarLengthArray<std::pair<FlowIndex, SharedMarks>, ports::count> departures;
        SharedMarks marks = m_engine.token(m_id).marks;
        for (const Match& match : m_matches) {
            marks = marksOf(match, tag);
            for (const FlowIndex flow : match.rule->flows)
                departures.emplace_back(flow, marks);
        }
        if (isForced) {
            departures.clear();
            for (const FlowIndex flow : m_engine.exits)
                departures.emplace_back(flow, marks);
        }
        if (departures.size() > 1)
            m_engine.checkRoomFor(m_id, std::size_t(departures.size()) - 1);
        takeParkedTokens();
        if (departures.empty())
            return m_engine.removeToken(m_id);
        for (auto& [flow, itsMarks] : departures) {
            const TokenId id =
                &flow == &departures.front().first ? m_id : m_engine.addToken(m_engine.token(m_id).context, none, {});
            m_engine.token(id).marks = std::move(itsMarks);
            m_engine.send(id, flow);
        }
    }

    void takeParkedTokens()
    {
        std::size_t count = 1;
        for (const Match& match : m_matches) {
            for (const TokenId id : match.party) {
                if (id == none || m_engine.token(id).status != Token::Status::Parked)
                    continue;
                unpark(m_engine, id);
                m_engine.removeToken(id);
                ++count;
            }
        }
        if (count > 1)
            m_engine.tell(&Observer::joined, m_id, count);
    }

    Engine& m_engine;
    TokenId m_id;
    NodeIndex m_node;
    Index m_lane;
    Serial m_tag;
    Index m_meeting;
    QVarLengthArray<Match, 4> m_matches;
    bool m_lacksToken = false;
};

} // namespace

NodeIndex partnerOf(const Program& program, const State& state, TokenId id)
{
    const Token& token = state.tokens[id];
    for (const auto& [entry, partner] : program.nodes[token.node].as<GenericGatewaySettings>().partners) {
        if (entry == state.contexts[token.context].entry)
            return partner;
    }
    return none;
}

void enterGenericGateway(Engine& engine, TokenId id)
{
    Arrival(engine, id).handle();
}

} // namespace sluice
