#pragma once

#include "model/usage/Glossary.h"

namespace sluice {

/// The things whose keys are edited together: one node, flow, note or lane; several nodes or flows; or a workflow.
/// It points into the project, and must not outlive it.
class Subject {
public:
    enum class Form { Nothing, Workflow, Nodes, Flows, Notes, Lanes };

    /// Among ids of mixed forms, those of the first form in the enum count. With no ids, the workflow does.
    Subject(const Project& project, const std::string& workflow, const std::vector<std::string>& ids);

    Form form() const { return m_form; }
    const Workflow* workflow() const { return m_workflow; }
    const std::vector<std::string>& ids() const { return m_ids; }
    /// Null unless it is just one.
    const Node* node() const;
    const Flow* flow() const;

    const Keys& keys() const;
    /// Those of the keys that all the things have, and that can be set for all alike.
    std::vector<std::string_view> sharedKeys() const;
    /// The same for subjects that one form can edit.
    std::string shape() const;
    /// The values on which all agree. The names of the others go into `differing`.
    Map values(NameSet& differing) const;

    /// Sets a key of each thing, in a later state of the project.
    void setKey(Project& project, std::string_view key, const Value& value) const;

private:
    bool isShared(const Key& key) const;

    Form m_form = Form::Nothing;
    const Workflow* m_workflow;
    std::vector<std::string> m_ids;
    std::vector<const Map*> m_values;
    std::set<Kind> m_kinds;
};

} // namespace sluice
