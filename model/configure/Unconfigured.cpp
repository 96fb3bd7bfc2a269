#include "model/configure/Unconfigured.h"

#include "model/rules/Patterns.h"
#include "model/rules/Profiles.h"

namespace sluice {

bool isUnconfigured(const Project& project, const Node& node)
{
    const Keys& keys = describe(node.kind).keys;
    const auto isBlank = [&](std::string_view name) {
        const Key* key = findKey(keys, name);
        const Value& value = node.keys[name];
        return isDefault(*key, value) || value == "" || value == Map();
    };
    const auto lacksAll = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::all_of(names, isBlank);
    };
    const auto isMissing = [&](const Key& key) {
        return key.isRequired && applies(key, keys, node.keys) && isBlank(key.name);
    };
    if (std::ranges::any_of(keys, isMissing))
        return true;
    switch (node.kind) {
    case Kind::Generic:
        return readableRules(entryNamed(project["profiles"], node["profile"].text())).value_or(blankRules()) ==
               blankRules();
    case Kind::Expression:
        return std::ranges::all_of(node["outputs"].items(),
                                   [](const Value& output) { return sourceOf(output["expression"]).empty(); });
    case Kind::Connector:
        return lacksAll({"workflow"});
    case Kind::Task:
        return lacksAll({"set", "duration"});
    case Kind::Manual:
        return lacksAll({"form", "team", "set"});
    case Kind::Http:
        return lacksAll({"url", "connection"});
    case Kind::Notify:
        return lacksAll({"to"});
    case Kind::Table:
        return lacksAll({"rows", "file", "query"});
    default:
        return node["event"] == "timer" && std::ranges::none_of(keys, [&](const Key& key) {
                   return key.condition && applies(key, keys, node.keys) && !isBlank(key.name);
               });
    }
}

} // namespace sluice
