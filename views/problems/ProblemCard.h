#pragma once

#include "engine/check/Finding.h"

#include <QStyledItemDelegate>

namespace sluice {

/// Paints a finding, with a button for each of the first things that can be done about it.
class ProblemCard : public QStyledItemDelegate {
    Q_OBJECT

public:
    struct Button {
        enum class Role { Show, Fix, More };

        Role role;
        QString text;
        QString icon;
        QRect bounds;
    };

    using QStyledItemDelegate::QStyledItemDelegate;

    /// From right to left. `Fix` stands for the finding's first.
    static std::vector<Button> buttonsOf(const Finding& finding, const QRect& row);
    /// Where the pointer is, in the viewport.
    void setPointer(const QPoint& pointer) { m_pointer = pointer; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void paintButton(QPainter& painter, const Button& button, bool isRowHovered) const;

    QPoint m_pointer;
};

} // namespace sluice
