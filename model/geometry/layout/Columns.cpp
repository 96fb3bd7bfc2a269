#include "model/geometry/layout/Rows.h"
#include "model/geometry/layout/Skyline.h"

namespace sluice::layout {
namespace {

constexpr double slotPitch = 12;

/// An upright line in a channel, shared by the edges that leave one exit or reach one entry.
struct Trunk {
    std::size_t channel;
    bool isLeaving;
    /// The y of the exit or entry.
    double root;
    double top;
    double bottom;
    /// From the side of the channel that its vertex is on.
    double distance = 0;
};

/// The room before a column. From the left it holds leaving trunks, text, and entering trunks.
struct Channel {
    double leaving = 0;
    double text = 0;
    double entering = 0;
    double left = 0;
    double right = 0;

    double width() const
    {
        constexpr double leg = 28;
        return std::max(2 * metrics::stub, leaving + std::max(text, leg) + entering);
    }
};

/// How far the vertices of a column reach from its centre line.
struct Column {
    double left = 0;
    double right = 0;
};

class ColumnSpacer {
public:
    ColumnSpacer(const Sketch& sketch, const Structure& structure, Rows rows)
        : m_sketch(sketch), m_structure(structure), m_rows(std::move(rows)), m_columns(structure.columnCount()),
          m_channels(structure.columnCount() + 1), m_fanOut(sketch.vertices.size()), m_fanIn(sketch.vertices.size())
    {
        for (const Edge& edge : sketch.edges) {
            m_fanOut[edge.from] += edge.drop ? 0 : 1;
            ++m_fanIn[edge.to];
        }
    }

    Placement place()
    {
        for (std::size_t edge = 0; edge < m_sketch.edges.size(); ++edge) {
            addTrunks(edge);
            reserveText(edge);
        }
        spaceTrunks();
        Placement placement{centres(), {}, std::move(m_rows.laneTops)};
        for (std::size_t edge = 0; edge < m_sketch.edges.size(); ++edge)
            placement.ways.push_back(wayOf(edge, placement.centres));
        return placement;
    }

private:
    struct Turns {
        std::size_t leaving = none;
        std::size_t entering = none;
    };

    std::size_t trunkTo(double y, std::size_t vertex, bool isLeaving, double root)
    {
        if (y == root)
            return none;
        const auto [found, isNew] = m_trunkAt.try_emplace({vertex, isLeaving, root}, m_trunks.size());
        if (isNew)
            m_trunks.push_back({m_structure.columnOf(vertex) + (isLeaving ? 1 : 0), isLeaving, root, root, root});
        Trunk& trunk = m_trunks[found->second];
        trunk.top = std::min(trunk.top, y);
        trunk.bottom = std::max(trunk.bottom, y);
        return found->second;
    }

    void addTrunks(std::size_t index)
    {
        const Edge& edge = m_sketch.edges[index];
        const double start = m_rows.centres[edge.from] + edge.exitLevel();
        const double end = m_rows.centres[edge.to] + edge.entry.y();
        double& track = m_rows.tracks[index];
        if (m_structure.roles[index] == Structure::Role::Step)
            track = m_fanOut[edge.from] > 1 || edge.drop ? end : start;
        const std::size_t leaving = trunkTo(track, edge.from, true, start);
        m_turns.push_back({leaving, trunkTo(track, edge.to, false, end)});
    }

    void reserveText(std::size_t index)
    {
        constexpr double margins = 28;
        const Edge& edge = m_sketch.edges[index];
        if (edge.text.isEmpty())
            return;
        const double width = edge.text.width() + margins;
        const std::size_t column = m_structure.columnOf(edge.from);
        if (column == m_structure.columnOf(edge.to)) {
            m_columns[column].right = std::max(m_columns[column].right, width / 2);
            m_columns[column].left = std::max(m_columns[column].left, width / 2);
            return;
        }
        const bool isLoop = m_structure.roles[index] == Structure::Role::Loop;
        Channel& channel = m_channels[isLoop ? column : column + 1];
        channel.text = std::max(channel.text, width);
        if (m_fanOut[edge.from] > 1 && !isLoop)
            channel.leaving = metrics::stub;
    }

