#include "views/theme/StyleParts.h"

#include "views/theme/Painting.h"

#include <QPainter>
#include <QTableView>

namespace sluice::parts {
namespace {

bool isEnabled(const QStyleOption& option)
{
    return option.state.testFlag(QStyle::State_Enabled);
}

bool isHovered(const QStyleOption& option)
{
    return isEnabled(option) && option.state.testFlag(QStyle::State_MouseOver);
}

bool hasKeyboardFocus(const QStyleOption& option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

QColor inkOf(const QStyleOption& option, ButtonLook look)
{
    if (!isEnabled(option))
        return colours().faint;
    if (look == ButtonLook::Primary)
        return colours().onAccent;
    return look == ButtonLook::Link || option.state.testFlag(QStyle::State_On) ? colours().accent : colours().text;
}

void tick(QPainter& painter, const QPointF& centre, const QColor& colour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-3.2, 0.2}, {-1, 2.5}, {3.3, -2.5}}).translated(centre));
    painter.restore();
}

/// Draws the box of a check box or radio button, and gives where it is.
QRectF indicator(QPainter& painter, const QStyleOption& option, qreal radius)
{
    const Colours& c = colours();
    QRectF box(0, 0, 14, 14);
    box.moveCenter(QRectF(option.rect).center());
    const bool isOn = option.state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange);
    const QColor fill = !isOn ? c.field : isEnabled(option) ? c.accent : c.faint;
    paintBox(painter, box, radius, fill, hasKeyboardFocus(option) ? c.text : isOn ? fill : c.faint);
    return box;
}

} // namespace

void rule(QPainter& painter, const QRect& bounds, Qt::Edge side)
{
    const QRect line =
        side == Qt::TopEdge || side == Qt::BottomEdge
            ? QRect(bounds.x(), side == Qt::TopEdge ? bounds.top() : bounds.bottom(), bounds.width(), 1)
            : QRect(side == Qt::LeftEdge ? bounds.left() : bounds.right(), bounds.y(), 1, bounds.height());
    painter.fillRect(line, colours().divider);
}

void buttonPanel(QPainter& painter, const QStyleOption& option, ButtonLook look)
{
    const Colours& c = colours();
    if (look == ButtonLook::Primary)
        paintBox(painter, option.rect, controlRadius, isEnabled(option) ? c.accent : c.sunken);
    else if (option.state.testFlag(QStyle::State_On))
        paintBox(painter, option.rect, controlRadius, c.selection, look == ButtonLook::Outlined ? c.accent : QColor());
    else if (look == ButtonLook::Outlined)
        paintBox(painter, option.rect, controlRadius, c.node, isEnabled(option) ? c.edge : c.divider);

    if (option.state.testFlag(QStyle::State_Sunken))
        paintBox(painter, option.rect, controlRadius, withAlpha(c.text, 0.12));
    else if (isHovered(option))
        paintBox(painter, option.rect, controlRadius, hoverColour());
    if (hasKeyboardFocus(option))
        paintBox(painter, option.rect, controlRadius, {}, look == ButtonLook::Primary ? c.text : c.accent);
}

void buttonLabel(QPainter& painter, const QStyleOption& option, const QRect& bounds, const QIcon& icon, QSize iconSize,
                 const QString& text, ButtonLook look)
{
    const int textWidth = text.isEmpty() ? 0 : painter.fontMetrics().size(Qt::TextShowMnemonic, text).width();
    const int gap = text.isEmpty() ? 0 : look == ButtonLook::Link ? 3 : 7;
    const int iconWidth = icon.isNull() ? 0 : iconSize.width() + gap;
    const int left = bounds.x() + std::max(0, (bounds.width() - textWidth - iconWidth) / 2);
    icon.paint(&painter, QRect(QPoint(left, bounds.y() + (bounds.height() - iconSize.height()) / 2), iconSize),
               Qt::AlignCenter, isEnabled(option) ? QIcon::Normal : QIcon::Disabled,
               option.state.testFlag(QStyle::State_On) ? QIcon::On : QIcon::Off);
    painter.save();
    painter.setPen(inkOf(option, look));
    painter.drawText(bounds.adjusted(left + iconWidth - bounds.x(), 0, 0, 0), Qt::AlignVCenter | Qt::TextHideMnemonic,
                     text);
    painter.restore();
}

