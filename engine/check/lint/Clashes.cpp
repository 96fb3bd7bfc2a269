#include "engine/check/Reading.h"
#include "engine/check/lint/Discards.h"
#include "engine/check/lint/FlowSet.h"
#include "engine/check/lint/Lint.h"

#include <ranges>

// Branches that run side by side, and write one field.

namespace sluice {
namespace {

struct FieldWrite {
    NodeIndex node; ///< In the workflow that is checked: the writer, or the connector that calls it.
    Slot field;
    const Expression* value; ///< Null for an answer.
};
/// The branches of one fork that lead to a node, by the fork's exit or boundary.
using Branches = std::set<Index>;

/// The writes in some branches or items.
struct Written {
    std::vector<FieldWrite> writes;
    std::map<Slot, std::set<const Expression*>> valuesByField;

    void add(const FieldWrite& write)
    {
        writes.push_back(write);
        valuesByField[write.field].insert(write.value);
    }
    bool hasOtherThan(Slot field, const Expression* value) const
    {
        const auto values = valuesByField.find(field);
        return values != valuesByField.end() && (values->second.size() > 1 || !values->second.contains(value));
    }
};

bool isSameExpression(const Expression& a, const Expression& b)
{
    return a.code == b.code && a.operation == b.operation && a.function == b.function && a.slot == b.slot &&
           a.value == b.value && std::ranges::equal(a.parts, b.parts, isSameExpression);
}

/// The writes to one field in the branches of one fork: the latest for each set of branches.
struct Rivals {
    std::map<Branches, FieldWrite> writes;
    /// All have one expression.
    bool areAlike = true;
    bool areReported = false;
    /// The flows that begin their branches, once they are many.
    std::optional<FlowSet> flows;
};

class ClashFinder {
public:
    ClashFinder(const Terrain& terrain, const Discards& discards, Reporter& reporter, std::int64_t& effort)
        : m_terrain(terrain), m_program(terrain.program), m_discards(discards), m_reporter(reporter), m_effort(effort)
    {
    }

    void lint(UnitIndex unit)
    {
        const std::vector<NodeIndex>& nodes = m_terrain.nodesByRank(unit);
        std::set<NodeIndex> scopesWithForks;
        for (const NodeIndex node : nodes) {
            if (forks(node))
                scopesWithForks.insert(m_program.nodes[node].parent);
        }
        for (const NodeIndex node : nodes) {
            if (!m_program.nodes[node].each && !scopesWithForks.contains(m_program.nodes[node].parent))
                continue;
            if (std::vector<FieldWrite> writes = writesOf(node); !writes.empty())
                m_writes.emplace(node, std::move(writes));
        }
        if (m_writes.empty())
            return;
        findWaysToClashes(unit);
        for (const NodeIndex index : nodes) {
            const CompiledNode& node = m_program.nodes[index];
            if (node.kind != Kind::Split && node.each && !node.each->isSequential && m_writes.contains(index)) {
                Written written;
                std::ranges::for_each(m_writes[index], [&](const FieldWrite& write) { written.add(write); });
                lintItems(index, index, written);
            }
            if (forks(index))
                lintFork(index);
        }
    }

private:
    /// False once the effort is used up.
    bool spend(std::int64_t effort) { return (m_effort -= effort) >= 0; }

    bool forks(NodeIndex index) const
    {
        const CompiledNode& node = m_program.nodes[index];
        const bool hasSideBranch = std::ranges::any_of(
            node.boundaries, [&](NodeIndex boundary) { return !eventAt(m_program.nodes[boundary])->isInterrupting; });
        return (node.kind == Kind::Split && node.each) || hasSideBranch ||
               m_terrain.spread(index) != Decision::Spread::One;
    }

    /// Fields that only forms name get slots behind the program's.
    Slot slotOf(const std::string& field)
    {
        const Names& known = m_program.vocabulary.fields;
        const Slot slot = known.find(field);
        return slot != none ? slot : known.size() + m_formFields.intern(field);
    }

