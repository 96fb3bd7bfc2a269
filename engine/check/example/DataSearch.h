#pragma once

#include "engine/check/example/Rehearsal.h"
#include "engine/check/search/Search.h"

namespace sluice {

struct Counterexample {
    /// Null if none was found.
    Value scenario;
    Licence licence = Licence::DataOnly;
};

/// Turns the runs that the search found, which have no data, into scenarios that really end stuck.
/// It solves their conditions for a first guess, rehearses that, and changes the data where the run goes astray.
class DataSearch {
public:
    DataSearch(const Terrain& terrain, const Reduction& reduction, NodeIndex entry);

    Counterexample find(const Exploration::Deadlock& deadlock, const std::stop_token& stop) const;

private:
    class Attempt;

    const Terrain& m_terrain;
    const Reduction& m_reduction;
    NodeIndex m_entry;
    std::size_t m_nodeCount = 0;
    std::vector<Index> m_distances;
    std::set<std::string> m_startNames;
    /// For a name that rows write: the names that they make it from.
    std::map<std::string, std::set<std::string>> m_ingredients;
};

} // namespace sluice
