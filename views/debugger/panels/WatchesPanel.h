#pragma once

#include "views/debugger/cells/CellViews.h"
#include "views/debugger/panels/DebugPanel.h"

namespace sluice {

/// Expressions, each with its value on the data in the Inspector.
class WatchesPanel : public DebugPanel {
    Q_OBJECT

public:
    explicit WatchesPanel(Debugger& debugger);

    /// Opens an empty row to type in.
    void add();
    QSize sizeHint() const override { return {200, 120}; }

protected:
    void refresh() override;

private:
    CellTree* m_list;
};

} // namespace sluice
