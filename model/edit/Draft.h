#pragma once

#include "model/project/Project.h"

#include <functional>

namespace sluice {

/// One workflow and its diagram, open for change. They go back into the project at the end of the draft's life, and
/// only if they did change. A workflow that does not exist is an empty draft that goes nowhere.
class Draft : public Graph {
public:
    Draft(Project& project, std::string workflow);
    ~Draft();
    Q_DISABLE_COPY_MOVE(Draft)

    /// The prefix and a number, such as "task3", that nothing in the diagram has for its id.
    std::string freshId(std::string_view prefix);

    /// Copies, in file order, so that they outlive changes.
    std::vector<Flow> flowsFrom(std::string_view node) const;
    std::vector<Flow> flowsTo(std::string_view node) const;

    void setNodeKey(std::string_view id, std::string_view key, const Value& value);
    void setFlowKey(std::string_view id, std::string_view key, const Value& value);
    /// Finds the id among the lanes or the notes.
    void changeAnnotation(std::string_view id, const std::function<void(Annotation&)>& change);

    Diagram diagram;

private:
    bool isTaken(const std::string& id) const;

    Project& m_project;
    std::string m_workflow;
    std::unordered_map<std::string, int> m_lastNumber;
};

/// Sets a key among `values`, or removes it where that says the same.
void assignKey(Map& values, const Keys& keys, std::string_view key, const Value& value);

} // namespace sluice
