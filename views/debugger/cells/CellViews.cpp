#include "views/debugger/cells/CellViews.h"

#include "views/theme/Painting.h"
#include "views/widgets/Label.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTimer>

namespace sluice {
namespace {

enum CellRole { WholeCellRole = Qt::UserRole + 200, EditTextRole };

class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(QAbstractItemView* view, int firstIndent) : QStyledItemDelegate(view), m_firstIndent(firstIndent) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& given, const QModelIndex& index) const override
    {
        QStyleOptionViewItem option = given;
        initStyleOption(&option, index);
        option.text.clear();
        const QStyle* style = option.widget->style();
        style->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
        QRect bounds = option.rect.adjusted(index.column() == 0 ? m_firstIndent : 6, 0, -6, 0);
        if (option.features.testFlag(QStyleOptionViewItem::HasCheckIndicator))
            bounds.setLeft(style->subElementRect(QStyle::SE_ItemViewItemCheckIndicator, &option).right() + 10);
        paintCell(*painter, bounds, index.data(WholeCellRole).value<Cell>());
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        const auto cell = index.data(WholeCellRole).value<Cell>();
        return {widthOf(cell.words) + m_firstIndent + 10, cell.below.empty() ? 24 : 44};
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        if (!index.data(EditTextRole).isValid())
            return nullptr;
        auto* field = new QLineEdit(parent);
        field->setFont(codeFont());
        field->setMaxLength(INT_MAX);
        field->setAccessibleName(CellTree::tr("Expression"));
        return field;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override
    {
        editor->setGeometry(option.rect);
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        static_cast<QLineEdit*>(editor)->setText(index.data(EditTextRole).toString());
    }

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const override
    {
        auto* tree = static_cast<CellTree*>(parent());
        const QString text = static_cast<QLineEdit*>(editor)->text();
        if (text == index.data(EditTextRole))
            return;
        QTimer::singleShot(0, tree, [tree, text, place = QPersistentModelIndex(index)] {
            if (place.isValid())
                Q_EMIT tree->typed(place, text);
        });
    }

private:
    int m_firstIndent;
};

} // namespace

class CellTable::Model : public QAbstractTableModel {
public:
    Model(std::vector<Column> columns, CellAt cellAt, QObject* parent)
        : QAbstractTableModel(parent), columns(std::move(columns)), m_cellAt(std::move(cellAt))
    {
    }

    std::vector<Column> columns;

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(columns.size()); }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid() || (role != WholeCellRole && role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        const Cell cell = m_cellAt(index.row(), index.column());
        if (role == WholeCellRole)
            return QVariant::fromValue(cell);
        return role == Qt::DisplayRole ? cell.plainText() : plainToolTip(cell.plainText());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? columns[section].title : QVariant();
    }

    void setColumns(std::vector<Column> others)
    {
        beginResetModel();
        columns = std::move(others);
        endResetModel();
    }

    void setRows(int count)
    {
        if (count > m_rows) {
            beginInsertRows({}, m_rows, count - 1);
            m_rows = count;
            endInsertRows();
        } else if (count < m_rows) {
            beginRemoveRows({}, count, m_rows - 1);
            m_rows = count;
            endRemoveRows();
        }
        if (count > 0)
            Q_EMIT dataChanged(index(0, 0), index(count - 1, int(columns.size()) - 1));
    }

private:
    CellAt m_cellAt;
    int m_rows = 0;
};

CellTable::CellTable(const QString& name, std::vector<Column> columns, CellAt cellAt)
    : m_model(new Model(std::move(columns), std::move(cellAt), this))
{
    constexpr int rowHeight = 26;
    setAccessibleName(name);
    setModel(m_model);
    setItemDelegate(new CellDelegate(this, 6));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerItem);
    setMinimumSize(120, 48);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(rowHeight);
    verticalHeader()->setDefaultSectionSize(rowHeight);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setStretchLastSection(true);
}

void CellTable::setRows(int count, int current)
{
    m_model->setRows(count);
    if (current < 0) {
        selectionModel()->clear();
        return;
    }
    setCurrentIndex(m_model->index(current, 0));
    scrollTo(m_model->index(std::min(current + 1, count - 1), 0));
    scrollTo(currentIndex());
}

void CellTable::setRowCount(int count)
{
    m_model->setRows(count);
}

void CellTable::setColumns(std::vector<Column> columns)
{
    m_model->setColumns(std::move(columns));
    fitColumns();
}

void CellTable::scrollSideways()
{
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setHorizontalScrollMode(ScrollPerPixel);
}

void CellTable::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

void CellTable::keyPressEvent(QKeyEvent* event)
{
    const int before = currentIndex().row();
    QTableView::keyPressEvent(event);
    if (currentIndex().row() != before)
        Q_EMIT chosen(currentIndex().row(), -1);
}

void CellTable::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const QModelIndex index = indexAt(event->pos());
    QTableView::mousePressEvent(event);
    if (index.isValid())
        Q_EMIT chosen(index.row(), index.column());
}

