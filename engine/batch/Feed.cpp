#include "engine/batch/Feed.h"

#include "engine/batch/Runnable.h"

namespace sluice {

void Feed::Piece::forEach(const std::function<void(std::int64_t, const InputRecord&)>& take) const
{
    if (!m_chunk)
        return take(1, {m_single, 1});
    std::int64_t row = m_before;
    m_chunk->forEach([&](const InputRecord& record) {
        ++row;
        if (row > m_after && row <= m_last)
            take(row, record);
    });
}

Feed::Feed(const Plan& plan, const Program& program)
    : m_layout(ResultWriter::layoutFor(plan.output.isEmpty() ? plan.input : plan.output))
{
    if (plan.input.isEmpty()) {
        m_ahead.emplace(Piece()).m_single = plan.record;
        m_fetched = 1;
    } else {
        m_source.emplace(plan.input, inputHints(program, plan.decimalMark, plan.dateOrder));
        m_layout.isInputCsv = m_source->format() == RecordFormat::Csv;
        m_layout.inputColumns = m_source->columns();
        fetch();
    }
    if (m_layout.isInputCsv || !m_ahead)
        return;
    m_ahead->m_last = 1;
    m_ahead->forEach([&](std::int64_t, const InputRecord& first) {
        std::ranges::transform(first.fields.members(), std::back_inserter(m_layout.inputColumns), &Map::Entry::first);
    });
}

std::size_t Feed::totalsLine() const
{
    const CsvLayout* csv = m_source ? m_source->layout() : nullptr;
    return csv != nullptr && csv->totals.addsUp ? csv->totals.line : 0;
}

void Feed::fetch()
{
    m_ahead.reset();
    auto chunk = m_source ? m_source->next() : std::nullopt;
    if (!chunk)
        return;
    m_ahead.emplace(Piece()).m_before = m_fetched;
    m_fraction = m_source->progress();
    m_fetched += std::int64_t(chunk->size());
    m_ahead->m_chunk = std::move(chunk);
}

void Feed::keepTo(std::int64_t after, std::int64_t last)
{
    m_after = after;
    m_last = last;
}

std::optional<Feed::Piece> Feed::next()
{
    if (m_after >= m_last)
        return std::nullopt;
    while (m_fetched <= m_after) {
        fetch();
        if (!m_ahead)
            return std::nullopt;
    }
    // One that goes on past the last row is needed again if more rows are asked for.
    Piece piece = m_fetched > m_last ? *m_ahead : std::move(*m_ahead);
    piece.m_after = std::exchange(m_after, std::min(m_fetched, m_last));
    piece.m_last = m_last;
    return piece;
}

std::int64_t Feed::count()
{
    while (m_ahead)
        fetch();
    return m_fetched;
}

} // namespace sluice
