#include "model/geometry/layout/Rows.h"

#include "model/geometry/layout/Skyline.h"

namespace sluice::layout {
namespace {

constexpr double vertexMargin = 20;
constexpr double trackMargin = 12;
/// Small nodes take as much height as a task, so that rows are evenly spaced.
constexpr double leastHalfHeight = 28;
constexpr double leastLaneHeight = 128;

// Skylines run over channels and columns in turn.
double channelBefore(std::size_t column)
{
    return 2 * double(column);
}

/// The room that a block takes, and how it connects.
struct Outline {
    enum class Exit { None, Aside, Main };

    Skyline above; ///< Upward.
    Skyline below;
    /// The y at which the vertex before the block, and the join after it, line up with it.
    double in = 0;
    double out = 0;
    std::size_t weight = 0;
    Exit exit = Exit::None;
    /// It is entered from a boundary event.
    bool isAside = false;
    /// All that it leads to is a loop back.
    bool onlyReturns = false;

    void reserve(double from, double to, double top, double bottom)
    {
        above.raise(from, to, -top);
        below.raise(from, to, bottom);
    }

    void shift(double by)
    {
        above.shift(-by);
        below.shift(by);
        in += by;
        out += by;
    }
};

using Branches = std::vector<const Outline*>;

/// Keeps those that pass, unless none does.
template <typename Predicate>
void prefer(Branches& branches, const Predicate& passes)
{
    if (std::ranges::any_of(branches, passes))
        std::erase_if(branches, std::not_fn(passes));
}

/// The two middle branches, or one twice: the main line goes between them.
std::pair<const Outline*, const Outline*> mainLineOf(Branches branches)
{
    prefer(branches, [](const Outline* branch) { return !branch->isAside; });
    if (branches.front()->isAside)
        return {branches.front(), branches.front()};
    prefer(branches, [](const Outline* branch) { return !branch->onlyReturns; });
    const Outline* heaviest = *std::ranges::max_element(branches, {}, &Outline::weight);
    const auto isDwarfed = [heaviest](const Outline* branch) {
        const std::size_t slack = branch->exit == Outline::Exit::Main && branch->weight > 0 ? 6 : 0;
        return branch == heaviest || 2 * branch->weight + slack < heaviest->weight;
    };
    if (std::ranges::all_of(branches, isDwarfed))
        return {heaviest, heaviest};
    prefer(branches, [](const Outline* branch) { return branch->exit == Outline::Exit::Main; });
    return {branches[(branches.size() - 1) / 2], branches[branches.size() / 2]};
}

/// Stacks what is in one lane. An edge's track is in the lane of its source.
class LaneStacker {
public:
    LaneStacker(const Sketch& sketch, const Structure& structure, std::size_t lane, Rows& rows)
        : m_sketch(sketch), m_structure(structure), m_lane(lane), m_rows(rows), m_outlines(structure.blocks.size()),
          m_holders(structure.blocks.size(), none), m_offsets(structure.blocks.size()),
          m_returns(sketch.vertices.size())
    {
        for (std::size_t edge = 0; edge < sketch.edges.size(); ++edge) {
            if (structure.roles[edge] == Structure::Role::Loop && sketch.edges[edge].ordersEnds &&
                !sketch.edges[edge].drop)
                m_returns[sketch.edges[edge].from] = true;
        }
    }

    /// Returns where the lane ends.
    double stack(double top, const std::stop_token& stop)
    {
        const std::vector<Block>& blocks = m_structure.blocks;
        for (std::size_t at = 0; at < blocks.size(); ++at) {
            throwIfStopped(stop);
            m_outlines[at] = outlineOf(at);
            for (const std::size_t edge : blocks[at].detours) {
                if (holds(m_sketch.edges[edge].from))
                    addDetour(edge, *m_outlines[at]);
            }
        }
        if (!m_outlines.back())
            return top + leastLaneHeight;
        const Outline& whole = *m_outlines.back();
        const double end = channelBefore(m_structure.columnCount() + 1);
        const double origin = roundedUp(top + whole.above.highest(0, end) + whole.in + 8, metrics::grid) - whole.in;
        for (std::size_t at = 0; at < blocks.size(); ++at) {
            const Block& block = blocks[at];
            if (block.form == Block::Form::Vertex && holds(block.vertex))
                m_rows.centres[block.vertex] = origin + heightOf(at);
            if (block.form == Block::Form::Track && isTrackHere(block.edge))
                m_rows.tracks[block.edge] = origin + heightOf(at);
            for (const std::size_t edge : block.detours) {
                if (holds(m_sketch.edges[edge].from))
                    m_rows.tracks[edge] += origin + heightOf(at);
            }
        }
        return std::max(top + leastLaneHeight, roundedUp(origin + whole.below.highest(0, end) + 8, metrics::grid));
    }

private:
    /// Null for a block with nothing in this lane.
    using OutlinePointer = std::unique_ptr<Outline>;

