#include "views/palette/Palette.h"

#include "views/canvas/StencilMime.h"
#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"
#include "views/widgets/RowDelegate.h"
#include "views/widgets/Searching.h"
#include "views/widgets/Surface.h"

#include <QBoxLayout>
#include <QDrag>
#include <QKeyEvent>
#include <QListView>

namespace sluice {
namespace {

constexpr int paletteRowHeight = 25;
constexpr int narrowestColumn = 96;

/// Entries stand in columns; a heading takes a whole row.
class PaletteDelegate : public RowDelegate {
public:
    explicit PaletteDelegate(QListView* list) : RowDelegate(paletteRowHeight, list), m_list(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (index.flags().testFlag(Qt::ItemIsEnabled))
            return RowDelegate::paint(painter, option, index);
        paintText(*painter, option.rect.adjusted(6, 4, 0, 0), index.data().toString(),
                  uiFont(textSize::hint, QFont::Medium), colours().muted);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        // Room is always left for the scroll bar, so that its coming and going moves nothing.
        const int width = m_list->width() - m_list->style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 1;
        if (!index.flags().testFlag(Qt::ItemIsEnabled))
            return {width, paletteRowHeight + 2};
        const int column = width / std::max(1, width / narrowestColumn);
        const bool fits = option.fontMetrics.horizontalAdvance(index.data().toString()) + 29 <= column;
        return {fits ? column : width, paletteRowHeight};
    }

private:
    QListView* m_list;
};

class PaletteList : public QListView {
public:
    explicit PaletteList(PaletteModel* model) : m_model(model)
    {
        setModel(model);
        setItemDelegate(new PaletteDelegate(this));
        setFrameShape(NoFrame);
        setFlow(LeftToRight);
        setWrapping(true);
        setResizeMode(Adjust);
        setIconSize({16, 16});
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setDragDropMode(DragOnly);
    }

protected:
    void startDrag(Qt::DropActions /*actions*/) override
    {
        if (const auto stencil = m_model->stencil(currentIndex())) {
            auto* drag = new QDrag(this);
            drag->setMimeData(stencilMimeData(*stencil).release());
            drag->exec(Qt::CopyAction);
            clearSelection();
        }
    }

    // The first click has added the shape already.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { m_isDoubleClick = true; }
    void mouseReleaseEvent(QMouseEvent* event) override
    {
        if (!std::exchange(m_isDoubleClick, false))
            QListView::mouseReleaseEvent(event);
    }

private:
    PaletteModel* m_model;
    bool m_isDoubleClick = false;
};

} // namespace

Palette::Palette(Document& document, QWidget* parent)
    : QWidget(parent), m_model(new PaletteModel(document, this)), m_search(searchField(tr("Search shapes"))),
      m_list(new PaletteList(m_model))
{
    m_list->setAccessibleName(tr("Shapes"));
    setFocusProxy(m_search);
    auto* searchRow = new QHBoxLayout;
    searchRow->setContentsMargins(2, 10, 12, 4);
    searchRow->addWidget(m_search);
    auto* column = tight<QVBoxLayout>(this);
    column->setContentsMargins(10, 0, 0, 0);
    column->addLayout(searchRow);
    column->addWidget(m_list);

    steerFrom(m_search, m_list);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& query) {
        m_model->setQuery(query);
        m_list->setCurrentIndex(query.isEmpty() ? QModelIndex() : m_model->bestMatch());
    });
    connect(m_list, &QListView::clicked, this, &Palette::choose);
}

void Palette::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose(m_list->currentIndex());
    else if (event->key() == Qt::Key_Escape)
        m_search->clear();
    else
        QWidget::keyPressEvent(event);
}

void Palette::choose(const QModelIndex& index)
{
    if (const auto stencil = m_model->stencil(index)) {
        m_search->clear();
        m_list->clearSelection();
        Q_EMIT chosen(*stencil);
    }
}

} // namespace sluice
