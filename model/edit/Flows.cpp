#include "model/edit/Flows.h"

#include "model/edit/Draft.h"
#include "model/edit/Family.h"
#include "model/edit/Rules.h"

namespace sluice {
namespace {

void usePort(Draft& draft, const std::string& flow, Terminal end, const Value& port)
{
    if (std::ranges::count(portsFor(draft, *draft.flows.find(flow), end), port) > 0)
        draft.setFlowKey(flow, portKey(end), port);
    else
        pickPort(draft, flow, end);
}

} // namespace

std::string connectNodes(Project& project, const std::string& workflow, const std::string& from, const std::string& to,
                         const Value& outPort, const Value& inPort)
{
    Draft draft(project, workflow);
    return refuseFlow(draft, from, to) ? "" : addFlow(draft, from, to, outPort, inPort);
}

void reconnect(Project& project, const std::string& workflow, const std::string& flow, Terminal end,
               const std::string& node, const Value& port)
{
    Draft draft(project, workflow);
    if (!draft.flows.contains(flow))
        return;
    const Flow before = *draft.flows.find(flow);
    Flow after = before;
    (end == Terminal::Source ? after.from : after.to) = node;
    if (after == before && port.isNull())
        return;
    if (after != before) {
        if (refuseFlow(draft, after.from, after.to, flow))
            return;
        const auto isDefaultFlow = [](const Flow& other) { return other["default"].isTrue(); };
        if (end == Terminal::Source && std::ranges::any_of(draft.flowsFrom(node), isDefaultFlow))
            after.keys.remove("default");
        draft.flows.put(after);
        draft.diagram.routes.remove(flow);
    }
    usePort(draft, flow, end, port);
    if (feedsLookup(draft, before) != feedsLookup(draft, after))
        pickPort(draft, flow, Terminal::Target);
}

void setBends(Project& project, const std::string& workflow, const std::string& flow, std::vector<QPointF> bends)
{
    Draft draft(project, workflow);
    const Route* route = draft.diagram.routes.find(flow);
    if (bends.empty())
        draft.diagram.routes.remove(flow);
    else if (draft.flows.contains(flow) && (route == nullptr || route->bends != bends))
        draft.diagram.routes.put({flow, std::move(bends)});
}

void straighten(Project& project, const std::string& workflow, const std::vector<std::string>& flows)
{
    const IdSet chosen(flows.begin(), flows.end());
    Draft(project, workflow).diagram.routes.removeIf([&](const Route& route) { return chosen.contains(route.id); });
}

std::string addFlow(Draft& draft, const std::string& from, const std::string& to, const Value& outPort,
                    const Value& inPort)
{
    std::string id = draft.freshId("f");
    draft.flows.put({id, from, to});
    usePort(draft, id, Terminal::Source, outPort);
    usePort(draft, id, Terminal::Target, inPort);
    return id;
}

void interpose(Draft& draft, const std::string& flow, const std::string& entry, const std::string& exit)
{
    const Flow before = *draft.flows.find(flow);
    draft.flows.change(flow, [&](Flow& first) { first.to = entry; });
    draft.diagram.routes.remove(flow);
    pickPort(draft, flow, Terminal::Target);
    addFlow(draft, exit, before.to, {}, before["in"]);
}

} // namespace sluice
