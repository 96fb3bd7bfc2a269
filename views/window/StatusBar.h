#pragma once

#include <QAbstractButton>
#include <QStatusBar>

class QHBoxLayout;

namespace sluice {

class Label;

/// A few quiet words with an icon. It takes no room without text, and is a button only once `setClickable` is called.
class StatusItem : public QAbstractButton {
    Q_OBJECT

public:
    /// `divided` is the side on which a line parts it from its neighbour.
    explicit StatusItem(Qt::Edges divided = {}, QWidget* parent = nullptr);

    void set(const QString& text, const QIcon& icon = {});
    void setClickable(const QString& toolTip);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::Edges m_divided;
};

/// Items at both ends, and between them whatever was last announced.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(QWidget* parent = nullptr);

    /// A new item, inward of the others on the left or the right.
    StatusItem* addItem(Qt::Edge side);
    void announce(const QString& text);

private:
    QHBoxLayout* m_row;
    Label* m_message;
};

} // namespace sluice
