#pragma once

#include "views/debugger/cells/CellViews.h"
#include "views/debugger/panels/DebugPanel.h"

class QBoxLayout;

namespace sluice {

/// The queue manager of a debugged run: by process id, a row for each incident, or else one with the process's status.
class QueuePanel : public DebugPanel {
    Q_OBJECT

public:
    explicit QueuePanel(Debugger& debugger);

    QBoxLayout& tools() { return *m_tools; }

protected:
    void refresh() override;

private:
    /// False for what has gone since the rows were listed.
    bool exists(Focus entry) const;
    Cell cellOf(Focus entry, int column) const;
    void choose(int row);

    QLineEdit* m_search;
    CellTable* m_table;
    QAbstractButton* m_restart;
    QAbstractButton* m_skip;
    QAbstractButton* m_cancel;
    QBoxLayout* m_tools;
    std::vector<Focus> m_entries;
};

} // namespace sluice
