#pragma once

#include "model/bpmn/Definitions.h"
#include "model/project/Project.h"

// Reading a BPMN document as a project, and remembering which element each part came from.

namespace sluice::bpmn {

/// Where the contents of a process, subprocess or collaboration are drawn.
struct Sheet {
    XmlElement* plane = nullptr;
    /// From the plane's coordinates to the project's.
    QPointF offset;
};

struct ProcessOrigin {
    XmlElement* element = nullptr;
    XmlElement* collaboration = nullptr;
    /// In the order of the workflow's own.
    std::vector<XmlElement*> nodes;
    std::vector<XmlElement*> flows;
    /// Its lanes, notes and associations, by id.
    std::unordered_map<std::string, XmlElement*> figures;
};

struct Import {
    Project project;
    /// In the order of the project's workflows.
    std::vector<ProcessOrigin> processes;
    std::unordered_map<const XmlElement*, Sheet> sheets;
};

/// `Plain` leaves out what `sluice:keys` adds, and so shows what standard BPMN alone says.
enum class Reading { Exact, Plain };

Import importDefinitions(Definitions& definitions, Reading reading = Reading::Exact);

// Its parts.

/// Its kind, and the keys that depend on that.
Node importNode(const Definitions& definitions, const XmlElement& element);
void importEvent(const Definitions& definitions, const XmlElement& element, Node& node);
/// Nothing if the element is missing or blank, or cannot be translated.
std::optional<std::string> expressionIn(const Definitions& definitions, const XmlElement* element);
/// An attribute of this name in any vendor's namespace.
std::string_view vendorAttribute(const XmlElement& element, std::string_view name);
/// Shapes, routes, lanes, notes, associations and collaborations.
void importDiagrams(Definitions& definitions, Reading reading, std::vector<Workflow>& workflows, Import& import);
void importColours(const XmlElement* picture, Map& keys);
void importNameAndDescription(const XmlElement& element, Map& keys);
/// Lays the element's `sluice:keys` over the keys. A null takes one away.
void applyExtension(Definitions& definitions, const XmlElement& element, Reading reading, Map& keys);

} // namespace sluice::bpmn
