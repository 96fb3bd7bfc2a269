#pragma once

#include "model/bpmn/import/Import.h"

namespace sluice::bpmn {

/// The plane that shows most of the element's children; null if none shows any.
XmlElement* planeShowing(const Definitions& definitions, const XmlElement& container);
/// Around the shapes of all that is inside the element.
QRectF contentsOf(const Definitions& definitions, const XmlElement& container, const XmlElement* plane);

void warnOfWaypoints(Definitions& definitions, const XmlElement& where, std::string_view id);

/// The shapes and routes of a workflow whose own sheet is known. It adds the sheets of its subprocesses.
void importShapes(Definitions& definitions, const Workflow& workflow, const ProcessOrigin& origin, Import& import,
                  Diagram& diagram);

} // namespace sluice::bpmn
