#include "engine/check/example/DataSearch.h"

#include "engine/check/Reading.h"
#include "engine/check/logic/SampleValues.h"
#include "model/value/Conversion.h"
#include "model/value/Json.h"

#include <ranges>

namespace sluice {
namespace {

Value withMember(const Value& whole, std::span<const std::string> path, const Value& value)
{
    return path.empty() ? value : whole.with(path[0], withMember(whole[path[0]], path.subspan(1), value));
}

void setPath(Map& values, std::span<const std::string> path, const Value& value)
{
    values.set(path[0], withMember(values[path[0]], path.subspan(1), value));
}

/// Values to try where the conditions give no hint.
const List& blindGuesses()
{
    static const List guesses{0,  1,   "a", true,           false,         1'000'000, -1,           2,     List(),
                              {}, 100, "",  List{Value(1)}, List{1, 2, 3}, Map(),     "2030-01-01", "PT1H"};
    return guesses;
}

} // namespace

/// Tries data for one witness, always going on from the data that kept closest to it.
class DataSearch::Attempt {
public:
    Attempt(const DataSearch& search, const Trail& witness, const Exploration::Deadlock& deadlock)
        : m_search(search), m_program(search.m_terrain.program),
          m_script{search.m_terrain, search.m_reduction, search.m_entry,     deadlock,
                   witness,          search.m_distances, search.m_startNames},
          m_stepsOfRun(200 + 4 * (search.m_nodeCount + witness.actions.size()))
    {
    }

    Value run(Licence licence, std::size_t mostTrials, const std::stop_token& stop)
    {
        constexpr std::uint64_t stepsOfLongRun = 100'000;
        std::uint64_t steps = 0;
        bool mayRunLong = true;
        propose(firstGuess(), 0);
        for (std::size_t trial = 0;
             trial < mostTrials && !m_proposals.empty() && !stop.stop_requested() && steps < 20'000 + 10 * m_stepsOfRun;
             ++trial) {
            const TrialData data = std::move(m_proposals.extract(m_proposals.begin()).mapped());
            RehearsalResult result = rehearse(m_script, data, licence, m_stepsOfRun);
            steps += result.steps;
            if (result.wasCounting && std::exchange(mayRunLong, false))
                result = rehearse(m_script, data, licence, m_stepsOfRun + stepsOfLongRun);
            if (!result.scenario.isNull())
                return result.scenario;
            proposeChanges(data, result);
        }
        return {};
    }

private:
    using Slip = RehearsalResult::Slip;

    /// The later a decision, the likelier it is to matter, so it has its way where they contradict one another.
    TrialData firstGuess() const
    {
        Conditions conditions(m_program);
        std::vector<std::pair<Conditions::Id, bool>> claims;
        Map values;
        for (const std::string& name : m_search.m_startNames)
            values.set(name, plainSample(typeOf(name)));
        for (const Trail::Ruling& ruling : m_script.witness.rulings) {
            const CompiledNode& node = m_program.nodes[ruling.node];
            if (node.kind == Kind::Generic)
                claims.emplace_back(
                    conditions.add(*static_cast<const GenericGatewaySettings::Condition*>(ruling.source), 0),
                    ruling.outcome == 1);
            else if (!node.each || ruling.source != &node.each->items)
                claims.emplace_back(conditions.add(*static_cast<const Expression*>(ruling.source)),
                                    ruling.outcome == 1);
        }
        conditions.close(false);
        Assumptions data(conditions);
        for (const auto& [condition, outcome] : claims | std::views::reverse)
            data.assume(condition, outcome);
        const List example = data.example();
        for (std::size_t i = 0; i < example.size(); ++i) {
            if (!conditions.subjects()[i].path.empty())
                setPath(values, conditions.subjects()[i].path, example[i]);
        }
        return {{DataSource(), std::move(values)}};
    }

    std::optional<Value::Type> typeOf(const std::string& name) const
    {
        return m_program.typeOf(m_program.vocabulary.fields.find(name));
    }