void toolButton(QPainter& painter, const QStyleOptionToolButton& button, ButtonLook look)
{
    buttonPanel(painter, button, look);
    if (button.features.testFlag(QStyleOptionToolButton::Arrow)) {
        paintChevron(painter, QRectF(button.rect).center(), button.arrowType, inkOf(button, look));
        return;
    }
    QRect bounds = button.rect;
    const bool hasText = button.toolButtonStyle != Qt::ToolButtonIconOnly || button.icon.isNull();
    if (button.features.testFlag(QStyleOptionToolButton::MenuButtonPopup) ||
        (hasText && button.features.testFlag(QStyleOptionToolButton::HasMenu))) {
        paintChevron(painter, {bounds.right() - 10.0, QRectF(bounds).center().y()}, Qt::DownArrow, colours().muted);
        bounds.adjust(0, 0, -14, 0);
    }
    painter.setFont(button.font);
    buttonLabel(painter, button, bounds, button.toolButtonStyle == Qt::ToolButtonTextOnly ? QIcon() : button.icon,
                button.iconSize, hasText ? button.text : QString(), look);
}

void fieldPanel(QPainter& painter, const QStyleOption& option)
{
    const Colours& c = colours();
    const QColor edge = !isEnabled(option)                              ? c.divider
                        : option.state.testFlag(QStyle::State_HasFocus) ? c.accent
                                                                        : c.edge;
    paintBox(painter, option.rect, controlRadius, option.palette.base().color(), edge);
}

void checkBox(QPainter& painter, const QStyleOption& option)
{
    const QRectF box = indicator(painter, option, 3.5);
    if (option.state.testFlag(QStyle::State_NoChange))
        painter.fillRect(box.adjusted(3, 6, -3, -6), colours().onAccent);
    else if (option.state.testFlag(QStyle::State_On))
        tick(painter, box.center(), colours().onAccent);
}

void radioButton(QPainter& painter, const QStyleOption& option)
{
    const QRectF box = indicator(painter, option, 7);
    if (option.state.testFlag(QStyle::State_On))
        paintBox(painter, box.adjusted(4, 4, -4, -4), 3, colours().onAccent);
}

void slider(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle)
{
    const Colours& c = colours();
    const QPointF centre = QRectF(handle).center();
    const bool isHorizontal = option.orientation == Qt::Horizontal;
    const QRectF track = isHorizontal ? QRectF(option.rect.x(), centre.y() - 2, option.rect.width(), 4)
                                      : QRectF(centre.x() - 2, option.rect.y(), 4, option.rect.height());
    const QRectF filled = isHorizontal ? QRectF(track.topLeft(), QPointF(centre.x(), track.bottom()))
                                       : QRectF(QPointF(track.left(), centre.y()), track.bottomRight());
    paintBox(painter, track, 2, c.edge);
    paintBox(painter, filled, 2, isEnabled(option) ? c.accent : c.faint);
    paintBox(painter, QRectF(centre - QPointF(6, 6), QSizeF(12, 12)), 6, lightColours().node,
             hasKeyboardFocus(option) ? c.accent : c.faint);
}

void scrollHandle(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle)
{
    if (option.maximum > option.minimum)
        paintBox(painter, handle.adjusted(2, 2, -2, -2), 3, isHovered(option) ? colours().faint : colours().edge);
}

