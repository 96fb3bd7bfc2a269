#pragma once

#include "engine/data/Store.h"
#include "engine/program/Settings.h"

namespace sluice {

/// Gathers what branches or items wrote, in whatever order they end, and merges it in branch order.
class Merger {
public:
    /// What merging depends on, besides the writes.
    struct Rules {
        const MergePolicies& policies;
        const Names& fields;
        /// Items in sequence: where no policy says otherwise, the last write wins.
        bool lastWins;
    };

    void add(Index branch, const Store& record, Slot except);
    void add(Index branch, Slot field, const Value& value);
    /// Calls `visit(branch, field, value)` for all that was added.
    template <typename Visit>
    void forEachWrite(const Visit& visit) const
    {
        for (const Column& column : m_columns.entries()) {
            for (const auto& [branch, value] : column.writes)
                visit(branch, column.slot, value);
        }
    }
    void clear() { m_columns.clear(); }

    /// The fields that merging writes: those that a branch wrote, and those named for `sum` or `collect`.
    std::vector<Slot> fieldsToWrite(const Rules& rules) const;
    /// What the field becomes, given the record outside the branches; nothing if it stays. Throws Failure.
    std::optional<Value> merged(Slot field, const Rules& rules, const Store& outer);
    /// The same while more may end. It goes only through the writes since it was last asked, whatever their order.
    std::optional<Value> mergedSoFar(Slot field, const Rules& rules, const Store& outer);

private:
    struct Column {
        Slot slot = none;
        std::vector<std::pair<Index, Value>> writes;
        bool isSorted = true;
        /// The first `folded` writes are in `soFar`, so that `until` need not go through them again.
        std::size_t folded = 0;
        Value soFar;
        Index soFarBranch = 0; ///< Which branch wrote it, where it is one write.
    };

    static void sort(Column& column);
    static const Value& fold(Column& column, MergePolicies::Policy policy, const Names& fields);

    SlotMap<Column> m_columns;
};

} // namespace sluice
