#pragma once

#include "views/debugger/Debugger.h"
#include "views/debugger/cells/CellViews.h"

namespace sluice {

/// The record or the variables in view. It marks what the last step changed, and takes a new value as an expression.
class DataTree : public CellTree {
    Q_OBJECT

public:
    DataTree(Debugger& debugger, bool holdsVariables);

    /// `story` is that of the last step.
    void fill(const Map& values, const Story& story);
    /// Goes to the step that last wrote the current row's field or variable.
    void goToLastWrite();

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// The name of a field, and then members' names and items' places.
    using Trail = QStringList;

    QTreeWidgetItem* addValue(const Cell& name, Cell shown, const Value& value, const Trail& trail,
                              QTreeWidgetItem* parent);
    void addParts(QTreeWidgetItem* item);
    void write(const Trail& trail, const QString& source);

    Debugger& m_debugger;
    bool m_holdsVariables;
    Value m_values;
    std::set<Trail> m_unfolded;
};

} // namespace sluice
