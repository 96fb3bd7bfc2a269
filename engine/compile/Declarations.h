#pragma once

#include "model/project/DeclaredFields.h"

#include <map>
#include <set>

namespace sluice {

/// What one project file declares for all its workflows, indexed for the many nodes that name it.
class Declarations {
public:
    explicit Declarations(const Project& project);

    const std::vector<DeclaredField>& fields() const { return m_fields; }
    /// As `findField` has it.
    const DeclaredField* field(std::string_view sectionId, std::string_view fieldId) const;
    /// The first of that name; null if there is none.
    const Value& profile(std::string_view name) const { return m_profiles[name]; }
    bool isRepeatedWorkflow(const std::string& id) const { return m_repeatedWorkflows.contains(id); }

private:
    std::vector<DeclaredField> m_fields;
    std::map<QByteArray, std::vector<DeclaredField>> m_fieldsByGuid;
    Map m_profiles;
    std::set<std::string> m_repeatedWorkflows;
};

} // namespace sluice