    const std::string& nameOf(Slot field) const
    {
        const Names& known = m_program.vocabulary.fields;
        return field < known.size() ? known[field] : m_formFields[field - known.size()];
    }

    /// Most branches lead to no field that is written twice, and need not be followed.
    void findWaysToClashes(UnitIndex unit)
    {
        std::map<Slot, std::set<NodeIndex>> writersOf;
        for (const auto& [node, writes] : m_writes) {
            for (const FieldWrite& write : writes)
                writersOf[write.field].insert(node);
        }
        std::vector<NodeIndex> rivals;
        for (const auto& [field, writers] : writersOf) {
            if (writers.size() > 1)
                rivals.insert(rivals.end(), writers.begin(), writers.end());
        }
        m_leadsToClash = m_terrain.paths(unit).leadingTo(std::move(rivals));
    }

    /// Its own, and those of what runs inside it that come back to its record.
    std::vector<FieldWrite> writesOf(NodeIndex outer)
    {
        std::vector<FieldWrite> writes;
        if (!m_program.nodes[outer].settings && m_program.nodes[outer].kind != Kind::Scope)
            return writes;
        std::vector<NodeIndex> pending{outer};
        std::set<NodeIndex> seen;
        const auto addRows = [&](const Rows& rows) {
            for (const Row& row : rows) {
                if (row.target == Row::Target::Field)
                    writes.push_back({outer, row.slot, &row.value});
            }
        };
        const auto reach = [&](NodeIndex node) {
            if (seen.insert(node).second)
                pending.push_back(node);
        };
        for (bool isInside = false; !pending.empty() && spend(1); isInside = true) {
            const NodeIndex index = pending.back();
            const CompiledNode& node = m_program.nodes[index];
            pending.pop_back();
            const auto known = std::ssize(writes);
            addRows(rowsAt(node));
            if (node.kind == Kind::Manual && node.as<TaskSettings>().writesRecord)
                addAnswers(outer, *node.source, writes);
            const auto* connector = std::get_if<ConnectorSettings>(node.settings.get());
            if (connector != nullptr && connector->returns)
                addRows(*connector->returns);
            else if (connector == nullptr || ((connector->passesAll || connector->returnsAll) && !connector->isAsync))
                std::ranges::for_each(entriesInside(node), reach);
            const auto isHidden = [&](const FieldWrite& write) { return m_discards.hides(index, write.field, outer); };
            writes.erase(std::remove_if(writes.begin() + known, writes.end(), isHidden), writes.end());
            if (isInside)
                m_terrain.forEachNext(index, reach);
        }
        return writes;
    }

    void addAnswers(NodeIndex outer, const Node& task, std::vector<FieldWrite>& writes)
    {
        for (const std::string_view key : {"form", "optional"}) {
            for (const Value& field : task[key].items())
                writes.push_back({outer, slotOf(field.text()), nullptr});
        }
    }

    /// Follows the fork's branches, in the order of their nodes, until they have all come together.
    void lintFork(NodeIndex fork)
    {
        const CompiledNode& node = m_program.nodes[fork];
        const bool isSplit = node.kind == Kind::Split;
        const bool hasItems = isSplit && node.each;
        const NodeIndex join = isSplit ? node.as<PairSettings>().other : none;
        std::map<std::pair<Index, NodeIndex>, Branches> front;
        const auto carry = [&](NodeIndex from, NodeIndex to, const Branches& branches) {
            if (to != join && m_terrain.rank(to) > m_terrain.rank(from) &&
                (hasItems || m_leadsToClash[to - m_program.units[node.unit].firstNode]) && spend(std::ssize(branches)))
                front[{m_terrain.rank(to), to}].insert(branches.begin(), branches.end());
        };
        Index count = 0;
        for (const FlowIndex exit : node.exits)
            carry(fork, m_program.flows[exit].to, {count++});
        for (const NodeIndex boundary : node.boundaries) {
            if (!eventAt(m_program.nodes[boundary])->isInterrupting)
                carry(fork, boundary, {count++});
        }
        std::size_t followed = 0;
        for (const auto& [place, branches] : front)
            followed += branches.size();
        std::map<Slot, Rivals> writers;
        Written all;
        while (front.size() > 1 ||
               (!front.empty() && (isSplit || (!writers.empty() && front.begin()->second.size() < followed)))) {
            auto next = front.extract(front.begin());
            const NodeIndex at = next.key().second;
            const Branches& branches = next.mapped();
            m_terrain.forEachNext(at, [&](NodeIndex later) { carry(at, later, branches); });
            // The items of an inner list differ from one outer item to the next.
            if (const auto& each = m_program.nodes[at].each; hasItems && each && !constantValue(m_program, each->items))
                all.valuesByField[each->itemField].insert(nullptr);
            const auto writes = m_writes.find(at);
            if (writes == m_writes.end())
                continue;
            for (const FieldWrite& write : writes->second) {
                if (m_discards.hides(at, write.field, fork))
                    continue;
                all.add(write);
                compare(fork, write, branches, writers[write.field], all);
            }
        }
        if (hasItems)
            lintItems(fork, join, all);
    }

