#pragma once

#include "model/geometry/Nesting.h"
#include "model/geometry/layout/Sketch.h"

namespace sluice::layout {

using Indices = std::vector<std::size_t>;

/// Who belongs to whom in a workflow, by position in its collections. Of things that share an id, only the first
/// counts.
struct Cast {
    struct Ends {
        std::size_t from = none;
        std::size_t to = none;
    };

    struct Member {
        /// Without boundary events, which go with their hosts.
        Indices children;
        Indices boundaries;
        Indices notes;
        Indices outgoing;
        Indices incoming;
    };

    const Graph& graph;
    const Diagram& diagram;
    Nesting nesting;
    std::vector<Member> members;
    /// The nodes that are in no scope and on no host.
    Indices topLevel;
    /// Of each flow; `none` for both if either is missing.
    std::vector<Ends> ends;
    /// From top to bottom.
    std::vector<const Annotation*> lanes;

    Cast(const Graph& graph, const Diagram& diagram);

    const Node& node(std::size_t at) const { return graph.nodes[at]; }
    const Shape* shape(std::size_t at) const { return diagram.shapes.find(node(at).id); }
    /// A boundary event's host; any other node itself.
    std::size_t carrierOf(std::size_t at) const { return nesting.hosts[at] == none ? at : nesting.hosts[at]; }
    /// The lane at this y, or the nearest; 0 if there are none.
    std::size_t laneAt(double y) const;
    /// The ends of a flow whose nodes have these bounds.
    std::pair<FlowEnd, FlowEnd> flowEnds(std::size_t flow, const std::vector<QRectF>& bounds) const;
    TextBlock labelOf(std::size_t at, const std::vector<QRectF>& bounds) const;
};

/// The id of the node that a note is placed by, if any.
const std::string& subjectOf(const Annotation& note);

} // namespace sluice::layout
