#pragma once

#include "engine/expression/Expression.h"
#include "model/rules/RoutingRules.h"

#include <variant>

// What each kind of node needs at run time, compiled from its keys.

namespace sluice {

using MaybeExpression = std::optional<Expression>;

struct Row {
    enum class Target { Field, Variable, Key, Property };

    Target target = Target::Field;
    Slot slot = none;
    std::string name;
    Expression value;
};
using Rows = std::vector<Row>;

struct MergePolicies {
    enum class Policy { MustAgree, First, Last, Sum, Collect, Discard };

    std::vector<std::pair<Slot, Policy>> named; ///< By slot.
    Policy others = Policy::MustAgree;

    Policy of(Slot field) const
    {
        const auto found = std::ranges::lower_bound(named, field, {}, &std::pair<Slot, Policy>::first);
        return found != named.end() && found->first == field ? found->second : others;
    }
};

/// `each`, on a Split or around one node.
struct Repetition {
    Expression items;
    bool isCount = false;
    Slot itemField = none;
    bool isSequential = false;
    bool givesCounters = false;
    MaybeExpression until;
    /// A `loop` is items in sequence, for as long as this holds.
    MaybeExpression whileHolds;
    bool testsFirst = false;
    MergePolicies merge;
};

struct EventSettings {
    enum class Type { None, Error, Terminate, Timer, Message, Signal, Link, Escalation, Condition };

    Type type = Type::None;
    std::string ref;
    std::string code;
    MaybeExpression message;
    MaybeExpression after;
    MaybeExpression at;
    MaybeExpression every;
    MaybeExpression correlate;
    MaybeExpression when;
    bool isInterrupting = true;
    bool endsWholeProcess = false;
};

struct TaskSettings {
    Rows rows;
    MaybeExpression duration;
    /// A bot task that stands for work which is yet to be given. It is a job whose outputs go to the record.
    bool isPlaceholder = false;

    // A manual task's.
    MaybeExpression exclude;
    Rows sample;
    Slot form = none;
    Index team = none;
    bool writesRecord = true;

    // A job's.
    Expression inputs;
    std::int64_t retries = 0;
    Duration firstPause;
    Decimal pauseFactor = 1;
};

struct ExpressionGatewaySettings {
    struct Lookup {
        std::string name;
        NodeIndex table = none;
        std::vector<std::string> columns;
        std::vector<Expression> keys;
    };
    struct Output {
        std::string name;
        MaybeExpression condition;
        std::vector<FlowIndex> flows;
    };

    bool isExclusive = false;
    std::vector<Lookup> lookups;
    std::vector<Output> outputs; ///< In the order in which they run.
    Rows rows;
};

struct GenericGatewaySettings {
    struct Condition {
        enum class Test { Always, Field, Form, Key, AnyKey };

        Index lane = none; ///< The input, from 0; `none` for any.
        Test test = Test::Always;
        Slot slot = none; ///< Of the field, or of the form.
        std::string name; ///< Of the field, or of the key.
        Value value;
    };
    struct Rule {
        std::int64_t sequenceId = 0;
        std::string description;
        std::vector<Condition> conditions;
        unsigned namedLanes = 0; ///< A bit for each input that a condition names.
        bool takesAnyInput = false;
        bool tagsTokens = false;
        std::vector<FlowIndex> flows;
    };

    bool firesAllMatching = false;
    std::vector<Rule> rules;
    /// For each node at which its scope or call can begin, the gateway whose tags count here.
    std::vector<std::pair<NodeIndex, NodeIndex>> partners;
};

/// An inclusive gateway counts the tokens that approach it, in classes by the set of inputs that they can reach.
struct InclusiveSettings {
    bool alwaysTakesDefault = false;
    Index approachCount = 0;
    std::vector<std::vector<Index>> approachesOfLane;
};

/// A Split's or a Join's.
struct PairSettings {
    NodeIndex other = none;
    MergePolicies merge;
    bool ignoresLostBranches = false;
};

struct ConnectorSettings {
    /// A form of the callee, and the node at which the call begins in it.
    struct Target {
        UnitIndex unit = none;
        NodeIndex entry = none;
    };

    Target untagged;
    std::vector<std::pair<std::string, Target>> tagged;
    Rows map;
    std::optional<Rows> returns;
    bool isAsync = false;
    bool startsProcess = false;
    bool passesAll = true;
    bool returnsAll = false;
    bool overridesPriority = false;
    bool handlesErrors = false;
    bool mindsCallStack = true;
    bool keepsInputOnError = false;
};

using Settings = std::variant<EventSettings, TaskSettings, ExpressionGatewaySettings, GenericGatewaySettings,
                              InclusiveSettings, PairSettings, ConnectorSettings>;

} // namespace sluice
