#pragma once

#include "model/project/Project.h"

namespace sluice {

/// A field that one of the project's sections describes.
struct DeclaredField {
    std::string name;
    std::optional<Value::Type> type;
    std::string id;
    std::string sectionName;
    std::string sectionId;
};

std::vector<DeclaredField> declaredFields(const Project& project);

/// The field that a routing rule means by these GUIDs. An empty `sectionId` fits any section.
const DeclaredField* findField(const std::vector<DeclaredField>& fields, std::string_view sectionId,
                               std::string_view fieldId);

} // namespace sluice
