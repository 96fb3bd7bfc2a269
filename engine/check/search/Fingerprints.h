#pragma once

#include "engine/check/Terrain.h"
#include "engine/check/search/Trail.h"

namespace sluice {

/// Tells states apart by what can still happen in them: not by data, time, ids, ages or the order of the queue.
class Fingerprints {
public:
    explicit Fingerprints(const Terrain& terrain);

    Digest of(const State& state) const;
    /// Takes off the tags that no gateway ahead will look at, which would otherwise pile up along a row of gateways.
    /// Gives the number of those that it looked at.
    std::int64_t dropSpentTags(State& state) const;

private:
    Digest ofToken(const State& state, const Token& token) const;
    /// By token: which others it shares a tag with.
    std::vector<Digest> ofTags(const State& state) const;
    /// Whether an input of a wide parallel join can never get a token. It is then all one which others have theirs.
    bool isStarved(const State& state, const Meeting& meeting) const;

    const Terrain& m_terrain;
    const Program& m_program;
    /// For a gateway that tags: the last stage at which its tags count.
    std::map<NodeIndex, Index> m_lastUseOfTag;
};

} // namespace sluice
