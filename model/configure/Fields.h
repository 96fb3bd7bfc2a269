#pragma once

#include "model/format/Workspace.h"
#include "model/project/DeclaredFields.h"
#include "model/rules/RoutingRules.h"

namespace sluice {

std::string newGuid();

/// Declares the fields of these records that no section has yet, each with the type that its values share, in the
/// section of this name, which is made if need be. Gives back how many there were.
std::size_t declareFields(Project& project, const std::string& section, const List& records);

/// The GUIDs by which a routing rule names this field. The field is declared, and given GUIDs, if need be.
DomField fieldForRules(Project& project, const std::string& name);

/// Enough of a CSV, JSON or JSON Lines file to tell its fields and their types. Throws an Error.
List firstRecords(const QString& path);

} // namespace sluice
