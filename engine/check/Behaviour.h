#pragma once

#include "engine/check/Reporter.h"
#include "engine/check/search/Search.h"

namespace sluice {

/// What searching a workflow's runs has found.
struct BehaviourReport {
    std::vector<Finding> findings;
    bool isComplete = true;
    std::size_t states = 0;
};

/// Finds deadlocks, loops without end, crowded flows and dead nodes.
class BehaviourChecker {
public:
    BehaviourChecker(std::shared_ptr<const Program> program, const Terrain& terrain, std::int64_t effort,
                     std::stop_token stop);

    /// For a working copy that can run. Some findings may be about what it calls.
    BehaviourReport check(UnitIndex index);

private:
    struct Searched {
        Exploration exploration;
        /// Set if the shared one would not do.
        std::unique_ptr<Explorer> explorer;
    };

    Searched search(NodeIndex entry);
    std::vector<bool> crowdedJoins(const Sightings& sightings) const;
    void markAlive(const Searched& searched, std::vector<bool>& isAlive) const;
    const Reduction& reductionOf(const Searched& searched) const;

    std::shared_ptr<const Program> m_program;
    const Terrain& m_terrain;
    std::int64_t m_effort;
    std::stop_token m_stop;
    Explorer m_explorer;
};

} // namespace sluice
