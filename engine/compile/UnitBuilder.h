#pragma once

#include "engine/compile/Declarations.h"
#include "engine/program/Paths.h"

#include <map>
#include <set>

namespace sluice {

/// What the stages of compiling one unit share. Each stage reports the `invalid` findings that it meets.
struct UnitBuilder {
    Program& program;
    UnitIndex index;
    const Declarations& declarations;
    /// The flows from tables, which carry no tokens, by their gateway.
    std::multimap<NodeIndex, std::pair<NodeIndex, const Flow*>> lookupFlows;
    /// The slots of the manual tasks' forms, by their labels. It is filled when a rule first reads a form.
    std::optional<std::multimap<std::string, Slot>> forms;

    Unit& unit() const { return program.units[index]; }
    const Project& project() const { return program.workspace.members()[unit().member].project; }
    const Node& source(NodeIndex node) const { return *program.nodes[node].source; }

    /// The message is about the first of `nodes`, if there are any, and gets its name put in front.
    void report(std::string_view code, const Message& message, const std::vector<NodeIndex>& nodes = {},
                const Flow* flow = nullptr) const;

    /// Where an expression stands, for the finding if it is faulty.
    struct Site {
        NodeIndex node;
        Message what;
        const Flow* flow = nullptr;
    };
    /// Nothing if it is blank.
    MaybeExpression expression(const Value& source, const Site& site, const NameScope& scope = {}) const;
    Expression requiredExpression(const Value& source, const Site& site, const NameScope& scope = {}) const;
    MaybeExpression textTemplate(const Value& source, const Site& site) const;
    Rows rows(const Value& list, NodeIndex node, const NameScope& scope = {}) const;
};

// The stages, in their order.

/// Nodes, flows, scopes and boundary events.
void wireGraph(UnitBuilder& builder);
/// Each node's settings, from its keys.
void compileSettings(UnitBuilder& builder);
void pairSplits(UnitBuilder& builder);
void watchInclusiveJoins(UnitBuilder& builder, const Paths& paths);
/// Once all units have come this far.
void linkConnectors(std::vector<UnitBuilder>& builders, const std::vector<Paths>& paths);
/// Message flows, and which workflows run together.
void linkPools(Program& program);
void nameCaveats(UnitBuilder& builder);

/// A node's `unsupported`, unless it has since been given what it lacked.
std::string_view unsupportedPartOf(const UnitBuilder& builder, const Node& node);
bool isUntranslated(const Flow& flow);

// Parts of compileSettings and linkConnectors.

ExpressionGatewaySettings compileExpressionGateway(UnitBuilder& builder, NodeIndex node);
GenericGatewaySettings compileGenericGateway(UnitBuilder& builder, NodeIndex node);
void findPartners(UnitBuilder& builder, const Paths& paths, const std::vector<NodeIndex>& entries);

} // namespace sluice
