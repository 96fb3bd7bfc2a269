// Which part draws each of Qt's style elements. What is not named here is left to Fusion.

#include "views/theme/Icons.h"
#include "views/theme/Painting.h"
#include "views/theme/StyleParts.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QPainter>

namespace sluice {
namespace {

ButtonLook usualLook(const QStyleOptionButton& button)
{
    if (button.features.testFlag(QStyleOptionButton::Flat))
        return ButtonLook::Flat;
    return button.features.testFlag(QStyleOptionButton::DefaultButton) ? ButtonLook::Primary : ButtonLook::Outlined;
}

void drawPopupFrame(QPainter& painter, const QRect& bounds)
{
    paintBox(painter, bounds, 0, colours().node, colours().edge);
}

void drawShapedFrame(QPainter& painter, const QStyleOptionFrame& frame, const QWidget* widget)
{
    const QPoint centre = frame.rect.center();
    if (frame.frameShape == QFrame::HLine)
        parts::rule(painter, {frame.rect.x(), centre.y(), frame.rect.width(), 1}, Qt::TopEdge);
    else if (frame.frameShape == QFrame::VLine)
        parts::rule(painter, {centre.x(), frame.rect.y(), 1, frame.rect.height()}, Qt::LeftEdge);
    else if (frame.frameShape == QFrame::NoFrame)
        return;
    else if (widget != nullptr && widget->isWindow())
        drawPopupFrame(painter, frame.rect);
    else if (qobject_cast<const QAbstractScrollArea*>(widget) != nullptr)
        parts::fieldPanel(painter, frame);
    else
        paintBox(painter, frame.rect, cardRadius, {}, colours().divider);
}

} // namespace

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    const Colours& c = colours();
    const QPointF centre = QRectF(option->rect).center();
    switch (element) {
    case PE_FrameFocusRect:
        if (qobject_cast<const QAbstractItemView*>(widget) && option->state.testFlag(State_KeyboardFocusChange))
            paintBox(*painter, option->rect, controlRadius, {}, withAlpha(c.accent, 0.6));
        return;
    case PE_FrameLineEdit:
    case PE_FrameMenu:
    case PE_FrameStatusBarItem:
    case PE_IndicatorTabTearLeft:
    case PE_IndicatorTabTearRight:
        return;
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0)
            parts::fieldPanel(*painter, *option);
        else if (widget != nullptr && widget->parent() != nullptr &&
                 qobject_cast<const QAbstractItemView*>(widget->parent()->parent()) != nullptr)
            paintBox(*painter, option->rect, 3, c.field, c.accent);
        return;
    case PE_PanelButtonTool:
        return parts::buttonPanel(*painter, *option, lookOf(widget, ButtonLook::Flat));
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return parts::checkBox(*painter, *option);
    case PE_IndicatorRadioButton:
        return parts::radioButton(*painter, *option);
    case PE_PanelMenu:
        return drawPopupFrame(*painter, option->rect);
    case PE_PanelTipLabel:
        return painter->fillRect(option->rect, c.text);
    case PE_PanelStatusBar:
        painter->fillRect(option->rect, c.window);
        return parts::rule(*painter, option->rect, Qt::TopEdge);
    case PE_FrameTabWidget:
        return parts::rule(*painter, option->rect, Qt::TopEdge);
    case PE_FrameTabBarBase:
        return parts::rule(*painter, option->rect, Qt::BottomEdge);
    case PE_FrameGroupBox:
        return paintBox(*painter, option->rect, cardRadius, {}, c.divider);
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(QRect(int(centre.x()), int(centre.y()) - 9, 1, 18), c.divider);
    case PE_IndicatorDockWidgetResizeHandle:
        return painter->fillRect(option->rect, c.divider);
    case PE_IndicatorTabClose:
        if (option->state.testFlag(State_MouseOver))
            paintBox(*painter, option->rect, 4, hoverColour());
        if (option->state.testAnyFlags(State_Selected | State_MouseOver))
            paintIcon(*painter, "x", QRectF(centre - QPointF(7.5, 7.5), QSizeF(15, 15)), c.muted);
        return;
    case PE_IndicatorBranch:
        if (option->state.testFlag(State_Children))
            paintChevron(*painter, centre + QPointF(2, 0),
                         option->state.testFlag(State_Open) ? Qt::DownArrow : Qt::RightArrow, c.faint);
        return;
    case PE_PanelItemViewItem:
    case PE_PanelItemViewRow:
        if (const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option)) {
            painter->fillRect(item->rect, item->backgroundBrush);
            parts::rowHighlight(*painter, *item, widget);
        }
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    const Colours& c = colours();
    switch (element) {
    case CE_PushButton:
        if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option)) {
            const ButtonLook look = lookOf(widget, usualLook(*button));
            QRect bounds = button->rect;
            parts::buttonPanel(*painter, *button, look);
            if (button->features.testFlag(QStyleOptionButton::HasMenu)) {
                paintChevron(*painter, {bounds.right() - 12.0, QRectF(bounds).center().y()}, Qt::DownArrow, c.muted);
                bounds.adjust(0, 0, -14, 0);
            }
            parts::buttonLabel(*painter, *button, bounds, button->icon, button->iconSize, button->text, look);
        }
        return;
    case CE_TabBarTabShape:
        if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option))
            parts::tabShape(*painter, *tab, hasBoxedTabs(widget));
        return;
    case CE_TabBarTabLabel:
        if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option)) {
            QStyleOptionTab label = *tab;
            if (tab->state.testFlag(State_Enabled) && !tab->state.testAnyFlags(State_Selected | State_MouseOver))
                label.palette.setColor(QPalette::WindowText, c.muted);
            label.state.setFlag(State_HasFocus, false);
            // Qt leaves 4 pixels between an icon and its text, which is too few.
            if (!label.icon.isNull()) {
                label.icon.paint(painter, alignedRect(label.direction, Qt::AlignLeft | Qt::AlignVCenter, label.iconSize,
                                                      label.rect.adjusted(13, 0, -13, 0)));
                label.rect.adjust(label.iconSize.width() + 8, 0, 3, 0);
                label.icon = {};
            }
            QProxyStyle::drawControl(element, &label, painter, widget);
        }
        return;
    case CE_MenuBarEmptyArea:
        return painter->fillRect(option->rect, c.window);
    case CE_MenuBarItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option)) {
            painter->fillRect(item->rect, c.window);
            if (item->state.testFlag(State_Selected))
                paintBox(*painter, item->rect, 5, hoverColour());
            painter->setPen(item->state.testFlag(State_Enabled) ? c.text : c.faint);
            painter->drawText(item->rect, Qt::AlignCenter | Qt::TextHideMnemonic, item->text);
        }
        return;
    case CE_MenuItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option))
            parts::menuItem(*painter, *item);
        return;
    case CE_MenuEmptyArea:
    case CE_SizeGrip:
        return;
    case CE_ToolBar:
        painter->fillRect(option->rect, c.window);
        return parts::rule(*painter, option->rect, Qt::BottomEdge);
    case CE_Splitter:
        return painter->fillRect(option->rect, c.divider);
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, c.panel);
        return parts::rule(*painter, option->rect, Qt::BottomEdge);
    case CE_HeaderLabel:
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option))
            paintText(*painter, header->rect, header->text, uiFont(textSize::hint), c.muted,
                      header->textAlignment & Qt::AlignHorizontal_Mask);
        return;
    case CE_ProgressBar:
        if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option))
            parts::progressBar(*painter, *bar);
        return;
    case CE_ShapedFrame:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option))
            drawShapedFrame(*painter, *frame, widget);
        return;
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const
{
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    const auto* range = qstyleoption_cast<const QStyleOptionSlider*>(option);
    const QColor arrow = option->state.testFlag(State_Enabled) ? colours().muted : colours().faint;
    const QPointF arrowCentre(option->rect.right() - 12, QRectF(option->rect).center().y());

    if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option)) {
        // A tab bar's scroll buttons lie over its tabs.
        if (widget != nullptr && qobject_cast<const QTabBar*>(widget->parent()) != nullptr)
            painter->fillRect(option->rect, hasBoxedTabs(widget->parentWidget()) ? colours().window : colours().panel);
        parts::toolButton(*painter, *button, lookOf(widget, ButtonLook::Flat));
    } else if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
        if (combo->frame)
            parts::fieldPanel(*painter, *option);
        paintChevron(*painter, arrowCentre, Qt::DownArrow, arrow);
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        parts::fieldPanel(*painter, *option);
        if (spin->buttonSymbols != QAbstractSpinBox::NoButtons) {
            paintChevron(*painter, arrowCentre + QPointF(2, -4), Qt::UpArrow, arrow);
            paintChevron(*painter, arrowCentre + QPointF(2, 4), Qt::DownArrow, arrow);
        }
    } else if (range != nullptr && control == CC_ScrollBar) {
        painter->fillRect(option->rect, option->palette.window());
        parts::scrollHandle(*painter, *range, part(SC_ScrollBarSlider));
    } else if (range != nullptr && control == CC_Slider) {
        parts::slider(*painter, *range, part(SC_SliderHandle));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace sluice
