#pragma once

#include "model/project/Project.h"

#include <QImage>

class QPagedPaintDevice;

// Pictures of a workflow. Each is drawn afresh from the project, in the light colours, with no selection or grid.

namespace sluice {

/// Writes PNG, SVG or PDF, by the extension of `path`. Throws an Error, and then leaves an earlier file whole.
void exportPicture(const Project& project, const std::string& workflow, const QString& path);

/// Two pixels to each of the diagram's, or fewer where that would be too many. Throws an Error.
QImage pictureOf(const Project& project, const std::string& workflow);

/// Fits the diagram on one page. Throws an Error.
void printPicture(const Project& project, const std::string& workflow, QPagedPaintDevice& printer);

} // namespace sluice
