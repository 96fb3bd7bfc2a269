#pragma once

#include "model/project/Collection.h"
#include "model/value/Value.h"

#include <QRectF>

namespace sluice {

/// Where the node with this id is drawn.
struct Shape {
    std::string id;
    QPointF centre;
    QSizeF size; ///< Invalid for its kind's usual size.
    bool isCollapsed = false;
    QSizeF collapsedSize; ///< Invalid for the usual one.
    QRectF label;         ///< Where its name stands, measured from the centre. Null for the usual place.

    bool operator==(const Shape&) const = default;
};

/// The corners that the flow with this id was given. A flow without a route finds its own way.
struct Route {
    std::string id;
    std::vector<QPointF> bends;
    /// Where another tool had it leave and arrive, or empty. While both still touch their nodes, it is drawn just so,
    /// with its name at `label` unless that is null.
    std::vector<QPointF> ends;
    QRectF label;

    void translate(QPointF by)
    {
        for (std::vector<QPointF>* points : {&bends, &ends}) {
            for (QPointF& point : *points)
                point += by;
        }
        if (!label.isNull())
            label.translate(by);
    }
    bool operator==(const Route&) const = default;
};

/// A lane or a note: drawn, but with no bearing on a run.
struct Annotation {
    std::string id;
    QRectF bounds;
    /// A note with a `kind` is one of BPMN's other figures: "pool", "group", "data" or "store".
    /// A lane's `name`; a note's `text`, and the node that it is `on`; and keys that this version does not know.
    Map keys;

    bool operator==(const Annotation&) const = default;
};

/// How workflows look, apart from what they mean. Node and flow ids are unique among the workflows of one diagram.
struct Diagram {
    std::string id;
    std::vector<std::string> workflows;
    Collection<Shape> shapes;
    Collection<Route> routes;
    Collection<Annotation> lanes;
    Collection<Annotation> notes;
};

} // namespace sluice
