#pragma once

#include "views/canvas/Scene.h"
#include "views/canvas/paint/Figures.h"

#include <QPainterPath>

#include <functional>

namespace sluice {

class Sprites;

/// Paints a scene, for the screen and for paper. The less room a node has, the less of it is drawn.
class ScenePainter {
public:
    struct Options {
        /// What is outside is left out.
        QRectF area;
        /// Pixels to a unit of the diagram. It decides the level of detail only.
        double zoom = 1;
        std::function<Emphasis(const std::string&)> emphasisOf;
        /// For the screen: figures are then stamped, not drawn.
        Sprites* sprites = nullptr;
    };

    ScenePainter(QPainter& painter, const Colours& colours, Options options);

    void paint(const Scene& scene);

    void paintNode(const Node& node, const QRectF& bounds, bool isCollapsed, const Emphasis& emphasis);
    void paintNote(const Annotation& note, const QRectF& subject, const Emphasis& emphasis);
    void paintLane(const Annotation& lane, const Emphasis& emphasis);
    void paintArrow(const Path& path, const QPen& pen, bool hasHead = true);
    void paintChip(const Chip& chip, const Emphasis& emphasis);

private:
    Emphasis emphasisOf(const std::string& id) const;
    bool showsText() const;
    void paintFrames(const Scene& scene);
    void paintLinks(const Scene& scene);
    void paintNodeItem(const Scene& scene, const Scene::NodeItem& item);
    void paintFlow(const Scene& scene, const Scene::FlowItem& item, const Emphasis& emphasis);
    void paintFlowText(const FlowText& text, const Emphasis& emphasis);
    void paintLines(const QRectF& bounds, const std::vector<std::string>& lines, bool isName, const QColor& colour);
    void paintSketch(const std::vector<const Scene::NodeItem*>& nodes,
                     const std::vector<const Scene::FlowItem*>& flows);

    QPainter& m_painter;
    const Colours& m_colours;
    Options m_options;
};

/// A flow's path with its corners rounded, as it is drawn.
QPainterPath roundedPath(const Path& path);

} // namespace sluice
