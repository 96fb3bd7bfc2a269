#pragma once

#include "model/project/Project.h"

// A flow names the port of a generic gateway by number, and an expression gateway's output or lookup by name.

namespace sluice {

class Draft;

enum class Terminal { Source, Target };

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

/// Renames an expression gateway's output, and keeps its flows on it. An empty name, or one in use, changes nothing.
void renameOutput(Project& project, const std::string& workflow, const std::string& gateway, const std::string& from,
                  const std::string& to);
/// Renames an expression gateway's lookup, and keeps its table on it.
void renameLookup(Project& project, const std::string& workflow, const std::string& gateway, const std::string& from,
                  const std::string& to);

} // namespace sluice
