#pragma once

#include "views/canvas/CanvasLayer.h"

#include <QObject>

#include <map>

namespace sluice {

class WorkflowTabs;

/// Marks nodes and flows on every canvas of a window, as coverage and a heat map do.
class Overlay : public QObject {
    Q_OBJECT

public:
    struct Mark {
        Tone tone = &Colours::warning;
        /// From 0 to 1.
        double strength = 1;
        /// A few words on a plate, so that colour is not all that tells.
        QString tag;
        QString toolTip;
        bool holdsForVersions = true;
    };
    /// By workflow and id.
    using Marks = std::map<std::pair<std::string, std::string>, Mark>;

    Overlay(WorkflowTabs& tabs, QObject* parent);
    ~Overlay() override;

    void show(Marks marks);
    const Marks& marks() const { return m_marks; }

private:
    class Layer;

    void attach(CanvasView* canvas);

    Marks m_marks;
    std::map<CanvasView*, std::unique_ptr<Layer>> m_layers;
};

} // namespace sluice
