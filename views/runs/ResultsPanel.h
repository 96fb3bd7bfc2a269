#pragma once

#include "engine/results/ResultLog.h"
#include "views/debugger/cells/Cell.h"
#include "views/runs/LiveTask.h"
#include "views/runs/RunDialog.h"

#include <QElapsedTimer>
#include <QTimer>

class QProgressBar;
class QToolButton;

namespace sluice {

class CellTable;
class IconLabel;
class Label;
class MainWindow;
class ValuePicker;

/// A live run: how far it is, how it ended, and a row for each record.
class ResultsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPanel(MainWindow& window);
    ~ResultsPanel() override;

    LiveTask& task() { return m_task; }
    /// What it would do must have been allowed, and no run be under way.
    void run(const std::shared_ptr<const Program>& program, const RunDialog::Order& order);
    /// Stops a run that is under way.
    void clear();

Q_SIGNALS:
    void ended();
    void queueWanted();
    void exportWanted(std::int64_t run);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeTools();
    void conclude(const RunSummary& summary, const Message& fault, const QString& output);
    void sayHowItStands(const QString& headline, const RunSummary& summary);
    /// Brings the rows of stored records up to date, if anything has written to the store.
    void followStore();
    void takeUpdated(const std::shared_ptr<ResultLog>& log);
    void note(const QString& text);
    void say(const QString& text, const QString& icon, Tone tone);
    void showProgress();
    void showRows();
    ResultLog::Status chosenStatus() const;
    const RecordResult& resultAt(int row);
    Cell cellOf(int row, int column);
    void debugCurrent();

    MainWindow& m_window;
    std::shared_ptr<const Program> m_program;
    RunRequest m_request;
    std::shared_ptr<ResultLog> m_log;
    std::vector<std::string> m_fields;
    /// The rows that were last in view.
    std::map<int, RecordResult> m_rowsAtHand;
    bool m_showsErrors = false;
    /// The run, once it has finished and left records in the store; else 0.
    std::int64_t m_storedRun = 0;
    QString m_store;
    QString m_stamp;
    QTimer m_poll;
    std::stop_source m_updating{std::nostopstate};
    QElapsedTimer m_clock;
    IconLabel* m_mark;
    Label* m_headline;
    Label* m_notes;
    ValuePicker* m_status;
    QToolButton* m_debug;
    QToolButton* m_queue;
    QToolButton* m_export;
    QToolButton* m_stop;
    QProgressBar* m_progress;
    CellTable* m_table;
    LiveTask m_task;
};

} // namespace sluice
