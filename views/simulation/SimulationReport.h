#pragma once

#include "engine/simulate/Simulation.h"
#include "views/overlay/Overlay.h"

#include <QWidget>

namespace sluice {

/// The figures of one simulation, beside those of an earlier one if there is one.
class SimulationReport : public QWidget {
    Q_OBJECT

public:
    SimulationReport(const SimulationResult& result, const SimulationResult* earlier);

    /// The longer tokens wait at a node, the hotter it is.
    static Overlay::Marks heatMap(const SimulationResult& result);

Q_SIGNALS:
    void workerWanted(const std::string& team);

private:
    void addOutcomes(const SimulationResult& result);
    void addCycleTimes(const SimulationResult& result, const SimulationResult* earlier);
    void addWaits(const SimulationResult& result, const SimulationResult* earlier);
    void addWorkload(const SimulationResult& result, const SimulationResult* earlier);
    void addHeading(const QString& text);
};

} // namespace sluice