    bool holds(std::size_t vertex) const { return m_sketch.vertices[vertex].lane == m_lane; }
    bool isTrackHere(std::size_t edge) const
    {
        return m_structure.roles[edge] == Structure::Role::Track && holds(m_sketch.edges[edge].from);
    }

    /// A block's y in the outermost block so far that holds it.
    double heightOf(std::size_t block)
    {
        double height = 0;
        for (; m_holders[block] != none; block = m_holders[block]) {
            if (const std::size_t holder = m_holders[block]; m_holders[holder] != none) {
                m_offsets[block] += m_offsets[holder];
                m_holders[block] = m_holders[holder];
            }
            height += m_offsets[block];
        }
        return height;
    }

    void move(std::size_t part, double by)
    {
        m_offsets[part] = by;
        m_outlines[part]->shift(by);
    }

    OutlinePointer outlineOf(std::size_t at)
    {
        const Block& block = m_structure.blocks[at];
        if (block.form == Block::Form::Vertex)
            return holds(block.vertex) ? vertexOutline(block) : nullptr;
        if (block.form == Block::Form::Track)
            return isTrackHere(block.edge) ? trackOutline(block) : nullptr;
        std::vector<std::size_t> parts;
        for (const std::size_t part : block.parts) {
            m_holders[part] = at;
            if (m_outlines[part])
                parts.push_back(part);
        }
        if (parts.size() < 2)
            return parts.empty() ? nullptr : std::move(m_outlines[parts.front()]);
        return block.form == Block::Form::Series ? inSeries(parts.front(), parts.back()) : inParallel(parts);
    }

    void enter(Outline& outline, const Block& block, double level) const
    {
        const Edge& edge = m_sketch.edges[block.edge];
        if (!holds(edge.from))
            return;
        outline.in = level - edge.exitLevel();
        outline.isAside = edge.drop.has_value();
        if (outline.isAside)
            outline.reserve(channelBefore(block.column) - 1, channelBefore(block.column), level - trackMargin,
                            level + trackMargin);
    }

    OutlinePointer vertexOutline(const Block& block) const
    {
        // A label may hang into the margin below.
        constexpr double overhang = 12;
        const QRectF& room = m_sketch.vertices[block.vertex].room;
        auto outline = std::make_unique<Outline>(Outline{.weight = 1, .onlyReturns = m_returns[block.vertex]});
        outline->reserve(channelBefore(block.column), channelBefore(block.column + 1) + 1,
                         std::min(room.top(), -leastHalfHeight) - vertexMargin,
                         std::max(room.bottom() - overhang, leastHalfHeight) + vertexMargin);
        if (block.edge != none)
            enter(*outline, block, m_sketch.edges[block.edge].entry.y());
        return outline;
    }

    OutlinePointer trackOutline(const Block& block) const
    {
        const Edge& edge = m_sketch.edges[block.edge];
        auto outline = std::make_unique<Outline>(Outline{.out = -edge.entry.y(), .exit = Outline::Exit::Main});
        outline->reserve(channelBefore(block.column), channelBefore(block.limit) + 1, -trackMargin - edge.text.height(),
                         trackMargin);
        enter(*outline, block, 0);
        return outline;
    }

    OutlinePointer inSeries(std::size_t first, std::size_t second)
    {
        move(second, m_outlines[first]->out - m_outlines[second]->in);
        OutlinePointer left = std::move(m_outlines[first]);
        const OutlinePointer right = std::move(m_outlines[second]);
        left->above = Skyline::merged(std::move(left->above), std::move(right->above));
        left->below = Skyline::merged(std::move(left->below), std::move(right->below));
        left->out = right->out;
        left->weight += right->weight;
        left->exit = right->isAside ? std::min(right->exit, Outline::Exit::Aside) : right->exit;
        left->onlyReturns = right->onlyReturns && !right->isAside;
        return left;
    }

