#include "views/editors/TableEditor.h"

#include "model/base/Text.h"
#include "model/configure/Grid.h"
#include "model/value/Conversion.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QInputDialog>
#include <QTableView>

namespace sluice {

/// It has one row more than the table, for typing a new one into.
class TableEditor::Model : public QAbstractTableModel {
public:
    explicit Model(TableEditor& editor) : QAbstractTableModel(&editor), m_editor(editor) {}

    const Grid& grid() const { return m_grid; }

    void show(Grid grid)
    {
        if (grid.columns != m_grid.columns || grid.rows.size() < m_grid.rows.size()) {
            beginResetModel();
            m_grid = std::move(grid);
            endResetModel();
            return;
        }
        const bool grows = grid.rows.size() > m_grid.rows.size() && !grid.columns.empty();
        if (grows)
            beginInsertRows({}, rowCount({}), int(grid.rows.size()));
        m_grid = std::move(grid);
        if (grows)
            endInsertRows();
        if (!m_grid.columns.empty())
            Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() || m_grid.columns.empty() ? 0 : int(m_grid.rows.size()) + 1;
    }

    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(m_grid.columns.size());
    }

    Qt::ItemFlags flags(const QModelIndex& cell) const override
    {
        return QAbstractTableModel::flags(cell) | (cell.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal || section >= columnCount({}))
            return {};
        return qs(m_grid.columns[section]);
    }

    QVariant data(const QModelIndex& cell, int role) const override
    {
        if (std::size_t(cell.row()) >= m_grid.rows.size() || (role != Qt::DisplayRole && role != Qt::EditRole))
            return {};
        return qs(toText(m_grid.rows[cell.row()][m_grid.columns[cell.column()]]));
    }

    bool setData(const QModelIndex& cell, const QVariant& text, int role) override
    {
        if (text.toString() != data(cell, role).toString())
            m_editor.change(
                [&](Grid& grid) { grid.setCell(cell.row(), cell.column(), text.toString().toStdString()); });
        return true;
    }

private:
    TableEditor& m_editor;
    Grid m_grid;
};

TableEditor::TableEditor() : m_model(new Model(*this)), m_view(new QTableView)
{
    m_view->setModel(m_model);
    m_view->setAccessibleName(tr("Rows"));
    m_view->setTabKeyNavigation(false);
    m_view->setMinimumHeight(200);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(26);
    m_view->horizontalHeader()->setStretchLastSection(true);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    QToolButton* addColumn = linkButton(tr("Column"), "plus");
    QToolButton* pasteButton = linkButton(tr("Paste"), "clipboard");
    setLayout(column({m_view, boxed(row({addColumn, pasteButton, nullptr})),
                      hint(tr("Paste cells from a spreadsheet; in an empty table, the first line names the columns. "
                              "Double-click a heading to rename it."))},
                     4));
    connect(addColumn, &QToolButton::clicked, this, [this] { renameColumn(m_model->columnCount({})); });
    connect(pasteButton, &QToolButton::clicked, this, &TableEditor::paste);
    connect(m_view->horizontalHeader(), &QHeaderView::sectionDoubleClicked, this, &TableEditor::renameColumn);
    addActions();
}

void TableEditor::addActions()
{
    const auto add = [this](const QString& text, const QKeySequence& keys, const std::function<void()>& act) {
        m_view->addAction(text, keys, this, act)->setShortcutContext(Qt::WidgetShortcut);
    };
    add(tr("Copy"), QKeySequence::Copy, [this] { copy(); });
    add(tr("Paste"), QKeySequence::Paste, [this] { paste(); });
    add(tr("Clear cells"), QKeySequence::Delete, [this] {
        change([this](Grid& grid) {
            for (const QModelIndex& cell : m_view->selectionModel()->selectedIndexes()) {
                if (std::size_t(cell.row()) < grid.rows.size())
                    grid.setCell(cell.row(), cell.column(), "");
            }
        });
    });
    add(tr("Rename column…"), {}, [this] { renameColumn(std::max(0, m_view->currentIndex().column())); });
    add(tr("Delete rows"), {}, [this] {
        change([this](Grid& grid) {
            for (const int row : selected(&QModelIndex::row)) {
                if (std::size_t(row) < grid.rows.size())
                    grid.rows.erase(grid.rows.begin() + row);
            }
        });
    });
    add(tr("Delete columns"), {}, [this] {
        change([this](Grid& grid) {
            for (const int column : selected(&QModelIndex::column))
                grid.removeColumn(column);
        });
    });
}

void TableEditor::display()
{
    m_model->show(Grid(value().items()));
}

void TableEditor::change(const std::function<void(Grid&)>& edit)
{
    Grid grid = m_model->grid();
    edit(grid);
    setValue(grid.value());
    commit(value());
}

void TableEditor::paste()
{
    const QModelIndex corner = m_view->currentIndex();
    change([&](Grid& grid) {
        grid.paste(corner.isValid() ? std::size_t(corner.row()) : grid.rows.size(), std::max(0, corner.column()),
                   cellsOfClipboard(QApplication::clipboard()->text().toStdString()));
    });
}

void TableEditor::copy()
{
    const std::vector<int> columns = selected(&QModelIndex::column);
    QStringList lines;
    for (const int row : selected(&QModelIndex::row)) {
        QStringList cells;
        for (const int column : columns) {
            QString text = m_model->index(row, column).data().toString();
            const bool needsQuotes = text.contains('\t') || text.contains('\n') || text.contains('"');
            cells.prepend(needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text);
        }
        lines.prepend(cells.join('\t'));
    }
    QApplication::clipboard()->setText(lines.join('\n'));
}

/// One past the last column is a new one.
void TableEditor::renameColumn(int column)
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Column"));
    dialog->setLabelText(tr("The column's name"));
    dialog->setTextValue(m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
    connect(dialog, &QInputDialog::textValueSelected, this, [this, column](const QString& text) {
        const std::string name = text.trimmed().toStdString();
        change([&](Grid& grid) {
            if (std::size_t(column) < grid.columns.size())
                grid.renameColumn(column, name);
            else
                grid.addColumn(name.empty() ? "column" : name);
        });
    });
    dialog->open();
}

std::vector<int> TableEditor::selected(int (QModelIndex::*coordinate)() const) const
{
    std::set<int> found;
    for (const QModelIndex& cell : m_view->selectionModel()->selectedIndexes())
        found.insert((cell.*coordinate)());
    return {found.rbegin(), found.rend()};
}

} // namespace sluice
