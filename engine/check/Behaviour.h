#pragma once

#include "engine/check/Outline.h"
#include "engine/check/Reporter.h"
#include "engine/check/example/DataSearch.h"

namespace sluice {

/// What searching a workflow's runs has found.
struct BehaviourReport {
    std::vector<Finding> findings;
    bool isComplete = true;
    std::size_t states = 0;
};

/// The searches of one workflow, kept for the next check.
struct SearchMemory {
    struct Outcome {
        Exploration exploration;
        /// One for each deadlock.
        std::vector<Counterexample> examples;
    };

    Outline outline;
    /// By the id of their start event.
    std::map<std::string, Outcome> outcomes;
};

/// Finds deadlocks, loops without end, crowded flows and dead nodes.
class BehaviourChecker {
public:
    BehaviourChecker(std::shared_ptr<const Program> program, const Terrain& terrain, Reduction reduction,
                     std::int64_t effort, std::stop_token stop);

    /// For a working copy that can run. Some findings may be about what it calls. What `memory` holds is used where it
    /// still applies, and then replaced. It may be null.
    BehaviourReport check(UnitIndex index, SearchMemory* memory);

private:
    struct Searched : SearchMemory::Outcome {
        /// Set if the shared one would not do.
        std::unique_ptr<Explorer> explorer;
    };

    std::optional<Searched> recall(const SearchMemory& memory, const Outline& outline, NodeIndex entry) const;
    Searched search(NodeIndex entry);
    Searched explore(NodeIndex entry);
    void finishWithFewerRepeats(NodeIndex entry, Exploration& found) const;
    std::vector<bool> crowdedJoins(const Sightings& sightings) const;
    void markAlive(const Unit& unit, const Searched& searched, std::vector<bool>& isAlive) const;
    const Reduction& reductionOf(const Searched& searched) const;

    std::shared_ptr<const Program> m_program;
    const Terrain& m_terrain;
    std::int64_t m_effort;
    std::stop_token m_stop;
    Explorer m_explorer;
};

} // namespace sluice