    /// With the earlier writes to its field, which it then joins.
    void compare(NodeIndex fork, const FieldWrite& write, const Branches& branches, Rivals& rivals, const Written& all)
    {
        if (!spend(std::ssize(branches)) || rivals.areReported)
            return;
        const Expression* earliest = rivals.writes.empty() ? write.value : rivals.writes.begin()->second.value;
        rivals.areAlike = rivals.areAlike && write.value != nullptr && isSameExpression(*earliest, *write.value);
        rivals.writes.insert_or_assign(branches, write);
        const bool allAgree = m_program.nodes[fork].kind == Kind::Split && rivals.areAlike && isFixed(write, all, none);
        if (excludeOneAnother(fork, branches, rivals) || allAgree)
            return;
        rivals.areReported = std::ranges::any_of(rivals.writes, [&](const auto& rival) {
            return spend(std::ssize(branches) * std::ssize(rival.first)) && runTogether(fork, branches, rival.first) &&
                   report(fork, rival.second, write, all);
        });
    }

    /// Whether it is plain that no two of many rivals' branches run together. `latest` have just come to them.
    bool excludeOneAnother(NodeIndex fork, const Branches& latest, Rivals& rivals)
    {
        constexpr std::size_t many = 16;
        const CompiledNode& node = m_program.nodes[fork];
        const Decision* decision = m_terrain.decision(fork);
        if (decision == nullptr || !node.boundaries.empty() || rivals.writes.size() < many)
            return false;
        const auto add = [&](const Branches& branches) {
            for (const Index branch : branches) {
                if (spend(std::ssize(decision->conditions().subjects())))
                    rivals.flows->add(node.exits[branch]);
            }
        };
        if (!rivals.flows) {
            rivals.flows.emplace(*decision);
            std::ranges::for_each(rivals.writes | std::views::keys, add);
        }
        add(latest);
        return !rivals.flows->mayOverlap();
    }

    bool runTogether(NodeIndex fork, const Branches& some, const Branches& others) const
    {
        const std::vector<FlowIndex>& exits = m_program.nodes[fork].exits;
        const Decision* decision = m_terrain.decision(fork);
        const auto canGoWith = [&](Index one) {
            return std::ranges::any_of(others, [&](Index other) {
                return std::max(one, other) >= exits.size() ||
                       (decision != nullptr ? decision->canTakeBoth(exits[one], exits[other])
                                            : m_terrain.spread(fork) != Decision::Spread::One);
            });
        };
        return std::ranges::none_of(some, [&](Index branch) { return others.contains(branch); }) &&
               std::ranges::any_of(some, canGoWith);
    }

