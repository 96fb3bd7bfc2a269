#pragma once

#include "engine/simulate/Simulation.h"
#include "views/document/Document.h"

#include <QWidget>

class QDoubleSpinBox;
class QPushButton;
class QSpinBox;
class QVBoxLayout;

namespace sluice {

/// What to simulate: arrivals, records, the seed and the size of each team. Nothing here changes the project.
class SimulationForm : public QWidget {
    Q_OBJECT

public:
    explicit SimulationForm(Document& document);

    /// For the current workflow, and without the records of `recordsFile`.
    SimulationSettings settings() const;
    /// Empty if there is none.
    QString recordsFile() const { return m_recordsFile; }
    void setRecordsFile(const QString& path);
    void addWorker(const std::string& team);

private:
    void showTeams();

    Document& m_document;
    QDoubleSpinBox* m_rate;
    QSpinBox* m_count;
    QSpinBox* m_seed;
    QPushButton* m_records;
    QVBoxLayout* m_teamRows;
    QString m_recordsFile;
    Value m_teams;
    std::map<std::string, QSpinBox*> m_workers;
};

} // namespace sluice
