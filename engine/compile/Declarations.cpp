#include "engine/compile/Declarations.h"

#include "model/base/Text.h"

namespace sluice {
namespace {

QByteArray foldedGuid(std::string_view guid)
{
    return QByteArrayView(trimmed(guid)).toByteArray().toLower();
}

} // namespace

Declarations::Declarations(const Project& project) : m_fields(declaredFields(project))
{
    for (const DeclaredField& field : m_fields)
        m_fieldsByGuid[foldedGuid(field.id)].push_back(field);
    for (const Value& profile : project["profiles"].items()) {
        if (const std::string& name = profile["name"].text(); !m_profiles.contains(name))
            m_profiles.append(name, profile);
    }
    for (const Workflow& workflow : project.workflows) {
        if (project.workflows.find(workflow.id) != &workflow)
            m_repeatedWorkflows.insert(workflow.id);
    }
}

const DeclaredField* Declarations::field(std::string_view sectionId, std::string_view fieldId) const
{
    const auto found = m_fieldsByGuid.find(foldedGuid(fieldId));
    return found == m_fieldsByGuid.end() ? nullptr : findField(found->second, sectionId, fieldId);
}

} // namespace sluice
