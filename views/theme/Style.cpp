// The style's sizes and behaviour. StyleDrawing.cpp has its looks.

#include "views/theme/Style.h"

#include "views/theme/Icons.h"
#include "views/theme/Painting.h"

#include <QAbstractButton>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QStyleOption>
#include <QTabBar>
#include <QToolBar>

namespace sluice {
namespace {

constexpr const char* lookProperty = "buttonLook";
constexpr const char* boxedProperty = "boxedTabs";

bool isInToolBar(const QWidget* widget)
{
    return widget != nullptr && qobject_cast<const QToolBar*>(widget->parent()) != nullptr;
}

QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part)
{
    const bool isHorizontal = bar.orientation == Qt::Horizontal;
    const int length = isHorizontal ? bar.rect.width() : bar.rect.height();
    const qint64 whole = qint64(bar.maximum) - bar.minimum + bar.pageStep;
    const int handle = std::min(length, std::max(28, int(qint64(length) * bar.pageStep / std::max<qint64>(whole, 1))));
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - handle, bar.upsideDown);
    const auto span = [&](int from, int size) {
        return isHorizontal ? QRect(from, 0, size, bar.rect.height()) : QRect(0, from, bar.rect.width(), size);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return span(0, length);
    case QStyle::SC_ScrollBarSlider:
        return span(start, handle);
    case QStyle::SC_ScrollBarSubPage:
        return span(0, start);
    case QStyle::SC_ScrollBarAddPage:
        return span(start + handle, length - start - handle);
    default:
        return {};
    }
}

} // namespace

void setButtonLook(QAbstractButton* button, ButtonLook look)
{
    button->setProperty(lookProperty, int(look));
    button->updateGeometry();
    button->update();
}

void setBoxedTabs(QTabBar* tabs)
{
    tabs->setProperty(boxedProperty, true);
}

Style::Style() : QProxyStyle("Fusion") {}

ButtonLook Style::lookOf(const QWidget* button, ButtonLook usual)
{
    const QVariant look = button != nullptr ? button->property(lookProperty) : QVariant();
    return look.isValid() ? ButtonLook(look.toInt()) : usual;
}

bool Style::hasBoxedTabs(const QWidget* tabs)
{
    return tabs != nullptr && tabs->property(boxedProperty).toBool();
}

