#pragma once

#include "views/theme/Theme.h"

#include <QLabel>

namespace sluice {

/// Plain text in one of the theme's colours. Unless it wraps, it ends in an ellipsis where there is no room.
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(const QString& text = {}, Tone tone = &Colours::text, const QFont& font = uiFont(),
                   QWidget* parent = nullptr);

    void setTone(Tone tone);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone;
};

/// A word or a count on a small plate.
class Badge : public QLabel {
    Q_OBJECT

public:
    explicit Badge(const QString& text = {}, Tone tone = &Colours::muted, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone;
};

/// An icon that is only to be looked at.
class IconLabel : public QWidget {
    Q_OBJECT

public:
    explicit IconLabel(QIcon icon = {}, int side = 14, QWidget* parent = nullptr);

    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon m_icon;
};

/// Users' text as a tooltip, which Qt would otherwise take for markup.
QString plainToolTip(const QString& text);
/// Users' text for a menu, tab or button, where "&" would otherwise mark a shortcut.
QString withoutMnemonics(QString text);

} // namespace sluice
