#pragma once

#include <QCheckBox>

namespace sluice {

/// A check box drawn as a switch: its text, if any, on the left, and the switch at the far right.
class Switch : public QCheckBox {
    Q_OBJECT

public:
    explicit Switch(const QString& text = {}, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }
    void paintEvent(QPaintEvent* event) override;
};

} // namespace sluice
