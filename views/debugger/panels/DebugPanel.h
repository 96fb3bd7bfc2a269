#pragma once

#include "views/debugger/Debugger.h"

#include <QWidget>

namespace sluice {

/// A view of the run that is filled anew after each change, but only while it can be seen.
class DebugPanel : public QWidget {
    Q_OBJECT

public:
    explicit DebugPanel(Debugger& debugger) : m_debugger(debugger)
    {
        connect(&debugger, &Debugger::changed, this, [this] {
            if (isVisible())
                refresh();
        });
    }

protected:
    /// There may be no session.
    virtual void refresh() = 0;
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    Debugger& m_debugger;
};

} // namespace sluice
