#include "model/edit/Audit.h"

#include "model/edit/Changes.h"
#include "model/edit/Draft.h"

namespace sluice {

void stampAudit(Project& project, const Project& before, const std::string& author, const std::string& time)
{
    for (const std::string& workflow : changedIds(before.workflows, project.workflows)) {
        const Workflow* earlier = before.workflows.find(workflow);
        // A workflow that arrives whole, by an import or under another id, keeps the history that it has.
        if (earlier == nullptr)
            continue;
        Draft draft(project, workflow);
        for (const std::string& id : changedIds(earlier->nodes, draft.nodes)) {
            const Node* was = earlier->nodes.find(id);
            const Node* node = draft.nodes.find(id);
            if (node == nullptr || (was != nullptr && *was == *node))
                continue;
            const Value origin = was != nullptr
                                     ? was->keys["audit"]
                                     : Value(Map()).with(audit::createdBy, author).with(audit::created, time);
            draft.setNodeKey(id, "audit", origin.with(audit::changedBy, author).with(audit::changed, time));
        }
    }
}

} // namespace sluice
