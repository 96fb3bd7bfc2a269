#pragma once

#include "model/records/DataCell.h"

#include <QTemporaryFile>

#include <functional>

namespace sluice {

/// Rows that are put aside to be read once more. All but the latest are in a temporary file. It throws Error.
class RowSpool {
public:
    /// What a column has held, apart from null.
    enum class Content { Nothing, Booleans, Numbers, Days, Times, Texts, Containers, Mixed };

    /// Rows must be of one width. A fault is kept in English.
    void add(const CellRow& row);
    Content contentOf(std::size_t column) const
    {
        return column < m_contents.size() ? m_contents[column] : Content::Nothing;
    }

    /// A batch is some hundreds of kB. Nothing may be added afterwards.
    void forEachBatch(const std::function<void(std::span<const CellRow>)>& take);
    void forEachRow(const std::function<void(const CellRow&)>& take);

private:
    void unpack(std::string_view batch, const std::function<void(std::span<const CellRow>)>& take) const;

    QTemporaryFile m_file;
    std::vector<qint64> m_batchSizes;
    std::string m_latest;
    std::vector<Content> m_contents;
};

/// Throws the Error that says so.
[[noreturn]] void failForTemporaryFile(const QString& cause);

} // namespace sluice
