#pragma once

#include "engine/mapping/Mapping.h"
#include "model/records/DataCell.h"

#include <functional>

namespace sluice {

/// A file or a table that takes rows all at once, on `commit`, or not at all. All of it throws Error.
class RowTarget {
public:
    using Reject = std::function<void(const CellRow& row, const Message& cause)>;

    RowTarget() = default;
    virtual ~RowTarget() = default;
    Q_DISABLE_COPY_MOVE(RowTarget)

    virtual void add(std::span<const DataCell> cells, std::size_t line) = 0;
    /// Does all but make the rows visible, and gives their number. A database may reject some.
    virtual std::int64_t insert(const Reject& reject) = 0;
    virtual void commit() = 0;
};

// Each makes its target if that is missing, and else matches `names` with the columns that it has.

/// Until it is destroyed, others who add to the file wait.
std::unique_ptr<RowTarget> openFileTarget(const QString& path, const std::vector<std::string>& names,
                                          const std::stop_token& stop);
/// These two lock nothing before `insert`. The place's member must outlive them.
std::unique_ptr<RowTarget> openSqliteTarget(const Place& place, const std::vector<std::string>& names,
                                            const std::stop_token& stop);
std::unique_ptr<RowTarget> openPostgresTarget(const Place& place, const std::vector<std::string>& names,
                                              const std::stop_token& stop);

/// The position of each name among the target's columns.
std::vector<std::size_t> matchColumns(const std::vector<std::string>& names, const std::vector<std::string>& columns,
                                      const std::string& target);

} // namespace sluice
