#pragma once

#include "model/refactor/CallEffects.h"

namespace sluice::refactor {

/// A connector and its callee, found fit to be inlined. The constructor throws an Error if they are not.
struct Call {
    const Project& project;
    const Workflow& caller;
    const Node& connector;
    const Workflow& callee;
    Wiring callerWiring;
    Wiring calleeWiring;
    /// The node at which the call begins.
    const Node& module;
    /// The callee's nodes that the call can reach, with all that they hold and look up.
    IdSet ids;
    /// For those of the callee's own variables whose names are taken.
    VariableRenames renames;
    /// Whether one token goes through the callee, to a plain end.
    bool isSingleTrack = false;

    Call(const Project& project, const Workflow& caller, const Node& connector);

    /// Whether a scenario comes to the callee by this connector, and by no other.
    bool isOnlyCallOf(const Scenario& scenario) const;
    /// Whether the project needs the callee even without this connector.
    bool isCalleeUsedElsewhere() const;

private:
    Crossing crossing() const;
    void requirePlainSettings() const;
    void renameVariables();
    DataUse sharedData() const;
    void requireNothingHidden() const;
    void requireClearScenarios() const;
};

} // namespace sluice::refactor
