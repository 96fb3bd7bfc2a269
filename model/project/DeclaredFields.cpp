#include "model/project/DeclaredFields.h"

#include "model/base/Text.h"
#include "model/value/Conversion.h"

namespace sluice {

std::vector<DeclaredField> declaredFields(const Project& project)
{
    std::vector<DeclaredField> fields;
    for (const Value& section : project["sections"].items()) {
        for (const Value& field : section["fields"].items())
            fields.push_back({field["name"].text(), typeNamed(field["type"].text()), field["id"].text(),
                              section["name"].text(), section["id"].text()});
    }
    return fields;
}

const DeclaredField* findField(const std::vector<DeclaredField>& fields, std::string_view sectionId,
                               std::string_view fieldId)
{
    const auto found = std::ranges::find_if(fields, [&](const DeclaredField& field) {
        return equalsIgnoringCase(trimmed(field.id), fieldId) &&
               (sectionId.empty() || equalsIgnoringCase(trimmed(field.sectionId), sectionId));
    });
    return found == fields.end() ? nullptr : &*found;
}

} // namespace sluice
