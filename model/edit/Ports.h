#pragma once

#include "model/project/Project.h"

// A flow names the port of a generic gateway by number, and an expression gateway's output or lookup by name.

namespace sluice {

class Draft;

enum class Terminal { Source, Target };

/// A table's name, in a form that an expression can spell.
std::string lookupNameFor(const std::string& table);

/// "out" or "in".
std::string_view portKey(Terminal end);

/// Whether the flow comes from an expression gateway.
bool leavesByOutput(const Graph& graph, const Flow& flow);
/// Whether the flow comes from a table, and so carries no token.
bool feedsLookup(const Graph& graph, const Flow& flow);

/// Gives this end of a flow the first free port of its node, or a new one. A node without ports takes none.
void pickPort(Draft& draft, const std::string& flow, Terminal end);

/// The ports that this end of a flow can be moved to.
List portsFor(const Graph& graph, const Flow& flow, Terminal end);

/// The outputs, each with its place in the list as its `order`.
List numbered(List outputs);
/// Gives its name. It goes before a last output that takes all the rest, where it would never be reached.
std::string addOutput(Draft& draft, const Node& gateway);

} // namespace sluice
