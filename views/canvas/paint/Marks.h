#pragma once

#include "model/schema/Kind.h"

class QPainter;
class QColor;

// The signs inside events and gateways, drawn around the origin for the usual size, with the painter's pen.

namespace sluice {

void paintGatewayMark(QPainter& painter, Kind kind);
void paintComplexMark(QPainter& painter);
/// What is thrown is filled; what is caught is hollow.
void paintEventMark(QPainter& painter, std::string_view event, bool isThrown, const QColor& background);

} // namespace sluice
