#pragma once

#include "model/project/Project.h"

#include <map>
#include <set>

namespace sluice {

using NameSet = std::set<std::string>;

/// The names that an expression can use at some place, for completion.
struct Glossary {
    NameSet fields;
    NameSet variables; ///< Without their `$`.
    /// Names that stand before a dot, such as `in`, `out` and lookups, with their members.
    std::map<std::string, NameSet> groups;
};

/// `node` may be empty, or name a flow.
Glossary glossaryAt(const Project& project, std::string_view workflow, std::string_view node = {});

/// The names that the project gives to things of this meaning, whether it declares or only uses them.
NameSet namesInUse(const Project& project, Key::Meaning meaning);

/// The keys that some row gives to tokens.
NameSet tokenKeys(const Workflow& workflow);

/// The columns of rows that are maps, in the order of their first appearance.
std::vector<std::string> columnsOf(const List& rows);

/// The table that feeds a lookup of an expression gateway; null if none does.
const Node* tableOfLookup(const Workflow& workflow, std::string_view gateway, std::string_view lookup);

/// The record with which the workflow's first scenario starts; failing that, one with a plain value for each field.
Map sampleRecord(const Project& project, std::string_view workflow);

/// Its label, except that an unnamed Split or Join is called after its pair, as on the canvas.
std::string labelOf(const Node& node);
/// What to call the node with this id, even if there is none.
std::string labelOf(const Graph& graph, const std::string& node);

/// The `name` of each entry of a list.
NameSet entryNames(const Value& list);

} // namespace sluice
