#pragma once

#include "model/edit/Family.h"
#include "model/refactor/DataUse.h"

#include <functional>

namespace sluice::refactor {

struct Place {
    std::string workflow;
    std::string node;

    bool operator==(const Place&) const = default;
};

/// The workflow, and all that its working copy calls, directly or not, other than by the connector `except`.
IdSet workflowsUsedBy(const Project& project, const std::string& workflow, const Place& except = {});

/// One of a project's scenarios, as far as moving nodes concerns it.
class Scenario {
public:
    Scenario(const Project& project, Value scenario);

    const Value& value() const { return m_value; }
    const std::string& name() const { return m_value["name"].text(); }
    const std::string& workflow() const { return m_workflow; }
    bool uses(const std::string& workflow) const { return m_used.contains(workflow); }

    /// Its workflow is empty if the name means no node, or several.
    Place placeOf(const std::string& name) const;
    std::string nameOf(const Place& place) const;
    /// Every node that it names, other than as where a choice leads.
    std::vector<Place> places() const;

    /// The node that a step acts on; empty if there is none.
    Place targetOf(const Value& step) const;
    /// The nodes that a list in an `expect` names.
    std::vector<Place> placesIn(const Value& list) const;

    struct Moves {
        std::function<Place(const Place&)> node;
        /// The new ids of a flow that leaves a node, and of a node that follows it.
        std::function<std::string(const Place&, const std::string&)> flow;
        std::function<std::string(const Place&, const std::string&)> next;
    };
    Value rewritten(const Moves& moves) const;

private:
    const Project& m_project;
    Value m_value;
    std::string m_workflow;
    IdSet m_used;
};

std::vector<Scenario> scenariosOf(const Project& project);

/// The fields and variables that a step's `expect` looks at.
DataNames namesCheckedBy(const Value& expect);

} // namespace sluice::refactor
