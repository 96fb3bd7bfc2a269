#include "views/widgets/RowDelegate.h"

#include "views/theme/Painting.h"

#include <QApplication>
#include <QPainter>

namespace sluice {

RowDelegate::RowDelegate(int rowHeight, QObject* parent) : QStyledItemDelegate(parent), m_rowHeight(rowHeight) {}

void RowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Colours& c = colours();
    QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
    if (option.state.testFlag(QStyle::State_HasFocus))
        QApplication::style()->drawPrimitive(QStyle::PE_FrameFocusRect, &option, painter, option.widget);

    QRect rest = option.rect.adjusted(6, 0, -6, 0);
    const auto icon = index.data(Qt::DecorationRole).value<QIcon>();
    const QSize iconSize = option.decorationSize;
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    icon.paint(painter, {rest.topLeft() + QPoint(0, (rest.height() - iconSize.height()) / 2), iconSize},
               Qt::AlignCenter, isSelected ? QIcon::Selected : QIcon::Normal);
    rest.adjust(iconSize.width() + 7, 0, 0, 0);

    const QRect rightHalf = rest.adjusted(rest.width() / 2, 0, 0, 0);
    if (const QString badge = index.data(BadgeRole).toString(); !badge.isEmpty()) {
        const QRect plate = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignRight | Qt::AlignVCenter,
                                                badgeSize(badge).boundedTo(rightHalf.size()), rest);
        paintBadge(*painter, plate, badge);
        rest.setRight(plate.left() - 6);
    } else if (const QString aside = index.data(AsideRole).toString(); !aside.isEmpty()) {
        rest.adjust(0, 0, -6 - paintText(*painter, rightHalf, aside, uiFont(textSize::hint), c.muted, Qt::AlignRight),
                    0);
    } else {
        rest.adjust(0, 0, 6, 0);
    }
    paintText(*painter, rest, index.data().toString(),
              uiFont(textSize::body, isSelected ? QFont::Medium : QFont::Normal), c.text);
}

QSize RowDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const
{
    return {80, m_rowHeight};
}

void RowDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                       const QModelIndex& /*index*/) const
{
    editor->setGeometry(option.rect.adjusted(option.decorationSize.width() + 10, 0, 0, 0));
}

} // namespace sluice
