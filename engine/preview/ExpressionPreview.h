#pragma once

#include "model/format/Workspace.h"

namespace sluice {

/// Where an expression stands, and the data to try it on.
struct PreviewPlace {
    const Workspace::Member& member;
    const Workflow& workflow;
    const Node& node;
    Map record;
    /// As `Table::find`, for a table whose rows are in a file.
    std::function<Value(const QString& path, const std::vector<std::string>& columns, const List& keys)> findInFile;
};

/// What an expression or template gives there. The outputs of a gateway that run before it have assigned their
/// variables. It reaches nothing outside but through `findInFile`, and throws SyntaxError, Error or Failure.
Value previewValue(const PreviewPlace& place, std::string_view source, bool isTemplate);

} // namespace sluice
