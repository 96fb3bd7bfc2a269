#pragma once

#include "model/bpmn/BpmnFile.h"
#include "tests/support/Testing.h"

namespace sluice::testing {

/// A BPMN document around these top-level elements. The prefixes di, dc, bpmndi, color and vendor are declared.
std::string bpmnDocument(std::string_view contents);
/// A sequence flow from each node to the next, with the id `from-to`.
std::string bpmnChain(const std::vector<std::string>& nodes);
std::string bpmnShape(const std::string& element, const QRectF& bounds, const std::string& attributes = {});
std::string bpmnEdge(const std::string& element, const std::vector<QPoint>& waypoints);

/// Two pools with a lane, a message flow, a data object, a group, a note, a colour and a collapsed subprocess.
std::string drawnCollaboration();

} // namespace sluice::testing