    /// Trunks that would overlap stand side by side, in an order that lets a fan of them not cross.
    void spaceTrunks()
    {
        std::vector<Trunk*> order;
        order.reserve(m_trunks.size());
        for (Trunk& trunk : m_trunks)
            order.push_back(&trunk);
        std::ranges::stable_sort(order, {}, [](const Trunk* trunk) {
            const bool rises = trunk->top < trunk->root;
            const bool falls = trunk->bottom > trunk->root;
            return std::tuple(trunk->channel, trunk->isLeaving, rises != falls, rises,
                              rises ? trunk->root : -trunk->root);
        });
        Skyline taken;
        const Trunk* previous = nullptr;
        for (Trunk* trunk : order) {
            if (!previous || previous->channel != trunk->channel || previous->isLeaving != trunk->isLeaving) {
                taken = {};
                taken.raise(std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max(),
                            metrics::stub - slotPitch);
            }
            previous = trunk;
            trunk->distance = taken.highest(trunk->top - 4, trunk->bottom + 4) + slotPitch;
            taken.raise(trunk->top - 4, trunk->bottom + 4, trunk->distance);
            double& room = trunk->isLeaving ? m_channels[trunk->channel].leaving : m_channels[trunk->channel].entering;
            room = std::max(room, trunk->distance);
        }
    }

    std::vector<QPointF> centres()
    {
        for (std::size_t vertex = 0; vertex < m_sketch.vertices.size(); ++vertex) {
            Column& column = m_columns[m_structure.columnOf(vertex)];
            column.left = std::max(column.left, -m_sketch.vertices[vertex].room.left());
            column.right = std::max(column.right, m_sketch.vertices[vertex].room.right());
        }
        for (std::size_t at = 0; at < m_columns.size(); ++at) {
            Channel& before = m_channels[at];
            const double centre = roundedUp(before.left + before.width() + m_columns[at].left, metrics::grid);
            before.right = centre - m_columns[at].left;
            m_channels[at + 1].left = centre + m_columns[at].right;
        }
        m_channels.back().right = m_channels.back().left + m_channels.back().width();

        std::vector<QPointF> all;
        all.reserve(m_sketch.vertices.size());
        for (std::size_t vertex = 0; vertex < m_sketch.vertices.size(); ++vertex)
            all.emplace_back(xOf(vertex), m_rows.centres[vertex]);
        return all;
    }

    /// A gateway in a column of wider nodes keeps close to its trunk.
    double xOf(std::size_t vertex) const
    {
        const std::size_t column = m_structure.columnOf(vertex);
        const QRectF& room = m_sketch.vertices[vertex].room;
        const bool splits = m_fanOut[vertex] > 1;
        const bool joins = m_fanIn[vertex] > 1;
        if (splits == joins || room.width() > usualSize(Kind::Exclusive).width())
            return m_channels[column].right + m_columns[column].left;
        return splits ? m_channels[column + 1].left - room.right() : m_channels[column].right - room.left();
    }

    Way wayOf(std::size_t index, const std::vector<QPointF>& centres) const
    {
        const Edge& edge = m_sketch.edges[index];
        const QPointF start = centres[edge.from] + edge.exit;
        const QPointF end = centres[edge.to] + edge.entry;
        const double track = m_rows.tracks[index];
        Way way{{start}, {end}, m_structure.isDetour(index)};
        if (edge.drop)
            way.head.emplace_back(start.x(), centres[edge.from].y() + *edge.drop);
        if (m_turns[index].leaving != none) {
            const Trunk& trunk = m_trunks[m_turns[index].leaving];
            const double x = m_channels[trunk.channel].left + trunk.distance;
            way.head.insert(way.head.end(), {{x, trunk.root}, {x, track}});
        }
        if (m_turns[index].entering != none) {
            const Trunk& trunk = m_trunks[m_turns[index].entering];
            const double x = m_channels[trunk.channel].right - trunk.distance;
            way.tail.insert(way.tail.begin(), {{x, track}, {x, trunk.root}});
        }
        return way;
    }

    const Sketch& m_sketch;
    const Structure& m_structure;
    Rows m_rows;
    std::vector<Column> m_columns;
    std::vector<Channel> m_channels;
    std::vector<std::size_t> m_fanOut;
    std::vector<std::size_t> m_fanIn;
    std::vector<Trunk> m_trunks;
    std::map<std::tuple<std::size_t, bool, double>, std::size_t> m_trunkAt;
    /// Of each edge.
    std::vector<Turns> m_turns;
};

} // namespace

Placement place(const Sketch& sketch, const std::stop_token& stop)
{
    const Structure structure(sketch, stop);
    return ColumnSpacer(sketch, structure, stackRows(sketch, structure, stop)).place();
}

} // namespace sluice::layout
