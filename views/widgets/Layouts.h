#pragma once

#include "views/widgets/Label.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace sluice {

/// Layouts without margins. A null among the widgets is a stretch.
QVBoxLayout* column(std::initializer_list<QWidget*> widgets = {}, int spacing = 8);
QHBoxLayout* row(std::initializer_list<QWidget*> widgets = {}, int spacing = 8);
QWidget* boxed(QLayout* layout);

/// Small words that wrap, such as a line of help.
Label* hint(const QString& text = {}, Tone tone = &Colours::muted);
Label* heading(const QString& text = {}, int pixels = textSize::body);
/// Hides the label if there is nothing to say.
void showOrHide(Label* label, const QString& text);
/// A control with its name on its left.
QWidget* labelled(const QString& label, QWidget* control, int labelWidth = 76);

/// Lays widgets out like words, in as many lines as they need.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget* parent = nullptr);
    ~FlowLayout() override;

    void addItem(QLayoutItem* item) override { m_items.append(item); }
    void insertWidget(int index, QWidget* widget);
    int count() const override { return int(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? m_items.takeAt(index) : nullptr; }
    Qt::Orientations expandingDirections() const override { return Qt::Horizontal; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
    QSize sizeHint() const override { return {0, 0}; }
    void setGeometry(const QRect& bounds) override;

private:
    int arrange(const QRect& bounds, bool places) const;

    QList<QLayoutItem*> m_items;
};

/// Scrolls a form up and down. Tab follows the order in which its controls stand, whenever they were made.
class FormScroll : public QScrollArea {
    Q_OBJECT

public:
    /// `content` stays at the top.
    explicit FormScroll(QWidget* content, QWidget* parent = nullptr);

protected:
    bool focusNextPrevChild(bool next) override;
};

} // namespace sluice
