#pragma once

#include "model/edit/Rules.h"

// Every edit in this folder changes a Project in place, and leaves it untouched where there is nothing to change,
// as for an id that names nothing.

namespace sluice {

/// Null, or the key's default, removes the key. Setting `pair` renames the other half too.
void setNodeKey(Project& project, const std::string& workflow, const std::string& node, std::string_view key,
                const Value& value);
/// Null removes the key. A flow that is made the default takes that role from the others of its node.
void setFlowKey(Project& project, const std::string& workflow, const std::string& flow, std::string_view key,
                const Value& value);
/// For a lane or a note. Null removes the key.
void setAnnotationKey(Project& project, const std::string& workflow, const std::string& id, std::string_view key,
                      const Value& value);

bool isHalfOfPair(const Node& node);
/// The Join of a Split, or the Split of a Join; null if there is none.
const Node* otherHalf(const Graph& graph, const Node& half);
bool isNameOfOtherPair(const Graph& graph, const Node& half, const std::string& name);
/// Renames both halves of the pair that this Split or Join belongs to. The name of another pair changes nothing.
void renamePair(Project& project, const std::string& workflow, const std::string& half, const std::string& name);

/// The text that stands for a node, flow, lane or note on the canvas. A Split or Join without a name shows its pair's,
/// and a flow from an expression gateway its output's.
std::string captionOf(const Project& project, const std::string& workflow, const std::string& id);
Refusal refuseCaption(const Graph& graph, const std::string& id, const std::string& text);
/// Changes the text that `captionOf` gives.
void rename(Project& project, const std::string& workflow, const std::string& id, const std::string& text);

} // namespace sluice
