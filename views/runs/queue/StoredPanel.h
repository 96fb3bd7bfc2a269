#pragma once

#include "views/debugger/cells/Cell.h"
#include "views/runs/queue/QueueWork.h"
#include "views/runs/queue/StoredPages.h"
#include "views/runs/queue/TimerWatch.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QLineEdit;
class QToolButton;

namespace sluice {

class CellTable;
class Label;
class MainWindow;
class ValuePicker;

/// The processes that the project's runs have left in the store, whether the window or `sluice run` made them.
class StoredPanel : public QWidget {
    Q_OBJECT

public:
    explicit StoredPanel(MainWindow& window);

    QBoxLayout& tools() { return *m_tools; }
    std::int64_t openCount() const { return m_pages.counts().open; }
    bool isWorking() const { return m_work.isBusy() || m_timers.isFiring(); }
    /// Whether all that was asked for is on show.
    bool isSettled() const;
    /// Asks where to write them, as they stand now.
    void exportResults(std::int64_t run);
    void reload() { m_pages.reload(); }

Q_SIGNALS:
    void counted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void makeTools();
    void offerMore(QToolButton* button);
    void chooseStore();
    void resume();
    void applyFilter();
    void showPage();
    void showTools();
    Cell cellOf(int row, int column) const;
    /// Reads the chosen process, for its card or else for the debugger.
    void readChosen(bool debugs);
    void setCard(QWidget* card);

    MainWindow& m_window;
    StoredPages m_pages;
    QueueWork m_work;
    TimerWatch m_timers;
    std::optional<ProcessRef> m_chosen;
    /// The one whose card is on show, and how many events it had.
    std::optional<std::pair<ProcessRef, std::size_t>> m_onCard;
    int m_readsUnderWay = 0;
    QTimer m_typingPause;
    QTimer m_poll;
    QBoxLayout* m_tools = nullptr;
    QLineEdit* m_search;
    ValuePicker* m_status;
    Label* m_range;
    QToolButton* m_previous;
    QToolButton* m_next;
    QToolButton* m_resume;
    QToolButton* m_stop;
    CellTable* m_table;
    QWidget* m_side;
    QWidget* m_card = nullptr;
};

} // namespace sluice
