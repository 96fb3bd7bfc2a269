#pragma once

#include "engine/check/Reporter.h"
#include "engine/check/example/DataSearch.h"

// Puts what the search has found into the user's words, and offers cures.

namespace sluice {

void reportDeadlock(const std::shared_ptr<const Program>& program, const Terrain& terrain,
                    const Exploration::Deadlock& deadlock, const Counterexample& example, Reporter& reporter);
void reportRunaway(const Terrain& terrain, const Exploration::Runaway& runaway, Reporter& reporter);
/// `unchecked`.
void reportCapped(const Terrain& terrain, const Sightings& sightings, Reporter& reporter);
/// `unsafe`, `ends-twice` and `branch-lost`.
void reportCrowds(const Terrain& terrain, const Sightings& sightings, Reporter& reporter);
/// `dead-node`, and for those that are alive, `no-end`.
void reportDeadNodes(const Terrain& terrain, UnitIndex unit, const std::vector<bool>& isAlive, Reporter& reporter);

} // namespace sluice