    void propose(TrialData data, std::int64_t promise)
    {
        std::string key;
        for (const auto& [source, values] : data) {
            key += std::to_string(source.node) + ":" + std::to_string(source.visit);
            appendJson(key, values);
        }
        if (m_seen.insert(std::hash<std::string>()(key)).second)
            m_proposals.emplace(-promise, std::move(data));
    }

    void proposeChanges(const TrialData& data, const RehearsalResult& result)
    {
        constexpr std::size_t mostSlips = 4;
        constexpr std::size_t mostProposals = 600;
        const std::int64_t promise = 1024 * (result.score - std::ssize(result.slips)) + 2 * result.reach;
        if (m_seen.size() > mostProposals && promise <= m_bestPromise)
            return;
        m_bestPromise = std::max(m_bestPromise, promise);
        const std::span slips = std::span(result.slips).first(std::min(result.slips.size(), mostSlips));
        for (const Slip& slip : slips)
            proposeSolutions(data, slip, std::span(result.sources).first(slip.sourcesUsed), promise + 1);
        for (const Slip& slip : slips)
            proposeGuesses(data, slip, std::span(result.sources).first(slip.sourcesUsed), promise);
    }

    /// Data that solves the condition, or after a failure any of the node's, as if it were read just as it came in.
    void proposeSolutions(const TrialData& data, const Slip& slip, std::span<const DataSource> sources,
                          std::int64_t promise)
    {
        const Decision* decision = m_script.terrain.decision(slip.node);
        if (decision == nullptr)
            return;
        std::vector<std::pair<Conditions::Id, bool>> goals;
        if (const Decision::Test* test = decision->testOf(slip.source))
            goals.emplace_back(test->condition, slip.wanted);
        for (const Decision::Way& way : decision->ways() | std::views::take(goals.empty() ? 4 : 0))
            goals.emplace_back(way.condition, true);
        for (const auto& [condition, outcome] : goals) {
            Assumptions assumed(decision->conditions());
            assumed.assume(condition, outcome);
            const List example = assumed.example();
            TrialData changed = data;
            for (Index i = 0; i < example.size(); ++i) {
                const std::vector<std::string>& path = decision->conditions().subjects()[i].path;
                if (!path.empty() && decision->conditions().dependsOn(condition, i))
                    setPath(changed[bringersOf(path[0], sources).front()], path, example[i]);
            }
            propose(std::move(changed), promise);
        }
    }

    /// One other value, for one of the names that the node's data is made from.
    void proposeGuesses(const TrialData& data, const Slip& slip, std::span<const DataSource> sources,
                        std::int64_t promise)
    {
        constexpr std::size_t mostHints = 16;
        constexpr std::size_t mostNames = 6;
        List guesses;
        if (const Decision* decision = m_script.terrain.decision(slip.node)) {
            for (const Conditions::Subject& subject : decision->conditions().subjects())
                guesses.insert(guesses.end(), subject.values.begin(), subject.values.end());
        }
        guesses.resize(std::min(guesses.size(), mostHints));
        guesses.insert(guesses.end(), blindGuesses().begin(), blindGuesses().end());
        std::vector<std::pair<DataSource, std::string>> inputs;
        for (const std::string& name : ingredientsOf(slip.node)) {
            for (const DataSource& source : bringersOf(name, sources)) {
                if (inputs.size() < 2 * mostNames && (source.node != none || !name.starts_with('@')))
                    inputs.emplace_back(source, name);
            }
        }
        for (const Value& guess : guesses) {
            for (const auto& [source, name] : inputs) {
                if (typeOf(name) && !guess.isNull() && guess.type() != typeOf(name))
                    continue;
                TrialData changed = data;
                changed[source].set(name, guess);
                propose(std::move(changed), promise);
            }
        }
        for (const auto& [source, name] : inputs) {
            TrialData changed = data;
            changed[{}].remove(name);
            propose(std::move(changed), promise);
        }
    }

