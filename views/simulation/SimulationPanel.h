#pragma once

#include "engine/simulate/Simulation.h"

#include <QTimer>
#include <QWidget>

#include <atomic>

class QProgressBar;
class QPushButton;
class QVBoxLayout;

namespace sluice {

class Label;
class MainWindow;
class Overlay;
class SimulationForm;
class SimulationReport;

/// Runs simulations in the background, and shows each beside the one before, as charts and as a heat map.
class SimulationPanel : public QWidget {
    Q_OBJECT

public:
    /// Puts its command into `menu`. It is made, and takes its place in the right dock, when that is first chosen.
    static void offer(MainWindow& window, QMenu& menu);

    explicit SimulationPanel(MainWindow& window);
    ~SimulationPanel() override;

    bool isBusy() const { return m_progressTimer.isActive(); }
    const Overlay& overlay() const { return *m_overlay; }
    /// Throws Error.
    void saveFigures(const QString& path) const;

private:
    struct Outcome {
        std::optional<SimulationResult> result;
        Message fault;
    };

    void open();
    void putAway();
    void start();
    void cancel();
    void finish(const Outcome& outcome, const std::string& workflow);
    void forget();
    void showResults();
    void askAndSave();

    MainWindow& m_window;
    Overlay* m_overlay;
    SimulationForm* m_form;
    QPushButton* m_start;
    QPushButton* m_save;
    QProgressBar* m_progressBar;
    Label* m_note;
    QVBoxLayout* m_content;
    SimulationReport* m_report = nullptr;

    std::stop_source m_stop;
    /// In thousandths. The simulation's thread writes it.
    std::shared_ptr<std::atomic<int>> m_progress;
    QTimer m_progressTimer;
    std::string m_workflow;
    std::optional<SimulationResult> m_result;
    std::optional<SimulationResult> m_earlier;
};

} // namespace sluice
