#pragma once

#include "views/debugger/cells/CellViews.h"
#include "views/debugger/panels/DebugPanel.h"

namespace sluice {

/// The breakpoints, each with its condition and its hits up to the cursor.
class BreakpointsPanel : public DebugPanel {
    Q_OBJECT

public:
    explicit BreakpointsPanel(Debugger& debugger);

    QSize sizeHint() const override { return {200, 150}; }

Q_SIGNALS:
    void subjectChosen(const std::string& workflow, const std::string& id);

protected:
    void refresh() override;

private:
    Cell cellOf(const Breakpoint& breakpoint) const;
    Breakpoint breakpointOf(QTreeWidgetItem* item) const { return m_shown[m_list->indexOfTopLevelItem(item)]; }
    void offerCommands(const QPoint& point);

    CellTree* m_list;
    std::vector<Breakpoint> m_shown;
};

} // namespace sluice
