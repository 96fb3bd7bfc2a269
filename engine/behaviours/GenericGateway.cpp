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
        SharedMarks marks;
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

    /// The first of the rule's conditions on the token's input that it fails; null if it passes them all.
    const Condition* firstUnmet(const Rule& rule, Index lane, TokenId id) const
    {
        const auto unmet = std::ranges::find_if_not(rule.conditions, [&](const Condition& condition) {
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
        return unmet == rule.conditions.end() ? nullptr : &*unmet;
    }

    /// The oldest token parked at an input that passes the rule. A parked token's keys never change, so a long run of
    /// tokens with the wrong ones is searched only once.
    TokenId oldestPassing(Index index, const Rule& rule, Index lane) const
    {
        constexpr std::size_t worthNoting = 8;
        std::vector<TokenId>& passedOver = m_engine.state.meetings[m_meeting].passedOver;
        const std::size_t place = index * ports::count + lane;
        const bool isNoted = place < passedOver.size() && passedOver[place] != none;
        std::size_t wrongKeys = isNoted ? worthNoting : 0;
        TokenId id = isNoted ? m_engine.token(passedOver[place]).nextParked : oldestAt(lane);
        for (; id != none; id = m_engine.token(id).nextParked) {
            const Condition* unmet = firstUnmet(rule, lane, id);
            if (unmet == nullptr)
                return id;
            if (m_engine.oracle != nullptr)
                continue;
            // They all see one record, so a field that fails one fails them all.
            if (unmet->test == Condition::Test::Field || unmet->test == Condition::Test::Form)
                return none;
            if (++wrongKeys >= worthNoting) {
                passedOver.resize(std::max(passedOver.size(), place + 1), none);
                passedOver[place] = id;
            }
        }
        return none;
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
        if (firstUnmet(rule, m_lane, m_id) != nullptr)
            return conclude(Outcome::ConditionFailed);
        Party party;
        for (Index lane = 0; lane < ports::count; ++lane) {
            party[lane] = lane == m_lane ? m_id : none;
            if (!isOtherLane(lane))
                continue;
            party[lane] = oldestPassing(index, rule, lane);
            if (party[lane] == none)
                return conclude(Outcome::ConditionFailed);
        }
        m_matches.push_back({&rule, party});
        conclude(Outcome::Matched);
    }

    SharedMarks marksOf(const Match& match) const
    {
        SharedMarks marks;
        for (const TokenId id : match.party) {
            if (id != none)
                marks = combined(marks, m_engine.token(id).marks);
        }
        return marks;
    }

    void fire(bool isForced)
    {
        m_engine.countVisit(m_id);
        const Serial tag = m_engine.nextSerial();
        std::size_t departures = 0;
        for (Match& match : m_matches) {
            match.marks = marksOf(match);
            departures += match.rule->flows.size();
        }
        departures = isForced ? m_engine.exits.size() : departures;
        if (departures > 1)
            m_engine.checkRoomFor(m_id, departures - 1);
        takeParkedTokens();
        if (departures == 0)
            return m_engine.removeToken(m_id);
        // Once the arriving token has let go of its marks, they can mostly be tagged in place.
        if (!m_matches.empty())
            m_engine.token(m_id).marks.reset();
        for (Match& match : m_matches) {
            if (match.rule->tagsTokens)
                match.marks = withTag(std::move(match.marks), m_node, tag);
            if (!isForced)
                depart(match.rule->flows, match.marks);
        }
        if (isForced)
            depart(m_engine.exits,
                   SharedMarks(m_matches.empty() ? m_engine.token(m_id).marks : m_matches.back().marks));
    }

    /// The arriving token takes the first flow of all, and new ones take the others.
    void depart(const std::vector<FlowIndex>& flows, const SharedMarks& marks)
    {
        for (const FlowIndex flow : flows) {
            const TokenId id =
                std::exchange(m_hasLeft, true) ? m_engine.addToken(m_engine.token(m_id).context, none, {}) : m_id;
            m_engine.token(id).marks = marks;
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
    bool m_hasLeft = false;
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
