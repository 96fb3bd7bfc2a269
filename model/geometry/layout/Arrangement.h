#pragma once

#include "model/geometry/layout/Cast.h"

#include <deque>

namespace sluice::layout {

/// New places for some or all of a workflow's nodes. They are laid out in groups, each around an origin of its own.
class Arrangement {
public:
    struct Group {
        /// All that it draws.
        QRectF bounds;
        /// The node at which it begins, and that node's centre.
        std::size_t first = none;
        QPointF start;
        std::vector<double> laneTops;
        /// For the caller to set.
        QPointF origin;
        /// If it is what a scope holds: that scope, from whose centre the origin counts.
        std::size_t scope = none;
    };

    Arrangement(const Cast& cast, std::stop_token stop);

    /// Lays out some children of one parent, with all that they hold and carry. `lanes` gives each its lane, if any.
    Group& add(const Indices& nodes, const Indices& lanes = {});

    /// The diagram with the groups at their origins.
    Diagram applyTo(Diagram diagram);

private:
    struct Plan {
        std::size_t group = none;
        Way way;
    };

    struct NotePlace {
        std::size_t group = none;
        QRectF bounds;
    };

    /// A node with its boundary events, tables and notes.
    struct Cluster {
        std::size_t head;
        std::size_t lane = 0;
        Indices tables;
    };

    void fillScope(std::size_t scope);
    Group& addLevel(const Indices& nodes, const Indices& lanes);
    std::vector<Cluster> clustersOf(const Indices& nodes, const Indices& lanes);
    Indices nodesOf(const Cluster& cluster) const;
    QSizeF sizeOf(std::size_t node) const;
    QRectF gather(const Cluster& cluster);
    QRectF seatBoundaries(std::size_t host);
    QRectF seatTables(const Cluster& cluster);
    void addEdges(std::size_t vertex, const Cluster& cluster, Sketch& sketch, Indices& flows) const;
    Collection<Shape> shapesFor(const Diagram& diagram);
    Collection<Route> routesFor(const Diagram& diagram) const;

    const Cast& m_cast;
    std::stop_token m_stop;
    std::deque<Group> m_groups;
    /// Of each node: its group, the vertex that stands for it there, and its bounds there.
    Indices m_groupOf;
    Indices m_vertexOf;
    std::vector<QRectF> m_bounds;
    /// What each scope needs in order to hold its children.
    std::vector<QSizeF> m_scopeSizes;
    std::vector<Plan> m_plans;
    std::vector<NotePlace> m_notes;
};

} // namespace sluice::layout
