#pragma once

#include "engine/run/Engine.h"

namespace sluice {

/// A gateway, and one of its lookups.
using LookupPlace = std::pair<NodeIndex, Index>;

const ExpressionGatewaySettings::Lookup& lookupAt(const Program& program, LookupPlace place);

/// Where in a program an expression is asked.
struct Viewpoint {
    UnitIndex unit = none;
    /// The expression gateway at which the token stands, if any.
    NodeIndex gateway = none;

    static Viewpoint at(const Program& program, NodeIndex node);
    /// The unit's lookups, one for each name; the gateway's come first.
    std::vector<LookupPlace> lookups(const Program& program) const;

    bool operator==(const Viewpoint&) const = default;
};

/// What a watch, the console or a breakpoint asks of a run. It changes nothing there. A lookup gives the rows that its
/// gateway would find; where names clash, the viewpoint's gateway comes first, then a field, then the other gateways.
class ViewExpression {
public:
    /// `vocabulary` is the engine's or a copy of it, and must outlive this. Throws Error.
    ViewExpression(const Engine& engine, Vocabulary& vocabulary, const Syntax& syntax, Viewpoint viewpoint);

    Viewpoint viewpoint() const { return m_viewpoint; }

    // These throw Failure.
    Value evaluate(const Store& record, Store variables) const;
    /// It leaves the variables as they are.
    bool holds(const Store& record, Store& variables) const;

private:
    class LookingEvaluator;

    template <typename Ask>
    auto ask(const Store& record, Store& variables, const Ask& question) const;

    const Engine* m_engine;
    const Vocabulary* m_vocabulary;
    Viewpoint m_viewpoint;
    std::vector<LookupPlace> m_lookups;
    Expression m_expression;
    /// It reads a field that the workflow does not, and for which a record therefore has no slot.
    bool m_readsOtherFields = false;
    /// Itself, or in a lookup's match.
    bool m_mayAssign = false;
};

} // namespace sluice
