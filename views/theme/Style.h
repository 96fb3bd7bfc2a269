#pragma once

#include <QProxyStyle>

class QAbstractButton;
class QTabBar;

namespace sluice {

/// Push buttons are Outlined and tool buttons Flat, unless they are told otherwise. A dialog's default is Primary.
enum class ButtonLook { Outlined, Flat, Primary, Link };
void setButtonLook(QAbstractButton* button, ButtonLook look);

/// Tabs are words with a line under the current one. This makes them boxes, as for open documents.
void setBoxedTabs(QTabBar* tabs);

/// Draws every standard widget in the theme's colours. It is code, since style sheets are slow to start.
/// A QFrame with StyledPanel is a rounded card; HLine and VLine are dividers.
class Style : public QProxyStyle {
public:
    Style();

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override;
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;

private:
    static ButtonLook lookOf(const QWidget* button, ButtonLook usual);
    static bool hasBoxedTabs(const QWidget* tabs);
};

} // namespace sluice
