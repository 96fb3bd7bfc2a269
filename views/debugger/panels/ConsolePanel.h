#pragma once

#include "views/debugger/Debugger.h"

#include <QWidget>

namespace sluice {

class CellTree;
class ExpressionEditor;

/// Gives the value of any expression on the data in the Inspector. Nothing that is typed here changes the run.
class ConsolePanel : public QWidget {
    Q_OBJECT

public:
    explicit ConsolePanel(Debugger& debugger);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void submit();

    Debugger& m_debugger;
    CellTree* m_log;
    ExpressionEditor* m_editor;
    QStringList m_history;
    qsizetype m_recalled = 0;
};

} // namespace sluice
