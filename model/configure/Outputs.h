#pragma once

#include "model/project/Project.h"

// An expression gateway's outputs and lookups, changed together with the flows that name them.
// An `index` counts in the order in which the outputs run.

namespace sluice {

/// Adds an output, ahead of a last one that takes everything. Gives back its index.
std::size_t addOutput(Project& project, const std::string& workflow, const std::string& gateway);
/// The outputs are then numbered from 1.
void moveOutput(Project& project, const std::string& workflow, const std::string& gateway, std::size_t from,
                std::size_t to);
void setOutputKey(Project& project, const std::string& workflow, const std::string& gateway, std::size_t index,
                  std::string_view key, const Value& value);
void removeOutput(Project& project, const std::string& workflow, const std::string& gateway, std::size_t index);

void addLookup(Project& project, const std::string& workflow, const std::string& gateway);
/// Puts a new table under the gateway, and has it feed this lookup. Gives its id.
std::string addTableForLookup(Project& project, const std::string& workflow, const std::string& gateway,
                              const std::string& lookup);
void removeLookup(Project& project, const std::string& workflow, const std::string& gateway, std::size_t index);

/// Reorders the flows that leave a node, which are tried in the order of the file.
void moveExit(Project& project, const std::string& workflow, const std::string& node, std::size_t from, std::size_t to);

/// The list, with one item taken out and put in again so that it stands at `to`.
template <typename Items>
Items withMoved(Items items, std::size_t from, std::size_t to)
{
    auto item = std::move(items[from]);
    items.erase(items.begin() + from);
    items.insert(items.begin() + to, std::move(item));
    return items;
}

} // namespace sluice
