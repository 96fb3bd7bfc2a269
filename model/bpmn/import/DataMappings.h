#pragma once

#include "model/project/Project.h"
#include "model/xml/Xml.h"

namespace sluice::bpmn {

// The input and output mappings of Camunda, Flowable and Zeebe.

/// The vendors' elements of this name among its extensions.
std::vector<const XmlElement*> extensionsOf(const XmlElement& element, std::string_view name);

struct DataMapping {
    List rows;
    bool isAll = false;
    /// Some part of it could not be translated.
    bool isFaulty = false;
};

/// What goes into a call activity, or comes out of it, by the names of the vendors' elements for that.
DataMapping callMapping(const XmlElement& call, std::string_view name, std::string_view zeebeName);

/// Gives a task the rows for its output mapping. Where other nodes would miss what a mapping writes, it marks the node.
void importDataMapping(const XmlElement& element, Node& node);

} // namespace sluice::bpmn