    std::vector<std::string> ingredientsOf(NodeIndex node) const
    {
        std::set<std::string> seen;
        addNamesRead(m_program, node, seen);
        std::vector names(seen.begin(), seen.end());
        for (std::size_t next = 0; next < names.size(); ++next) {
            const auto made = m_search.m_ingredients.find(names[next]);
            if (made != m_search.m_ingredients.end())
                std::ranges::copy_if(made->second, std::back_inserter(names),
                                     [&](const std::string& name) { return seen.insert(name).second; });
        }
        return names;
    }

    /// The last of the sources that can bring the name, if any, and the start.
    std::vector<DataSource> bringersOf(const std::string& name, std::span<const DataSource> sources) const
    {
        std::vector<DataSource> bringers;
        for (const DataSource& source : sources | std::views::reverse) {
            const CompiledNode& node = m_program.nodes[source.node];
            const auto lists = [&](std::string_view key) {
                return std::ranges::count((*node.source)[key].items(), name, &Value::text) > 0;
            };
            const bool takesAny =
                eventAt(node) != nullptr || (node.kind == Kind::Manual && (*node.source)["form"].isNull());
            const bool isNamed =
                lists("form") || lists("optional") || (node.kind != Kind::Manual && outputsReadAt(node).contains(name));
            if (isNamed || (takesAny && bringers.empty() && !name.starts_with('$') && !name.starts_with('@')))
                bringers.push_back(source);
            if (isNamed)
                break;
        }
        bringers.emplace_back();
        return bringers;
    }

    const DataSearch& m_search;
    const Program& m_program;
    Script m_script;
    std::uint64_t m_stepsOfRun;
    std::multimap<std::int64_t, TrialData> m_proposals;
    std::set<std::size_t> m_seen;
    std::int64_t m_bestPromise = INT64_MIN;
};

DataSearch::DataSearch(const Terrain& terrain, const Reduction& reduction, NodeIndex entry)
    : m_terrain(terrain), m_reduction(reduction), m_entry(entry), m_distances(distancesToEnd(terrain, reduction))
{
    const Program& program = terrain.program;
    std::set<std::string> written;
    for (const UnitIndex used : program.unitsUsedBy(program.nodes[entry].unit)) {
        const Unit& unit = program.units[used];
        m_nodeCount += unit.endNode - unit.firstNode;
        for (const Store::Entry& variable : unit.variables.changes())
            written.insert("$" + program.vocabulary.variables[variable.slot]);
        for (NodeIndex index = unit.firstNode; index < unit.endNode; ++index) {
            const CompiledNode& node = program.nodes[index];
            addNamesRead(program, index, m_startNames);
            addNamesWritten(program, index, written);
            forEachRow(node, [&](const Row& row) {
                for (const std::string& name :
                     {nameWrittenBy(row), std::string(row.target == Row::Target::Key ? "@" : "")}) {
                    addNamesRead(program, row.value, m_ingredients[name]);
                    m_ingredients[name].merge(outputsReadAt(node));
                }
            });
            if (node.each && node.each->itemField != none)
                addNamesRead(program, node.each->items, m_ingredients[program.vocabulary.fields[node.each->itemField]]);
        }
    }
    // A variable that the workflow makes is its own business, and keys come from rows alone.
    std::erase_if(m_startNames, [&](const std::string& name) {
        return name.starts_with('@') || name.starts_with("$ISError") ||
               (name.starts_with('$') && written.contains(name));
    });
}

Counterexample DataSearch::find(const Exploration::Deadlock& deadlock, const std::stop_token& stop) const
{
    for (const Licence licence : {Licence::DataOnly, Licence::Force, Licence::ForceAndSchedule}) {
        for (const Trail& witness : deadlock.witnesses) {
            const std::size_t trials = licence == Licence::DataOnly ? 240 / deadlock.witnesses.size() : 20;
            if (Value scenario = Attempt(*this, witness, deadlock).run(licence, trials, stop); !scenario.isNull())
                return {std::move(scenario), licence};
        }
    }
    return {};
}

} // namespace sluice
