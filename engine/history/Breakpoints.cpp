#include "engine/history/Breakpoints.h"

#include <ranges>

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
            if (!isBlankExpression(breakpoint.condition)) {
                watched.condition = parseExpression(breakpoint.condition);
                compileExpression(*watched.condition,
                                  m_engine.vocabulary); // A faulty pattern shows now, not at the first hit.
            }
        } catch (const Error& error) {
            watched.fault = error.message();
            continue;
        }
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

bool BreakpointWatcher::conditionHolds(Watched& watched, ContextId id, NodeIndex near)
{
    const Context& context = m_engine.state.contexts[id];
    const Program& program = m_engine.program;
    const Viewpoint viewpoint =
        near != none ? Viewpoint::at(program, near) : Viewpoint{program.nodes[context.entry].unit};
    auto condition = std::ranges::find(watched.compiled, viewpoint, &ViewExpression::viewpoint);
    if (condition == watched.compiled.end())
        condition = watched.compiled.emplace(condition, m_engine, m_engine.vocabulary, *watched.condition, viewpoint);
    try {
        return condition->holds(m_engine.state.stores[context.record], m_engine.state.stores[context.variables]);
    } catch (const Failure& failure) {
        watched.fault = failure.message;
        return false;
    }
}

void BreakpointWatcher::test(const Indexes& candidates, ContextId context, NodeIndex node, NodeIndex near)
{
    for (const std::size_t index : candidates) {
        Watched& watched = m_watched[index];
        if (watched.condition && (context == none || !conditionHolds(watched, context, near != none ? near : node)))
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
    m_lastVisitor = token;
    if (m_onNode.empty() || m_onNode[node].empty())
        return;
    // No token queues for a boundary event, or for a catch behind an event-based gateway, so these stop once they fire.
    if (m_engine.program.nodes[node].kind == Kind::Boundary || m_engine.token(token).status == Token::Status::Waiting)
        test(m_onNode[node], m_engine.token(token).context, node);
}

void BreakpointWatcher::moved(TokenId token, FlowIndex flow)
{
    if (m_onFlow.empty() || m_onFlow[flow].empty())
        return;
    const CompiledFlow& along = m_engine.program.flows[flow];
    const bool leavesGateway = m_engine.program.nodes[along.from].kind == Kind::Expression;
    test(m_onFlow[flow], m_engine.token(token).context, along.to, leavesGateway ? along.from : along.to);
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
    test(found->second, ownerOf(store, isVariable), none);
}

ContextId BreakpointWatcher::ownerOf(StoreId store, bool isVariable) const
{
    const State& state = m_engine.state;
    const auto owns = [&](ContextId id) {
        const Context& context = state.contexts[id];
        return context.type != Context::Type::Free && (isVariable ? context.variables : context.record) == store;
    };
    // Mostly it is the token in hand that wrote, which saves a search through all branches.
    if (m_lastVisitor != none && state.tokens[m_lastVisitor].status != Token::Status::Free &&
        owns(state.tokens[m_lastVisitor].context))
        return state.tokens[m_lastVisitor].context;
    const auto all = std::views::iota(ContextId(0), state.contexts.size());
    const auto found = std::ranges::find_if(all, owns);
    return found != all.end() ? *found : none;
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