    /// False if the two writes do no harm.
    bool report(NodeIndex fork, const FieldWrite& first, const FieldWrite& second, const Written& all)
    {
        const std::string& field = nameOf(first.field);
        if (m_program.nodes[fork].kind != Kind::Split) {
            m_reporter.warn("race",
                            Message::tr("'%1' and '%2' run side by side and both write %3, so the slower one wins.")
                                .arg(m_reporter.label(second.node), m_reporter.label(first.node), field),
                            {second.node, first.node});
            return true;
        }
        const NodeIndex join = m_program.nodes[fork].as<PairSettings>().other;
        const bool agree =
            isFixed(first, all, none) && isFixed(second, all, none) && isSameExpression(*first.value, *second.value);
        if (!agree)
            reportConflict(
                join, m_program.nodes[join].as<PairSettings>().merge, first.field, {join, second.node, first.node},
                Message::tr("'%1' and '%2' both write %3, and '%4' fails if the values differ.")
                    .arg(m_reporter.label(second.node), m_reporter.label(first.node), field, m_reporter.label(join)));
        return !agree;
    }

    void lintItems(NodeIndex repeating, NodeIndex merging, const Written& all)
    {
        const Repetition& each = *m_program.nodes[repeating].each;
        if (fixedItemCount(m_program, each).value_or(2) < 2)
            return;
        const MergePolicies& policies = *m_program.mergePoliciesOf(repeating);
        for (const FieldWrite& write : all.writes) {
            if (write.field == each.itemField || isFixed(write, all, each.itemField))
                continue;
            reportConflict(merging, policies, write.field,
                           write.node == merging ? std::vector{merging} : std::vector{merging, write.node},
                           Message::tr("'%1' writes %2 for each item, and merging fails if the values differ.")
                               .arg(m_reporter.label(write.node), nameOf(write.field)));
        }
    }

    /// Whether the value is made only of what all branches have in common.
    static bool isFixed(const FieldWrite& write, const Written& all, Slot itemField)
    {
        using Code = Expression::Code;
        bool fixed = write.value != nullptr;
        if (fixed)
            forEachPart(*write.value, [&](const Expression& part) {
                const bool isOwnField =
                    part.code == Code::Field && (part.slot == itemField || all.hasOtherThan(part.slot, write.value));
                const bool drawsOrTimes = part.code == Code::Call && part.function >= Function::Now &&
                                          part.function != Function::DateAdd && part.function != Function::DateDiff;
                fixed = fixed && !isOwnField && !drawsOrTimes && part.code != Code::Variable &&
                        part.code != Code::Local && part.code != Code::Lookup;
            });
        return fixed;
    }

    void reportConflict(NodeIndex merging, const MergePolicies& policies, Slot field,
                        const std::vector<NodeIndex>& nodes, const Message& message)
    {
        if (policies.of(field) != MergePolicies::Policy::MustAgree || !m_reported.emplace(merging, field).second)
            return;
        const std::array<std::pair<const char*, Message>, 5> choices{
            {{"last", Message::tr("Let the last branch's %1 win")},
             {"first", Message::tr("Let the first branch's %1 win")},
             {"sum", Message::tr("Add up %1")},
             {"collect", Message::tr("Collect %1 in a list")},
             {"discard", Message::tr("Discard %1")}}};
        Finding& finding = m_reporter.warn("merge-conflict", message, nodes);
        for (const auto& [policy, title] : choices)
            finding.fixes.push_back(
                {Fix::Type::SetMerge, title.arg(nameOf(field)), m_reporter.id(merging), nameOf(field), policy});
    }

    const Terrain& m_terrain;
    const Program& m_program;
    const Discards& m_discards;
    Reporter& m_reporter;
    std::int64_t& m_effort;
    Names m_formFields;
    std::map<NodeIndex, std::vector<FieldWrite>> m_writes;
    std::vector<bool> m_leadsToClash;
    std::set<std::pair<NodeIndex, Slot>> m_reported;
};

} // namespace

bool lintWrites(const Terrain& terrain, const std::vector<UnitIndex>& units, std::int64_t effort, Reporter& reporter)
{
    // A node is looked at once for each fork or scope around it, so only very deep nesting uses this up.
    std::int64_t effortLeft = effort / 2 + 20 * std::ssize(terrain.program.nodes);
    const Discards discards(terrain, effortLeft);
    for (const UnitIndex unit : units)
        ClashFinder(terrain, discards, reporter, effortLeft).lint(unit);
    return effortLeft >= 0;
}

} // namespace sluice
