#include "engine/history/Breakpoints.h"

#include "engine/expression/ScratchEvaluator.h"

namespace sluice {
namespace {

using Hit = BreakpointWatcher::Hit;

/// The hits at which the breakpoint stops.
std::span<const Hit> stopsOf(const BreakpointWatcher::Watched& watched)
{
    const std::uint64_t passed = std::max<std::uint64_t>(watched.breakpoint.fromHit, 1) - 1;
    return std::span(watched.hits).subspan(std::min<std::uint64_t>(passed, watched.hits.size()));
}

} // namespace

void BreakpointWatcher::watch(const std::vector<Breakpoint>& breakpoints)
{
    m_watched.clear();
    m_onNode.clear();
    m_onFlow.clear();
    m_onChange.clear();
    m_onIncident.clear();
    m_onDrop.clear();
    m_lastStop = 0;
    for (const Breakpoint& breakpoint : breakpoints) {
        Watched& watched = m_watched.emplace_back(Watched{breakpoint});
        try {
            if (!isBlankExpression(breakpoint.condition))
                watched.condition = compileExpression(parseExpression(breakpoint.condition), m_engine.vocabulary);
        } catch (const Error& error) {
            watched.fault = error.message();
            continue;
        }
        forEachPart(watched.condition.value_or(Expression()), [&](const Expression& part) {
            const bool isUnknown =
                part.code == Expression::Code::Field && part.slot >= m_engine.program.vocabulary.fields.size();
            watched.needsCopies = watched.needsCopies || isUnknown || part.code == Expression::Code::Assign;
        });
        if (breakpoint.isEnabled)
            place(m_watched.size() - 1);
    }
}

void BreakpointWatcher::place(std::size_t index)
{
    const Breakpoint& breakpoint = m_watched[index].breakpoint;
    const Program& program = m_engine.program;
    const auto placeOn = [&](std::vector<Indexes>& table, const auto& elements, const auto& unitOf) {
        table.resize(elements.size());
        for (std::size_t i = 0; i < elements.size(); ++i) {
            if (elements[i].source->id == breakpoint.subject &&
                program.units[unitOf(elements[i])].workflow->id == breakpoint.workflow)
                table[i].push_back(index);
        }
    };
    const bool isVariable = breakpoint.subject.starts_with('$');
    switch (breakpoint.type) {
    case Breakpoint::Type::Node:
        return placeOn(m_onNode, program.nodes, [](const CompiledNode& node) { return node.unit; });
    case Breakpoint::Type::Flow:
        return placeOn(m_onFlow, program.flows,
                       [&](const CompiledFlow& flow) { return program.nodes[flow.from].unit; });
    case Breakpoint::Type::Change:
        return m_onChange[{isVariable, isVariable ? m_engine.vocabulary.variables.intern(breakpoint.subject.substr(1))
                                                  : m_engine.vocabulary.fields.intern(breakpoint.subject)}]
            .push_back(index);
    case Breakpoint::Type::Incident:
        return m_onIncident.push_back(index);
    case Breakpoint::Type::Drop:
        return m_onDrop.push_back(index);
    }
}

bool BreakpointWatcher::conditionHolds(Watched& watched, ContextId id)
{
    const Context& context = m_engine.state.contexts[id];
    Store& record = m_engine.state.stores[context.record];
    Store& variables = m_engine.state.stores[context.variables];
    try {
        if (!watched.needsCopies)
            return ScratchEvaluator(m_engine.vocabulary, record, variables, m_engine.now()).holds(*watched.condition);
        Store whole = record;
        Store scratch = variables;
        for (const auto& [name, value] : record.origin().members()) {
            if (const Slot slot = m_engine.vocabulary.fields.find(name); slot != none && whole.find(slot) == nullptr)
                whole.put(slot, value, false);
        }
        return ScratchEvaluator(m_engine.vocabulary, whole, scratch, m_engine.now()).holds(*watched.condition);
    } catch (const Failure& failure) {
        watched.fault = failure.message;
        return false;
    }
}

void BreakpointWatcher::test(const Indexes& candidates, ContextId context, NodeIndex node)
{
    for (const std::size_t index : candidates) {
        Watched& watched = m_watched[index];
        if (watched.condition && (context == none || !conditionHolds(watched, context)))
            continue;
        watched.hits.push_back({m_position, context == none ? none : m_engine.state.contexts[context].process, node});
        if (!stopsOf(watched).empty())
            m_lastStop = m_position;
    }
}

void BreakpointWatcher::testAfterMove(const Engine::Upcoming& upcoming)
{
    // Only now is it known whether a boundary caught the failure.
    if (const NodeIndex node = std::exchange(m_failedNode, none);
        node != none && m_engine.token(m_failedToken).status == Token::Status::Failed)
        test(m_onIncident, m_engine.token(m_failedToken).context, node);
    if (upcoming.node == none || m_onNode.empty() || m_engine.program.nodes[upcoming.node].kind == Kind::Boundary)
        return;
    if (upcoming.token != none && m_engine.token(upcoming.token).status == Token::Status::Ready)
        test(m_onNode[upcoming.node], m_engine.token(upcoming.token).context, upcoming.node);
}

void BreakpointWatcher::visited(TokenId token, NodeIndex node)
{
    if (m_onNode.empty() || m_onNode[node].empty())
        return;
    // No token queues for a boundary event, or for a catch behind an event-based gateway, so these stop once they fire.
    if (m_engine.program.nodes[node].kind == Kind::Boundary || m_engine.token(token).status == Token::Status::Waiting)
        test(m_onNode[node], m_engine.token(token).context, node);
}

void BreakpointWatcher::moved(TokenId token, FlowIndex flow)
{
    if (!m_onFlow.empty())
        test(m_onFlow[flow], m_engine.token(token).context, m_engine.program.flows[flow].to);
}

void BreakpointWatcher::dropped(TokenId token)
{
    test(m_onDrop, m_engine.token(token).context, m_engine.token(token).node);
}

void BreakpointWatcher::failed(TokenId token, const Failure& /*failure*/)
{
    if (m_onIncident.empty() || (m_failedNode != none && m_engine.token(m_failedToken).status == Token::Status::Failed))
        return;
    m_failedToken = token;
    m_failedNode = m_engine.token(token).node;
}

void BreakpointWatcher::wrote(StoreId store, bool isVariable, Slot slot, const Value* before)
{
    const auto found = m_onChange.find({isVariable, slot});
    const State& state = m_engine.state;
    if (found == m_onChange.end() || (before != nullptr && *before == *state.stores[store].find(slot)))
        return;
    ContextId owner = none;
    for (ContextId id = 0; id < state.contexts.size() && owner == none; ++id) {
        const Context& context = state.contexts[id];
        if (context.type != Context::Type::Free && (isVariable ? context.variables : context.record) == store)
            owner = id;
    }
    test(found->second, owner, none);
}

void BreakpointWatcher::truncate(std::uint64_t position)
{
    for (Watched& watched : m_watched)
        std::erase_if(watched.hits, [&](const Hit& hit) { return hit.position > position; });
    m_lastStop = std::min(m_lastStop, position);
}

std::optional<BreakpointWatcher::Stop> BreakpointWatcher::firstStopAfter(std::uint64_t position) const
{
    std::optional<Stop> first;
    for (std::size_t index = 0; index < m_watched.size(); ++index) {
        const auto stops = stopsOf(m_watched[index]);
        const auto hit = std::ranges::upper_bound(stops, position, {}, &Hit::position);
        if (hit != stops.end() && (!first || hit->position < first->hit.position))
            first = {index, *hit};
    }
    return first;
}

std::optional<BreakpointWatcher::Stop> BreakpointWatcher::lastStopBefore(std::uint64_t position) const
{
    std::optional<Stop> last;
    for (std::size_t index = 0; index < m_watched.size(); ++index) {
        const auto stops = stopsOf(m_watched[index]);
        const auto after = std::ranges::lower_bound(stops, position, {}, &Hit::position);
        if (after != stops.begin() && (!last || (after - 1)->position > last->hit.position))
            last = {index, *(after - 1)};
    }
    return last;
}

} // namespace sluice