void progressBar(QPainter& painter, const QStyleOptionProgressBar& bar)
{
    QRectF track(bar.rect.x(), QRectF(bar.rect).center().y() - 2, bar.rect.width(), 4);
    paintBox(painter, track, 2, colours().divider);
    const qreal range = qreal(bar.maximum) - bar.minimum;
    track.setWidth(track.width() * (range > 0 ? std::max(0.0, (qreal(bar.progress) - bar.minimum) / range) : 1));
    paintBox(painter, track, 2, withAlpha(colours().accent, range > 0 ? 1 : 0.4));
}

void tabShape(QPainter& painter, const QStyleOptionTab& tab, bool isBoxed)
{
    const bool isCurrent = tab.state.testFlag(QStyle::State_Selected);
    if (isBoxed) {
        painter.fillRect(tab.rect, isCurrent ? colours().canvas : colours().window);
        if (!isCurrent && isHovered(tab))
            painter.fillRect(tab.rect, hoverColour());
        if (!isCurrent)
            rule(painter, tab.rect, Qt::BottomEdge);
        rule(painter, tab.rect, Qt::RightEdge);
    } else if (isCurrent) {
        painter.fillRect(QRect(tab.rect.x() + 10, tab.rect.bottom() - 1, tab.rect.width() - 20, 2), colours().accent);
    }
    if (hasKeyboardFocus(tab))
        paintBox(painter, tab.rect.adjusted(3, 4, -3, -5), controlRadius, {}, colours().accent);
}

void menuItem(QPainter& painter, const QStyleOptionMenuItem& item)
{
    const Colours& c = colours();
    const QRect& bounds = item.rect;
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        if (item.text.isEmpty())
            rule(painter, bounds.adjusted(4, 4, -4, 0), Qt::TopEdge);
        paintText(painter, bounds.adjusted(8, 2, -4, 0), item.text, uiFont(textSize::hint, QFont::Medium), c.muted);
        return;
    }
    if (isEnabled(item) && item.state.testFlag(QStyle::State_Selected))
        paintBox(painter, bounds, 5, c.selection);
    const QRect mark(bounds.x() + 7, bounds.y() + (bounds.height() - 16) / 2, 16, 16);
    if (item.checked)
        tick(painter, QRectF(mark).center(), c.accent);
    else
        item.icon.paint(&painter, mark.adjusted(1, 1, -1, -1), Qt::AlignCenter,
                        isEnabled(item) ? QIcon::Normal : QIcon::Disabled);

    const QRect words = bounds.adjusted(30, 0, -10, 0);
    painter.save();
    painter.setFont(item.font);
    painter.setPen(isEnabled(item) ? c.text : c.faint);
    painter.drawText(words, Qt::AlignVCenter | Qt::TextHideMnemonic | Qt::TextSingleLine,
                     item.text.section(u'\t', 0, 0));
    painter.restore();
    const QColor aside = isEnabled(item) ? c.muted : c.faint;
    paintText(painter, words, item.text.section(u'\t', 1), uiFont(textSize::hint), aside, Qt::AlignRight);
    if (item.menuItemType == QStyleOptionMenuItem::SubMenu)
        paintChevron(painter, {words.right() - 2.0, QRectF(bounds).center().y()}, Qt::RightArrow, aside);
}

void rowHighlight(QPainter& painter, const QStyleOptionViewItem& item, const QWidget* view)
{
    const bool isSelected = item.state.testFlag(QStyle::State_Selected);
    const bool isTable = qobject_cast<const QTableView*>(view) != nullptr;
    if (!isSelected && (isTable || !isHovered(item)))
        return;
    const QColor fill = isSelected ? colours().selection : colours().sunken;
    if (isTable) {
        painter.fillRect(item.rect, fill);
        return;
    }
    QRect row = item.rect;
    if (view != nullptr && view->inherits("QTreeView")) {
        row.setLeft(0);
        row.setWidth(static_cast<const QAbstractItemView*>(view)->viewport()->width());
    }
    painter.save();
    painter.setClipRect(item.rect, Qt::IntersectClip);
    paintBox(painter, row, controlRadius, fill);
    painter.restore();
}

} // namespace sluice::parts
