#pragma once

#include "views/debugger/cells/Cell.h"
#include "views/debugger/panels/DebugPanel.h"

namespace sluice {

class CellButton;

/// A plate in the canvas's upper right corner. It says where the run stands, and announces what is stuck or dropped.
class Banner : public DebugPanel {
    Q_OBJECT

public:
    /// It keeps itself in the corner of `over`, under the tabs.
    Banner(Debugger& debugger, QWidget& over);

    /// "Paused at Decide", "Running"…
    static Cell headlineOf(const Debugger& debugger);

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void announceStuck(Session& session);
    void announceDrop(Session& session);
    /// With a move, it offers to go there.
    void addAlert(const QString& text, const QString& link, std::uint64_t move, ProcessId process, NodeIndex decision);
    void keepInCorner();

    CellButton* m_headline;
    CellButton* m_remark;
    std::vector<QWidget*> m_alerts;
    QString m_lastAnnounced;
};

} // namespace sluice
