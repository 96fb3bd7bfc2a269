#pragma once

#include <QColor>
#include <QFont>
#include <QObject>

#include <array>

namespace sluice {

/// Every colour that the program uses, by what it is for.
struct Colours {
    QColor window, panel, canvas;
    QColor node, field, sunken;
    QColor divider, edge, gridDot;
    QColor text, muted, faint;
    QColor outline, flow;
    QColor accent, selection, onAccent;
    QColor warning, changed, error, success;
    QColor codeField, codeVariable, codeNumber, codeText;
    std::array<QColor, 6> tokens;

    /// The colour of the process with this index, from 0.
    QColor token(std::size_t process) const { return tokens[process % tokens.size()]; }
};

/// A colour by name, such as `&Colours::muted`. Keep one of these, not a QColor, to follow the theme.
using Tone = QColor Colours::*;

/// Those of the theme in force. Read them while painting.
const Colours& colours();
/// For paper and exported pictures, whatever the theme.
const Colours& lightColours();
const Colours& darkColours();

QColor withAlpha(QColor colour, qreal alpha);
/// `base`, moved by `amount` (0 to 1) towards `other`.
QColor mixed(const QColor& base, const QColor& other, qreal amount);

/// In logical pixels.
namespace textSize {
constexpr int caption = 11;
constexpr int hint = 12;
constexpr int body = 13;
constexpr int title = 14;
constexpr int heading = 18;
} // namespace textSize

QFont uiFont(int pixels = textSize::body, QFont::Weight weight = QFont::Normal);
QFont codeFont(int pixels = textSize::hint);

/// Switches the whole application between light and dark. Every widget is repainted when it does.
class Theme : public QObject {
    Q_OBJECT

public:
    enum class Mode { System, Light, Dark };
    Q_ENUM(Mode)

    static Theme& instance();

    /// Gives the application its style, fonts and palette. A second call does nothing.
    void install();

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// What Mode::System comes to.
    void setSystemDark(bool isDark);
    bool isDark() const { return m_mode == Mode::System ? m_isSystemDark : m_mode == Mode::Dark; }

Q_SIGNALS:
    void changed();

private:
    Theme() = default;
    void apply();

    Mode m_mode = Mode::System;
    bool m_isSystemDark = false;
    bool m_isInstalled = false;
};

} // namespace sluice
