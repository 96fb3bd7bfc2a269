#include "model/edit/Names.h"

#include "model/edit/Keys.h"

namespace sluice {
namespace {

bool isProfileInUse(const Project& project, const std::string& name)
{
    return std::ranges::any_of(project.workflows, [&](const Workflow& workflow) {
        return std::ranges::any_of(workflow.nodes, [&](const Node& node) {
            return node.kind == Kind::Generic && node["profile"].text() == name;
        });
    });
}

} // namespace

NameGiver::NameGiver(const List& entries)
{
    for (const Value& entry : entries)
        m_taken.insert(entry["name"].text());
}

NameGiver NameGiver::ofPairs(const Graph& graph)
{
    NameGiver names;
    for (const Node& node : graph.nodes) {
        if (isHalfOfPair(node))
            names.m_taken.insert(pairName(node).value_or(""));
    }
    return names;
}

NameGiver NameGiver::ofNodes(const Graph& graph)
{
    NameGiver names;
    for (const Node& node : graph.nodes)
        names.m_taken.insert(node.keys["name"].text());
    return names;
}

std::string NameGiver::take(const std::string& wanted, std::string_view separator)
{
    std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    if (stem.size() == wanted.size() || !stem.ends_with(separator))
        stem = wanted.empty() ? "" : wanted + std::string(separator);
    int& number = m_lastNumber.try_emplace(stem, 1).first->second;
    std::string name = wanted;
    while (!m_taken.insert(name).second)
        name = stem + std::to_string(++number);
    return name;
}

std::string adoptProfile(Project& project, const Value& profile)
{
    const std::string& wanted = profile["name"].text();
    if (entryNamed(project["profiles"], wanted) == profile && !isProfileInUse(project, wanted))
        return wanted;
    List profiles = project["profiles"].items();
    std::string name = NameGiver(profiles).take(wanted);
    profiles.push_back(profile.with("name", name));
    project.keys.set("profiles", std::move(profiles));
    return name;
}

} // namespace sluice
