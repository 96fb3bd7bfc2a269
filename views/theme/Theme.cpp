#include "views/theme/Theme.h"

#include "views/theme/Style.h"

#include <QApplication>
#include <QToolTip>

namespace sluice {
namespace {

QPalette paletteOf(const Colours& c)
{
    QPalette palette(c.text, c.node, c.panel, c.divider, c.edge, c.text, c.onAccent, c.field, c.panel);
    palette.setColor(QPalette::Midlight, c.divider);
    palette.setColor(QPalette::AlternateBase, c.window);
    palette.setColor(QPalette::PlaceholderText, c.faint);
    palette.setColor(QPalette::Highlight, mixed(c.field, c.accent, 0.28));
    palette.setColor(QPalette::HighlightedText, c.text);
    palette.setColor(QPalette::Link, c.accent);
    palette.setColor(QPalette::LinkVisited, c.accent);
    palette.setColor(QPalette::ToolTipBase, c.text);
    palette.setColor(QPalette::ToolTipText, c.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText})
        palette.setColor(QPalette::Disabled, role, c.faint);
    palette.setColor(QPalette::Disabled, QPalette::Base, c.sunken);
    return palette;
}

} // namespace

const Colours& lightColours()
{
    // clang-format off
    static const Colours light{
        .window = 0xF6F7F9, .panel = 0xFFFFFF, .canvas = 0xFAFBFC,
        .node = 0xFFFFFF, .field = 0xFFFFFF, .sunken = 0xF3F4F7,
        .divider = 0xE3E5EA, .edge = 0xCFD3DB, .gridDot = 0xD8DBE2,
        .text = 0x1B1E26, .muted = 0x646B7A, .faint = 0x9298A6,
        .outline = 0x4B5262, .flow = 0x757D8D,
        .accent = 0x4F5BD5, .selection = 0xECEEFC, .onAccent = 0xFFFFFF,
        .warning = 0xA8620A, .changed = 0xFDF4E3, .error = 0xD03B40, .success = 0x1C8556,
        .codeField = 0x1F63B8, .codeVariable = 0x8A3FC2, .codeNumber = 0xB4510F, .codeText = 0x1C7A4F,
        .tokens = {0x0B8A7D, 0xB93A9B, 0xB4510F, 0x1F63B8, 0x5F7F12, 0x8A3FC2}};
    // clang-format on
    return light;
}

const Colours& darkColours()
{
    // clang-format off
    static const Colours dark{
        .window = 0x15171C, .panel = 0x1A1C22, .canvas = 0x111317,
        .node = 0x1F222A, .field = 0x14161A, .sunken = 0x23262E,
        .divider = 0x2A2D36, .edge = 0x3A3F4B, .gridDot = 0x272A32,
        .text = 0xE6E8EE, .muted = 0x9BA2B1, .faint = 0x6C7383,
        .outline = 0x7C8496, .flow = 0x596071,
        .accent = 0x8B95FF, .selection = 0x262A48, .onAccent = 0x111317,
        .warning = 0xF0B552, .changed = 0x332A19, .error = 0xF4696E, .success = 0x56C990,
        .codeField = 0x7DB8FF, .codeVariable = 0xC9A0FF, .codeNumber = 0xF3A873, .codeText = 0x7FD6A4,
        .tokens = {0x3DD6C0, 0xF28AD5, 0xF3A873, 0x7DB8FF, 0xB5D65C, 0xC9A0FF}};
    // clang-format on
    return dark;
}

const Colours& colours()
{
    return Theme::instance().isDark() ? darkColours() : lightColours();
}

QColor withAlpha(QColor colour, qreal alpha)
{
    colour.setAlphaF(float(alpha));
    return colour;
}

QColor mixed(const QColor& base, const QColor& other, qreal amount)
{
    const auto channel = [amount](int from, int to) { return qRound(from + (to - from) * amount); };
    return {channel(base.red(), other.red()), channel(base.green(), other.green()), channel(base.blue(), other.blue())};
}

QFont uiFont(int pixels, QFont::Weight weight)
{
    QFont font(QStringList{"Inter"});
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    // Unhinted text is as wide at any zoom or scale factor.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

QFont codeFont(int pixels)
{
    QFont font = uiFont(pixels);
    font.setFamilies({"Noto Sans Mono"});
    font.setStyleHint(QFont::Monospace, QFont::NoSubpixelAntialias);
    return font;
}

Theme& Theme::instance()
{
    static Theme theme;
    return theme;
}

void Theme::install()
{
    if (std::exchange(m_isInstalled, true))
        return;
    m_isSystemDark = QApplication::palette().window().color().lightnessF() < 0.5F;
    QApplication::setStyle(new Style);
    QApplication::setFont(uiFont());
    for (const char* widgets : {"QPushButton", "QToolButton", "QTabBar"})
        QApplication::setFont(uiFont(textSize::body, QFont::Medium), widgets);
    QApplication::setFont(uiFont(textSize::hint), "QHeaderView");
    QToolTip::setFont(uiFont(textSize::hint));
    apply();
}

void Theme::setMode(Mode mode)
{
    if (std::exchange(m_mode, mode) != mode)
        apply();
}

void Theme::setSystemDark(bool isDark)
{
    if (std::exchange(m_isSystemDark, isDark) != isDark)
        apply();
}

void Theme::apply()
{
    const QPalette palette = paletteOf(colours());
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    Q_EMIT changed();
    for (QWidget* widget : QApplication::allWidgets())
        widget->update();
}

} // namespace sluice
