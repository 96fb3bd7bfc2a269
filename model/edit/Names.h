#pragma once

#include "model/project/Project.h"

#include <unordered_set>

namespace sluice {

/// Hands out names that are not in use.
class NameGiver {
public:
    NameGiver() = default;
    /// The names of the entries in a list such as `profiles` or `outputs`.
    explicit NameGiver(const List& entries);

    static NameGiver ofPairs(const Graph& graph);
    static NameGiver ofNodes(const Graph& graph);

    /// `wanted` if it is free; otherwise with a number at its end: "checks", "checks 2", "checks 3".
    std::string take(const std::string& wanted, std::string_view separator = " ");

private:
    std::unordered_set<std::string> m_taken;
    std::unordered_map<std::string, int> m_lastNumber;
};

/// Adds a profile for one gateway to have to itself, and gives its name. An equal one that no gateway uses will do.
std::string adoptProfile(Project& project, const Value& profile);

} // namespace sluice