void Style::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (auto* view = qobject_cast<QAbstractItemView*>(widget)) {
        view->viewport()->setAttribute(Qt::WA_Hover);
        if (view->frameShape() == QFrame::NoFrame)
            view->viewport()->setBackgroundRole(QPalette::Window);
    }
    if (auto* header = qobject_cast<QHeaderView*>(widget)) {
        header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        header->setHighlightSections(false);
    }
    // The framed area's own background would cover the frame's round corners.
    if (auto* area = qobject_cast<QAbstractScrollArea*>(widget); area && area->frameShape() == QFrame::StyledPanel)
        area->viewport()->setAutoFillBackground(false);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical:
    case PM_TabBarTabShiftHorizontal:
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap:
    case PM_MenuBarPanelWidth:
    case PM_MenuBarItemSpacing:
    case PM_ToolBarFrameWidth:
    case PM_SubMenuOverlap:
        return 0;
    case PM_SplitterWidth:
    case PM_DockWidgetSeparatorExtent:
    case PM_MenuPanelWidth:
    case PM_TabBarBaseHeight:
        return 1;
    case PM_DefaultFrameWidth:
        return qobject_cast<const QAbstractScrollArea*>(widget) != nullptr ? 3 : 1;
    case PM_MenuBarVMargin:
    case PM_ToolBarItemSpacing:
        return 3;
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth:
        return 4;
    case PM_MenuBarHMargin:
    case PM_ToolBarItemMargin:
    case PM_HeaderMargin:
        return 6;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
        return 8;
    case PM_ScrollBarExtent:
        return 10;
    case PM_ToolBarSeparatorExtent:
        return 13;
    case PM_SmallIconSize:
    case PM_ButtonIconSize:
    case PM_TabBarIconSize:
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_SliderLength:
    case PM_SliderThickness:
        return 14;
    case PM_ToolBarIconSize:
        return 15;
    case PM_TreeViewIndentation:
        return 16;
    case PM_TabCloseIndicatorWidth:
    case PM_TabCloseIndicatorHeight:
        return 18;
    case PM_TabBarTabHSpace:
        return hasBoxedTabs(widget) ? 28 : 20;
    case PM_HeaderDefaultSectionSizeVertical:
        return 26;
    case PM_MessageBoxIconSize:
        return 28;
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin:
        return widget != nullptr && widget->isWindow() ? panelPadding : 8;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* result) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
    case SH_Widget_Animation_Duration:
    case SH_ItemView_ActivateItemOnSingleClick:
    case SH_ScrollBar_Transient:
        return 0;
    case SH_DialogButtonLayout:
        return QDialogButtonBox::GnomeLayout;
    case SH_ItemView_ScrollMode:
        return QAbstractItemView::ScrollPerPixel;
    case SH_Table_GridLineColor:
        return int(colours().divider.rgba());
    case SH_FormLayoutLabelAlignment:
        return Qt::AlignLeft | Qt::AlignVCenter;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QIcon Style::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const
{
    switch (which) {
    case SP_MessageBoxInformation:
        return icon("info-circle", &Colours::accent);
    case SP_MessageBoxQuestion:
        return icon("question-circle", &Colours::accent);
    case SP_MessageBoxWarning:
        return icon("exclamation-triangle", &Colours::warning);
    case SP_MessageBoxCritical:
        return icon("x-octagon", &Colours::error);
    case SP_LineEditClearButton:
        return icon("x", &Colours::muted);
    case SP_ToolBarHorizontalExtensionButton:
        return icon("three-dots", &Colours::muted);
    case SP_ArrowBack:
        return icon("arrow-left");
    case SP_ArrowForward:
        return icon("arrow-right");
    case SP_FileDialogToParent:
        return icon("arrow-up");
    case SP_FileDialogNewFolder:
        return icon("folder-plus");
    case SP_FileDialogListView:
        return icon("grid");
    case SP_FileDialogDetailedView:
        return icon("list-ul");
    case SP_DirIcon:
        return icon("folder2", &Colours::accent);
    case SP_FileIcon:
        return icon("file-earmark", &Colours::muted);
    default:
        return QProxyStyle::standardIcon(which, option, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const
{
    const auto control = [&](int padding) {
        return QSize(contents.width() + padding, std::max(controlHeight, contents.height() + 6));
    };
    switch (type) {
    case CT_PushButton:
        return lookOf(widget, ButtonLook::Outlined) == ButtonLook::Link ? QSize(contents.width() + 10, 22)
                                                                        : control(26);
    case CT_ToolButton: {
        const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        const ButtonLook look = lookOf(widget, ButtonLook::Flat);
        if (button == nullptr || button->toolButtonStyle == Qt::ToolButtonIconOnly)
            return contents.expandedTo({16, 16}) + (isInToolBar(widget) ? QSize(12, 12) : QSize(10, 10));
        if (look == ButtonLook::Link)
            return {contents.width() + 4, 22};
        const bool hasMenu = button->features.testFlag(QStyleOptionToolButton::HasMenu);
        return control((look == ButtonLook::Flat ? 10 : 18) + (hasMenu ? 14 : 0));
    }
    case CT_LineEdit: {
        const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
        return frame != nullptr && frame->lineWidth > 0 ? control(14) : contents;
    }
    case CT_ComboBox:
    case CT_SpinBox:
        return control(36);
    case CT_TabBarTab:
        return {contents.width(), 34};
    case CT_MenuBarItem:
        return {contents.width() + 18, 24};
    case CT_MenuItem: {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        if (item != nullptr && item->menuItemType == QStyleOptionMenuItem::Separator)
            return item->text.isEmpty() ? QSize(8, 9) : QSize(item->fontMetrics.horizontalAdvance(item->text) + 16, 24);
        return {std::max(contents.width() + 76, 150), 26};
    }
    case CT_ItemViewItem:
        return (QProxyStyle::sizeFromContents(type, option, contents, widget) + QSize(8, 0)).expandedTo({0, 24});
    case CT_HeaderSection:
        return {QProxyStyle::sizeFromContents(type, option, contents, widget).width(), 26};
    default:
        return QProxyStyle::sizeFromContents(type, option, contents, widget);
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0)
        return usual.adjusted(6, 0, -4, 0);
    if (element == SE_TabBarTabRightButton)
        return usual.translated(hasBoxedTabs(widget) ? 6 : 2, 0);
    if (element == SE_ItemViewItemText || element == SE_ItemViewItemDecoration ||
        element == SE_ItemViewItemCheckIndicator)
        return usual.adjusted(3, 0, element == SE_ItemViewItemText ? 0 : 3, 0);
    return usual;
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const
{
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option); bar && control == CC_ScrollBar)
        return scrollBarPart(*bar, part);
    if ((control == CC_ComboBox && part == SC_ComboBoxEditField) ||
        (control == CC_SpinBox && part == SC_SpinBoxEditField))
        return option->rect.adjusted(7, 2, -22, -2);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

} // namespace sluice