    OutlinePointer inParallel(const std::vector<std::size_t>& parts)
    {
        auto whole = std::make_unique<Outline>(Outline{.isAside = true, .onlyReturns = true});
        Branches branches;
        for (const std::size_t part : parts) {
            Outline& branch = *m_outlines[part];
            if (!branches.empty()) {
                const double level = branches.back()->in - branch.in;
                const double needed = Skyline::greatestSum(whole->below, branch.above) - level;
                move(part, level + roundedUp(std::max(needed, 0.0), metrics::grid));
            }
            whole->above = Skyline::covered(std::move(branch.above), std::move(whole->above));
            whole->below = Skyline::covered(std::move(whole->below), std::move(branch.below));
            whole->weight += branch.weight;
            whole->isAside = whole->isAside && branch.isAside;
            whole->onlyReturns = whole->onlyReturns && branch.onlyReturns;
            branches.push_back(&branch);
        }
        const auto [upper, lower] = mainLineOf(branches);
        whole->in = (upper->in + lower->in) / 2;
        whole->out = (upper->out + lower->out) / 2;
        findExit(*whole, std::move(branches));
        for (const std::size_t part : parts)
            m_outlines[part].reset();
        return whole;
    }

    static void findExit(Outline& whole, Branches branches)
    {
        std::erase_if(branches, [](const Outline* branch) { return branch->exit == Outline::Exit::None; });
        if (branches.empty())
            return;
        whole.exit = Outline::Exit::Aside;
        whole.out = branches.back()->out;
        std::erase_if(branches,
                      [](const Outline* branch) { return branch->isAside || branch->exit != Outline::Exit::Main; });
        if (branches.empty())
            return;
        const auto [upper, lower] = mainLineOf(branches);
        whole.exit = Outline::Exit::Main;
        whole.out = (upper->out + lower->out) / 2;
    }

    bool runsBelow(const Edge& edge)
    {
        if (!holds(edge.to))
            return m_sketch.vertices[edge.to].lane > m_lane;
        return edge.drop ||
               heightOf(m_structure.blockOfVertex[edge.from]) > heightOf(m_structure.blockOfVertex[edge.to]);
    }

    void addDetour(std::size_t index, Outline& outline)
    {
        const Edge& edge = m_sketch.edges[index];
        const std::size_t first = m_structure.columnOf(edge.from);
        const std::size_t last = m_structure.columnOf(edge.to);
        const double from = channelBefore(std::min(first, last));
        const double to = channelBefore(std::max(first, last) + 1) + 1;
        const bool isBelow = runsBelow(edge);
        Skyline& side = isBelow ? outline.below : outline.above;
        const double distance = roundedUp(side.highest(from, to) + trackMargin + (isBelow ? edge.text.height() : 0), 4);
        side.raise(from, to, distance + trackMargin + (isBelow ? 0 : edge.text.height()));
        // In a lane it may reach past all else, and there it is the outline on both sides.
        Skyline inner;
        inner.raise(from, to, trackMargin + edge.text.height() - distance);
        Skyline& other = isBelow ? outline.above : outline.below;
        other = Skyline::covered(std::move(inner), std::move(other));
        m_rows.tracks[index] = isBelow ? distance : -distance;
    }

    const Sketch& m_sketch;
    const Structure& m_structure;
    std::size_t m_lane;
    Rows& m_rows;
    std::vector<OutlinePointer> m_outlines;
    /// For each block, one that holds it, and its y in that one.
    std::vector<std::size_t> m_holders;
    std::vector<double> m_offsets;
    std::vector<bool> m_returns;
};

} // namespace

Rows stackRows(const Sketch& sketch, const Structure& structure, const std::stop_token& stop)
{
    Rows rows{std::vector<double>(sketch.vertices.size()), std::vector<double>(sketch.edges.size()), {0}};
    for (std::size_t lane = 0; lane < sketch.laneCount; ++lane)
        rows.laneTops.push_back(LaneStacker(sketch, structure, lane, rows).stack(rows.laneTops.back(), stop));
    return rows;
}

} // namespace sluice::layout
