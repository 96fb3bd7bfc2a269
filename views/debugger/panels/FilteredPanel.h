#pragma once

#include "views/debugger/cells/CellViews.h"
#include "views/debugger/panels/DebugPanel.h"

class QBoxLayout;

namespace sluice {

/// What is typed to narrow a table: "R2" or "2" names a process, and other words are looked for in the rest.
struct RowFilter {
    explicit RowFilter(const QString& text);

    bool admitsProcess(ProcessId id) const { return process == none || process == id; }
    bool admitsText(const QString& text) const;

    ProcessId process = none;
    QString words;
};

/// A table with a row for each token or move, which can be narrowed to a process and a node.
class FilteredPanel : public DebugPanel {
    Q_OBJECT

public:
    FilteredPanel(Debugger& debugger, const QString& name, std::vector<CellTable::Column> columns);

protected:
    struct Subject {
        ProcessId process = none;
        NodeIndex node = none;
    };

    /// These are asked only while there is a session.
    virtual Cell cellAt(int row, int column) = 0;
    virtual Subject subjectOf(int row) const = 0;
    virtual void applyFilter() { refresh(); }

    /// Empty if it lets all through.
    std::function<bool(Subject)> filter() const;
    void resizeEvent(QResizeEvent* event) override;

    CellTable* m_table;
    /// Holds the table, and what stands beside it.
    QBoxLayout* m_tableRow;

private:
    void offerFilters(const QPoint& point);

    QLineEdit* m_field;
    QAbstractButton* m_funnel;
};

} // namespace sluice
