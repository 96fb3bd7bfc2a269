#include "model/edit/Defaults.h"

#include "model/edit/Draft.h"
#include "model/edit/Names.h"
#include "model/rules/Patterns.h"

namespace sluice {

void supplyDefaults(Project& project, Node& node)
{
    const auto supply = [&node](std::string_view key, Value value) {
        if (!node.keys.contains(key))
            node.keys.set(key, std::move(value));
    };
    if (node.kind == Kind::Catch || node.kind == Kind::Boundary)
        supply("event", node.kind == Kind::Catch ? "timer" : "error");
    if (node.kind == Kind::Expression && !node.keys.contains("outputs")) {
        supply("exclusive", true);
        supply("outputs", List{Map{{"name", "otherwise"}, {"order", 1}}});
    }
    if (node.kind == Kind::Generic && !node.keys.contains("profile"))
        supply("profile", adoptProfile(project, profileWithRules(Map{{"name", "Routing"}}, blankRules())));

    const std::string event = node.keys["event"].text();
    if (event == "timer" && !node.keys.contains("at") && !node.keys.contains("every"))
        supply("after", "PT1H");
    if (event == "message" || event == "signal" || event == "link")
        supply("ref", event);
}

void setEvent(Project& project, const std::string& workflow, const std::string& node, std::string_view event)
{
    Draft draft(project, workflow);
    const Node* found = draft.nodes.find(node);
    if (found == nullptr || (*found)["event"].text() == event)
        return;
    Node next = *found;
    const Keys& keys = describe(next.kind).keys;
    assignKey(next.keys, keys, "event", event);
    for (const Key& key : keys) {
        if (!applies(key, keys, next.keys))
            next.keys.remove(key.name);
    }
    supplyDefaults(project, next);
    draft.nodes.put(std::move(next));
}

} // namespace sluice