void CellTable::mouseMoveEvent(QMouseEvent* event)
{
    // A drag would make another row the current one, behind the back of those who act on the chosen one.
    if (event->buttons() == Qt::NoButton)
        QTableView::mouseMoveEvent(event);
}

void CellTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void CellTable::fitColumns()
{
    const auto leastWidth = [this](const Column& column) {
        const int title = horizontalHeader()->fontMetrics().horizontalAdvance(column.title) + 14;
        return horizontalHeader()->isHidden() ? column.leastWidth : std::max(column.leastWidth, title);
    };
    int spare = viewport()->width();
    int shares = 0;
    for (const Column& column : m_model->columns) {
        spare -= leastWidth(column);
        shares += column.stretch;
    }
    if (horizontalScrollBarPolicy() != Qt::ScrollBarAlwaysOff)
        spare = std::max(spare, 0);
    for (int i = 0; const Column& column : m_model->columns)
        setColumnWidth(i++, leastWidth(column) + spare * column.stretch / shares);
}

void CellTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    paintText(painter, {6, 0, viewport()->width() - 12, 26}, m_placeholder, uiFont(), colours().faint);
}

CellTree::CellTree(const QString& name, int columns)
{
    setAccessibleName(name);
    setColumnCount(columns);
    setItemDelegate(new CellDelegate(this, columns > 1 ? 0 : 6));
    setFrameShape(NoFrame);
    setHeaderHidden(true);
    setRootIsDecorated(columns > 1);
    setIndentation(16);
    setAllColumnsShowFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(DoubleClicked);
    setMinimumHeight(24);
}

QTreeWidgetItem* CellTree::add(const std::vector<Cell>& cells, QTreeWidgetItem* parent)
{
    auto* item = new QTreeWidgetItem;
    for (int column = 0; const Cell& cell : cells) {
        item->setText(column, cell.plainText());
        item->setToolTip(column, plainToolTip(cell.plainText()));
        item->setData(column++, WholeCellRole, QVariant::fromValue(cell));
    }
    (parent != nullptr ? parent : invisibleRootItem())->addChild(item);
    return item;
}

void CellTree::setEditable(QTreeWidgetItem* item, const QString& text)
{
    item->setFlags(item->flags() | Qt::ItemIsEditable);
    item->setData(item->columnCount() - 1, EditTextRole, text);
}

void CellTree::fitHeight()
{
    int height = 0;
    for (const QTreeWidgetItem* item = topLevelItem(0); item != nullptr; item = itemBelow(item))
        height += sizeHintForIndex(indexFromItem(item)).height();
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(height);
}

bool CellTree::event(QEvent* event)
{
    // The canvas's commands have these keys too.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Delete || key == Qt::Key_F2) {
            event->accept();
            return true;
        }
    }
    return QTreeWidget::event(event);
}

void CellTree::keyPressEvent(QKeyEvent* event)
{
    const bool asksToEdit =
        event->key() == Qt::Key_F2 || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (state() == EditingState || currentItem() == nullptr)
        return QTreeWidget::keyPressEvent(event);
    if (event->key() == Qt::Key_Delete)
        Q_EMIT deletePressed();
    else if (asksToEdit && currentItem()->flags().testFlag(Qt::ItemIsEditable))
        editItem(currentItem(), columnCount() - 1);
    else
        QTreeWidget::keyPressEvent(event);
}

void CellTree::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    if (index.siblingAtColumn(0).data(WholeCellRole).value<Cell>().isMarked)
        paintBox(*painter, QRect(0, option.rect.y(), viewport()->width(), option.rect.height()), controlRadius,
                 colours().changed);
    QTreeWidget::drawRow(painter, option, index);
}

CellButton::CellButton(const Cell& cell)
{
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setCell(cell);
}

void CellButton::setCell(const Cell& cell)
{
    m_cell = cell;
    setAccessibleName(cell.plainText());
    updateGeometry();
    update();
}

void CellButton::setInert()
{
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

QSize CellButton::sizeHint() const
{
    const int mark = m_cell.process != none ? 22 : m_cell.icon.isEmpty() ? 0 : 20;
    return {mark + widthOf(m_cell.words) + (m_cell.aside.empty() ? 0 : widthOf(m_cell.aside) + 8) + 8,
            isCheckable() ? 26 : 24};
}

void CellButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Colours& c = colours();
    if (isChecked() || hasFocus() || underMouse())
        paintBox(painter, rect(), controlRadius - 1, isChecked() ? c.panel : hoverColour(),
                 hasFocus()    ? c.accent
                 : isChecked() ? c.edge
                               : QColor());
    const int margin = isCheckable() ? std::max(0, (width() - sizeHint().width()) / 2) : 0;
    paintCell(painter, rect().adjusted(4 + margin, 0, -4, 0), m_cell);
}

} // namespace sluice
