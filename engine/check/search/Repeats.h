#pragma once

#include "engine/check/search/Reduction.h"

namespace sluice {

/// An event that does not interrupt can fire any number of times, and `each` can have any number of items. Where their
/// tokens never meet, one shows all that many can do. This tells where they do meet, so that the number matters.
class Repeats {
public:
    static constexpr Index usual = 3;

    Repeats(const Terrain& terrain, const Reduction& reduction, Index most);

    /// How often the search tries something whose number matters.
    Index most() const { return m_most; }

    /// For an event, or a node with `each`: whether its repeats can bring tokens to one join that may stick.
    bool matter(NodeIndex index) const;
    /// For a node with `each`: the most items that the search gives it, and whether more could show something new.
    Index itemsToTry(NodeIndex index) const;
    bool triesTooFewItems(NodeIndex index) const;
    /// Whether the number of the messages matters that other pools send to an event.
    bool messagesMatter(NodeIndex recipient) const;

private:
    /// Repeated tokens at a node are either in one context, or each in its own.
    static Index together(NodeIndex node) { return 2 * node; }
    static Index apart(NodeIndex node) { return 2 * node + 1; }
    Index placeOfFired(NodeIndex event) const;
    Index placeOfSent(NodeIndex recipient) const;
    std::vector<std::vector<Index>> waysInto() const;

    const Terrain& m_terrain;
    const Program& m_program;
    Index m_most;
    /// By place. Empty if no join can stick.
    std::vector<bool> m_leadsToJoin;
};

/// Whether the event goes on waiting however often it fires.
bool repeatsForEver(const CompiledNode& event);

} // namespace sluice
