#pragma once

#include "views/editors/ValueEditor.h"

class QTableView;

namespace sluice {

struct Grid;

/// A lookup table's rows, in a grid that takes a paste from a spreadsheet.
class TableEditor : public ValueEditor {
    Q_OBJECT

public:
    TableEditor();

protected:
    void display() override;

private:
    class Model;

    void change(const std::function<void(Grid&)>& edit);
    void addActions();
    void paste();
    void copy();
    void renameColumn(int column);
    /// The rows or columns that the selection touches, last first.
    std::vector<int> selected(int (QModelIndex::*coordinate)() const) const;

    Model* m_model;
    QTableView* m_view;
};

} // namespace sluice
