#include "engine/check/Reading.h"
#include "engine/check/lint/Lint.h"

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

bool hasPolicy(const MergePolicies& policies, Slot field)
{
    return policies.others != MergePolicies::Policy::MustAgree ||
           std::ranges::count(policies.named, field, [](const auto& entry) { return entry.first; }) > 0;
}

class ClashFinder {
public:
    ClashFinder(const Terrain& terrain, Reporter& reporter)
        : m_terrain(terrain), m_program(terrain.program), m_reporter(reporter)
    {
    }

    void lint(UnitIndex unit)
    {
        const std::vector<NodeIndex>& nodes = m_terrain.nodesByRank(unit);
        if (std::ranges::none_of(nodes, [this](NodeIndex node) { return forks(node) || m_program.nodes[node].each; }))
            return;
        for (const NodeIndex node : nodes) {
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
    bool forks(NodeIndex index) const
    {
        const CompiledNode& node = m_program.nodes[index];
        const bool hasSideBranch = std::ranges::any_of(
            node.boundaries, [&](NodeIndex boundary) { return !eventAt(m_program.nodes[boundary])->isInterrupting; });
        return node.kind == Kind::Split || hasSideBranch || m_terrain.spread(index) != Decision::Spread::One;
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
        for (bool isInside = false; !pending.empty(); isInside = true) {
            const NodeIndex index = pending.back();
            const CompiledNode& node = m_program.nodes[index];
            pending.pop_back();
            addRows(rowsAt(node));
            if (node.kind == Kind::Manual && node.as<TaskSettings>().writesRecord)
                addAnswers(outer, *node.source, writes);
            const auto* connector = std::get_if<ConnectorSettings>(node.settings.get());
            if (connector != nullptr && connector->returns)
                addRows(*connector->returns);
            else if (connector == nullptr || ((connector->passesAll || connector->returnsAll) && !connector->isAsync))
                std::ranges::for_each(entriesInside(node), reach);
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
        const NodeIndex join = isSplit ? node.as<PairSettings>().other : none;
        std::map<std::pair<Index, NodeIndex>, Branches> front;
        const auto carry = [&](NodeIndex from, NodeIndex to, const Branches& branches) {
            if (to != join && m_terrain.rank(to) > m_terrain.rank(from) &&
                (isSplit || m_leadsToClash[to - m_program.units[node.unit].firstNode]))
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
        std::map<Slot, std::map<Branches, FieldWrite>> writers;
        Written all;
        while (front.size() > 1 ||
               (!front.empty() && (isSplit || (!writers.empty() && front.begin()->second.size() < followed)))) {
            auto next = front.extract(front.begin());
            const NodeIndex at = next.key().second;
            const Branches& branches = next.mapped();
            m_terrain.forEachNext(at, [&](NodeIndex later) { carry(at, later, branches); });
            const auto writes = m_writes.find(at);
            if (writes == m_writes.end())
                continue;
            for (const FieldWrite& write : writes->second) {
                all.add(write);
                std::map<Branches, FieldWrite>& rivals = writers[write.field];
                for (const auto& [others, earlier] : rivals) {
                    if (runTogether(fork, branches, others) && report(fork, earlier, write, all))
                        break;
                }
                // Of very many, the first and the latest are kept, so that not every pair is compared.
                constexpr std::size_t mostRivals = 64;
                if (rivals.size() == mostRivals)
                    rivals.erase(std::next(rivals.begin(), mostRivals / 2));
                rivals.insert_or_assign(branches, write);
            }
        }
        if (isSplit && node.each)
            lintItems(fork, join, all);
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
            if (m_reported.emplace(fork, first.field).second)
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
        if (const auto items = constantValue(m_program, each.items);
            items && (each.isCount ? items->integer().value_or(0) : std::ssize(items->items())) < 2)
            return;
        const MergePolicies& policies =
            repeating == merging ? each.merge : m_program.nodes[merging].as<PairSettings>().merge;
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
        if (hasPolicy(policies, field) || !m_reported.emplace(merging, field).second)
            return;
        const std::array<std::pair<const char*, Message>, 4> choices{
            {{"last", Message::tr("Let the last branch's %1 win")},
             {"first", Message::tr("Let the first branch's %1 win")},
             {"sum", Message::tr("Add up %1")},
             {"collect", Message::tr("Collect %1 in a list")}}};
        Finding& finding = m_reporter.warn("merge-conflict", message, nodes);
        for (const auto& [policy, title] : choices)
            finding.fixes.push_back(
                {Fix::Type::SetMerge, title.arg(nameOf(field)), m_reporter.id(merging), nameOf(field), policy});
    }

    const Terrain& m_terrain;
    const Program& m_program;
    Reporter& m_reporter;
    Names m_formFields;
    std::map<NodeIndex, std::vector<FieldWrite>> m_writes;
    std::vector<bool> m_leadsToClash;
    std::set<std::pair<NodeIndex, Slot>> m_reported;
};

} // namespace

void lintWrites(const Terrain& terrain, UnitIndex unit, Reporter& reporter)
{
    ClashFinder(terrain, reporter).lint(unit);
}

} // namespace sluice
