#pragma once

#include "engine/batch/Plan.h"
#include "engine/batch/ResultWriter.h"
#include "model/records/RecordSource.h"

#include <atomic>

namespace sluice {

/// A run's input, in numbered pieces that any thread can read.
class Feed {
public:
    class Piece {
    public:
        /// Calls `take(row, record)` for each.
        void forEach(const std::function<void(std::int64_t, const InputRecord&)>& take) const;

    private:
        friend class Feed;

        std::optional<RecordChunk> m_chunk;
        Value m_single;
        /// The row before its first record; and those of its rows that count, which come after `m_after`.
        std::int64_t m_before = 0;
        std::int64_t m_after = 0;
        std::int64_t m_last = 0;
    };

    /// Throws Error, as `next` and `count` do.
    Feed(const Plan& plan, const Program& program);

    const ResultWriter::Layout& layout() const { return m_layout; }
    /// 0 if there is none.
    std::size_t headerLine() const { return m_source ? m_source->headerLine() : 0; }
    /// 0 unless a row of totals is left out.
    std::size_t totalsLine() const;
    /// How much has been read, from 0 to 1. Any thread may ask.
    double fraction() const { return m_fraction; }

    /// From now on, it gives only the rows after the one, up to the other. It cannot go back.
    void keepTo(std::int64_t after, std::int64_t last = INT64_MAX);
    std::optional<Piece> next();
    /// Reads to the end, and gives the number of all rows.
    std::int64_t count();

private:
    void fetch();

    std::optional<RecordSource> m_source;
    ResultWriter::Layout m_layout;
    /// The piece that holds the next row, if that has been fetched.
    std::optional<Piece> m_ahead;
    std::int64_t m_fetched = 0;
    std::atomic<double> m_fraction = 0;
    std::int64_t m_after = 0;
    std::int64_t m_last = INT64_MAX;
};

} // namespace sluice
