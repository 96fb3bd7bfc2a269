#pragma once

#include <QStyledItemDelegate>

namespace sluice {

/// A row of a list or tree: icon and text, and on the right a badge or a quiet remark, such as a count.
class RowDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    enum Role { AsideRole = Qt::UserRole + 100, BadgeRole };

    explicit RowDelegate(int rowHeight, QObject* parent = nullptr);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    int m_rowHeight;
};

} // namespace sluice
