#pragma once

#include "engine/data/Store.h"
#include "engine/program/Settings.h"
#include <QVarLengthArray>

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

    static bool isCollected(Slot field, const Rules& rules);
    /// The fields that merging writes: those that a branch wrote, and those named for `sum` or `collect`.
    QVarLengthArray<Slot, 16> fieldsToWrite(const Rules& rules) const;
    /// What the field becomes, given the record outside the branches; nothing if it stays. Throws Failure.
    std::optional<Value> merged(Slot field, const Rules& rules, const Store& outer);
    /// The same while more may end. It goes only through the writes since it was last asked, so what it collects is in
    /// no certain order.
    std::optional<Value> mergedSoFar(Slot field, const Rules& rules, const Store& outer);

private:
    struct Column {
        Slot slot = none;
        QVarLengthArray<std::pair<Index, Value>, 2> writes;
        /// So many of the first are in branch order.
        qsizetype sorted = 0;
        /// The first `folded` writes are in `soFar`, so that `until` need not go through them again.
        qsizetype folded = 0;
        Value soFar;
        Index soFarBranch = 0; ///< Which branch wrote it, where it is one write.
    };

    static void sort(Column& column);
    static const Value& fold(Column& column, MergePolicies::Policy policy, const Names& fields);

    SlotMap<Column> m_columns;
};

} // namespace sluice
