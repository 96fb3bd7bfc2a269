#pragma once

#include "engine/check/search/Search.h"
#include "engine/scenario/NodeNames.h"

namespace sluice {

/// Something that brings data into a run: the start, or a node's nth answer, job or message.
struct DataSource {
    NodeIndex node = none;
    Index visit = 0;

    auto operator<=>(const DataSource&) const = default;
};
/// The values that each source brings. Variables are written with their `$`. Where a source must bring a name and has
/// no value for it, the start's serves.
using TrialData = std::map<DataSource, Map>;

/// What all rehearsals of one deadlock share.
struct Script {
    const Terrain& terrain;
    const Reduction& reduction;
    NodeIndex entry;
    const Exploration::Deadlock& deadlock;
    const Trail& witness;
    /// By node: how far it is to an end. It tells the way where the witness is silent.
    const std::vector<Index>& distances;
    /// The names that the start brings.
    const std::set<std::string>& startNames;
};

/// How far a rehearsal may depart from an ordinary run.
enum class Licence { DataOnly, Force, ForceAndSchedule };

struct RehearsalResult {
    /// Something that came out otherwise than it should have, and that other data may change.
    struct Slip {
        NodeIndex node;
        /// A condition and its wanted outcome. With none, the node failed, or did not, or had other items.
        const void* source = nullptr;
        bool wanted = false;
        /// So many of `sources` had been used by then.
        std::size_t sourcesUsed = 0;
    };

    /// Null unless the run ended stuck at the join.
    Value scenario;
    std::vector<DataSource> sources;
    std::vector<Slip> slips;
    /// How closely it kept to the witness.
    std::int64_t score = 0;
    /// How many different nodes it entered before any failed.
    std::int64_t reach = 0;
    std::uint64_t steps = 0;
    /// It was stopped in a loop that changes data, and so may yet have ended.
    bool wasCounting = false;
};

/// Runs the real engine on real data, and gives it the inputs that the witness had.
RehearsalResult rehearse(const Script& script, const TrialData& data, Licence licence, std::uint64_t mostSteps);

/// The members of `out` that a node's rows read.
std::set<std::string> outputsReadAt(const CompiledNode& node);
std::vector<Index> distancesToEnd(const Terrain& terrain, const Reduction& reduction);

} // namespace sluice
