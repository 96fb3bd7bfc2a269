#pragma once

#include "engine/check/search/Expander.h"
#include "engine/check/search/Fingerprints.h"

#include <stop_token>

namespace sluice {

/// All that can happen from one start event, if conditions come out in any way that they can.
struct Exploration {
    struct Deadlock {
        /// The join that is at fault, then those that wait because of it.
        std::vector<NodeIndex> joins;
        std::vector<FlowIndex> lacking;
        /// False if the process has the status `waiting`, though it can never end: see `stuckTokens`.
        bool isStuck = true;
        /// A few runs that end so.
        std::vector<Trail> witnesses;
    };
    struct Runaway {
        enum class Type { Loop, Flood, Recursion };

        Type type = Type::Loop;
        std::vector<NodeIndex> nodes;
        bool hasWayOut = false;
    };

    Sightings sightings;
    std::vector<Deadlock> deadlocks;
    std::vector<Runaway> runaways;
    bool isComplete = true;
    std::size_t states = 0;
};

/// Searches the states of what is left of a program once its well-formed regions are taken out.
class Explorer {
public:
    /// `crowded` marks the inclusive joins that the reduction was told to keep.
    Explorer(const Terrain& terrain, Reduction reduction, std::vector<bool> crowded = {},
             Index mostRepeats = Repeats::usual);

    const Reduction& reduction() const { return m_reduction; }
    /// `effort` bounds time and memory. It counts, roughly, the tokens of all states that are made.
    Exploration explore(NodeIndex entry, std::int64_t effort, const std::stop_token& stop);

private:
    class Search;

    const Terrain& m_terrain;
    std::vector<bool> m_crowded;
    Reduction m_reduction;
    Fingerprints m_fingerprints;
    Stepper m_stepper;
    Expander m_expander;
};

} // namespace sluice
