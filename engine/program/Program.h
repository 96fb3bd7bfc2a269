#pragma once

#include "engine/check/Finding.h"
#include "engine/data/Store.h"
#include "engine/program/Settings.h"
#include "model/format/Workspace.h"

namespace sluice {

/// Says that a token here counts at an inclusive join, in one of its classes of approach.
struct Watch {
    NodeIndex join;
    Index approach;

    auto operator<=>(const Watch&) const = default;
};

struct CompiledFlow {
    NodeIndex from = none;
    NodeIndex to = none;
    /// Which input of its target it is: its place among the entries or, at a generic gateway, its port from 0.
    Index lane = 0;
    Index watches = 0; ///< In Program::watchLists.
    bool isDefault = false;
    std::unique_ptr<Expression> when;
    const Flow* source = nullptr;
};

struct CompiledNode {
    Kind kind = Kind::Unknown;
    bool checksAccess = false;
    bool armsBoundaries = false;
    /// An exclusive gateway with several exits and no conditions, or any node with a condition that was not translated.
    bool asksPerson = false;
    bool isUnsupported = false;
    bool hasMessageFlows = false;
    /// A message flow from a node of another pool ends here.
    bool awaitsPool = false;
    UnitIndex unit = none;
    Index watches = 0; ///< In Program::watchLists.
    /// The flows that carry tokens, in the order of the file.
    std::vector<FlowIndex> exits;
    std::unique_ptr<Repetition> each;
    std::unique_ptr<Settings> settings;

    std::vector<FlowIndex> entries;
    std::vector<NodeIndex> boundaries;
    /// The events that its message flows lead to.
    std::vector<NodeIndex> recipients;
    /// A start event's: the triggered scopes beside it.
    std::vector<NodeIndex> handlers;
    NodeIndex parent = none;
    NodeIndex host = none;       ///< A boundary event's.
    NodeIndex linkTarget = none; ///< A link throw's.
    NodeIndex start = none;      ///< A scope's.
    const Node* source = nullptr;

    /// Whether it asks the world to do its work, and so can be mocked.
    bool isJob() const
    {
        return describe(kind).isJob || (kind == Kind::Task && settings && as<TaskSettings>().isPlaceholder);
    }

    template <typename T>
    const T& as() const
    {
        return std::get<T>(*settings);
    }
    template <typename T>
    T& as()
    {
        return std::get<T>(*settings);
    }
};

/// A workflow's working copy, or one of its versions.
struct Unit {
    std::size_t member = 0; ///< Of the workspace.
    const Workflow* workflow = nullptr;
    const Version* version = nullptr;
    /// Its nodes stand together, in the order of the file.
    NodeIndex firstNode = 0;
    NodeIndex endNode = 0;
    NodeIndex start = none;
    Store variables;
    Index priorityRank = 0; ///< 0 is the highest.
    bool isActive = true;
    /// What makes it `invalid`.
    std::vector<Finding> findings;
    /// Warnings about what came from BPMN and cannot run as it was meant.
    std::vector<Finding> caveats;
    /// The other pools of its collaboration, which run in the same process.
    std::vector<UnitIndex> partners;
    /// Where it begins when a partner does; `none` if only a message begins it.
    NodeIndex poolStart = none;

    const Graph& graph() const;
    /// `none` if there is no such node.
    NodeIndex findNode(std::string_view id) const;
};

/// A project, compiled to tables. It never changes, so any number of runs and threads can share it.
/// A project with findings compiles too, but only those units may run for which `refusals` has none.
struct Program {
    struct Limits {
        /// The default of `steps` and `tokens`. The bounds that derive from those rise with them, but do not fall.
        static constexpr std::uint64_t usual = 1'000'000;

        std::uint64_t steps = 0;
        std::uint64_t depth = 0;
        std::uint64_t tokens = 0;
    };
    struct Team {
        std::string name;
        std::int64_t workers = 0;
    };

    Workspace workspace;
    Vocabulary vocabulary;
    /// By slot, for the fields that sections declare.
    std::vector<std::optional<Value::Type>> fieldTypes;
    std::vector<Unit> units;
    std::vector<CompiledNode> nodes;
    std::vector<CompiledFlow> flows;
    std::vector<std::vector<Watch>> watchLists{{}};
    std::vector<Team> teams;
    /// The timer, message and signal start events of the project's own workflows that are active and can run.
    std::vector<NodeIndex> triggeredStarts;
    Index priorityRanks = 1;
    bool hasConditionalEvents = false;
    Limits limits;
    /// Faults in what all workflows share, which stop them all.
    std::vector<Finding> sharedFindings;
    /// Faults in a library or a profile, which stop only the workflows that use it, by findings of their own.
    std::vector<Finding> sideFindings;

    /// The working copy of one of the project's own workflows; `none` if there is no such workflow.
    UnitIndex findUnit(std::string_view workflow) const;
    /// The unit, its partners, and all that they can call, directly or not.
    std::vector<UnitIndex> unitsUsedBy(UnitIndex unit) const;
    /// Why the unit cannot run.
    std::vector<Finding> refusals(UnitIndex unit) const;
    std::optional<Value::Type> typeOf(Slot field) const
    {
        return field < fieldTypes.size() ? fieldTypes[field] : std::nullopt;
    }

    /// Those by which a Split's branches, or a node's items, are merged. Null for any other node.
    const MergePolicies* mergePoliciesOf(NodeIndex index) const
    {
        const CompiledNode& node = nodes[index];
        if (node.kind != Kind::Split)
            return node.each ? &node.each->merge : nullptr;
        const NodeIndex join = node.as<PairSettings>().other;
        return join != none ? &nodes[join].as<PairSettings>().merge : nullptr;
    }

    /// Where a token can go from a node: along flows, to boundary events, and through a link.
    template <typename Visit>
    void forEachSuccessor(NodeIndex index, const Visit& visit) const
    {
        const CompiledNode& node = nodes[index];
        for (const FlowIndex exit : node.exits)
            visit(flows[exit].to);
        for (const NodeIndex boundary : node.boundaries)
            visit(boundary);
        if (node.linkTarget != none)
            visit(node.linkTarget);
    }
};

/// The working copy of the workflow with this id or, for no id, of the project's first that is not an empty pool.
/// Throws Error if there is none.
UnitIndex unitNamed(const Program& program, std::string_view workflow);
/// The same, and throws Error also if it cannot run.
UnitIndex runnableUnit(const Program& program, std::string_view workflow);

/// The row of a connector that sets the tag, if it has one.
const Row* tagRowOf(const ConnectorSettings& connector);

std::shared_ptr<const Program> compile(Workspace workspace);

} // namespace sluice
