#include "model/configure/Calls.h"

#include "model/base/Text.h"

#include <set>

namespace sluice {
namespace {

/// An error boundary on the node or on a scope around it; one that takes any code is preferred.
const Node* errorBoundaryOf(const Graph& graph, const Node& node)
{
    std::set<std::string> hosts;
    for (const Node* host = &node; host != nullptr && hosts.insert(host->id).second;)
        host = graph.nodes.find(host->parent());
    const Node* found = nullptr;
    for (const Node& other : graph.nodes) {
        if (other.kind == Kind::Boundary && other["event"].text() == "error" && hosts.contains(other["on"].text()) &&
            (found == nullptr || other["code"].text().empty()))
            found = &other;
    }
    return found;
}

Message uncaughtOutcome(const Node& connector)
{
    if (connector["errorHandling"].isTrue())
        return Message::tr("the caller stops, and both it and the callee get an entry in the queue manager");
    if (connector["mindCallStack"].isTrue())
        return Message::tr(
            "the callee gets an entry in the queue manager, and the caller waits until that is resolved");
    return Message::tr("the callee gets an entry in the queue manager, and the caller goes on with $ISErrorString set");
}

} // namespace

std::vector<const Node*> modulesOf(const Graph& callee)
{
    std::vector<const Node*> modules;
    for (const Node& node : callee.nodes) {
        if (node.parent().empty() && (node.kind == Kind::Start || describe(node.kind).takesFlows))
            modules.push_back(&node);
    }
    const auto rest =
        std::ranges::stable_partition(modules, [](const Node* node) { return node->kind == Kind::Start; });
    std::ranges::stable_sort(rest, {}, [](const Node* node) { return qs(node->label()).toCaseFolded(); });
    return modules;
}

bool isOpenTo(const Workflow& workflow, const List& groups)
{
    const List& allowed = workflow["access"].items();
    return allowed.empty() || std::ranges::find_first_of(allowed, groups) != allowed.end();
}

Message errorOutcome(const Graph& caller, const Node& connector)
{
    if (connector["mode"].text() == "async")
        return Message::tr("On an error, the callee gets an entry in the queue manager; the caller has gone on, and "
                           "never learns of it.");
    const Node* boundary = errorBoundaryOf(caller, connector);
    if (boundary == nullptr)
        return Message::tr("On an error, %1.").arg(uncaughtOutcome(connector));
    const Message data = connector["useInputMessageInErrorBranch"].isTrue()
                             ? Message::tr("the record as it was before the call")
                             : Message::tr("the callee's record");
    const std::string& code = (*boundary)["code"].text();
    if (code.empty())
        return Message::tr("On an error, the caller takes its error branch, with %1 and the callee's variables.")
            .arg(data);
    return Message::tr("On the error %1, the caller takes its error branch, with %2; on one that no branch takes, %3.")
        .arg(code, data, uncaughtOutcome(connector));
}

} // namespace sluice
