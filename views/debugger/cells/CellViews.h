#pragma once

#include "views/debugger/cells/Cell.h"

#include <QAbstractButton>
#include <QTableView>
#include <QTreeWidget>

namespace sluice {

/// A table that asks only for the cells that it paints.
class CellTable : public QTableView {
    Q_OBJECT

public:
    struct Column {
        QString title;
        int leastWidth;
        /// Its share of the room that is left over.
        int stretch = 0;
    };
    using CellAt = std::function<Cell(int row, int column)>;

    CellTable(const QString& name, std::vector<Column> columns, CellAt cellAt);

    /// Paints all cells anew, and brings the current row into view; -1 is none.
    void setRows(int count, int current);
    /// The same, but the current row and the scroll position stay.
    void setRowCount(int count);
    void setColumns(std::vector<Column> columns);
    /// Columns keep their least widths, and those that have no room are scrolled to.
    void scrollSideways();
    /// What it says while it has no rows.
    void setPlaceholder(const QString& text);

Q_SIGNALS:
    /// Whenever a person makes a row the current one: by a press, or by the keys, for which the column is -1.
    void chosen(int row, int column);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;

    void fitColumns();

    Model* m_model;
    QString m_placeholder;
};

/// A short list or tree of cells.
class CellTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit CellTree(const QString& name, int columns = 1);

    /// At the end of `parent`, or else of the top level.
    QTreeWidgetItem* add(const std::vector<Cell>& cells, QTreeWidgetItem* parent = nullptr);
    /// Lets a person type over the last column, starting from `text`.
    static void setEditable(QTreeWidgetItem* item, const QString& text);
    /// For a tree in a form that scrolls: makes it as tall as its rows.
    void fitHeight();
    int currentRow() const { return indexOfTopLevelItem(currentItem()); }

Q_SIGNALS:
    /// Sent once the editor has closed, so the tree may be filled anew.
    void typed(const QPersistentModelIndex& index, const QString& text);
    void deletePressed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

/// One cell on its own, which can be pressed.
class CellButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit CellButton(const Cell& cell = {});

    void setCell(const Cell& cell);
    /// It is only to be read.
    void setInert();
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {24, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Cell m_cell;
};

} // namespace sluice
