#pragma once

#include "engine/simulate/Simulation.h"
#include "views/theme/Theme.h"

#include <QWidget>

// Where two runs are compared, the earlier one is drawn as a thin grey line.

namespace sluice {

class CycleTimeChart : public QWidget {
    Q_OBJECT

public:
    CycleTimeChart(SimulationResult::CycleTimes times, std::optional<SimulationResult::CycleTimes> earlier);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    SimulationResult::CycleTimes m_times;
    std::optional<SimulationResult::CycleTimes> m_earlier;
};

/// A name and a figure over a bar.
class FigureBar : public QWidget {
    Q_OBJECT

public:
    struct Figure {
        QString text;
        /// From 0 to 1.
        double share = 0;
    };

    FigureBar(QString name, Figure figure, std::optional<Figure> earlier, Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_name;
    Figure m_figure;
    std::optional<Figure> m_earlier;
    Tone m_tone;
};

} // namespace sluice
