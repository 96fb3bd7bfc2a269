#pragma once

#include "views/widgets/Surface.h"

class QPushButton;

namespace sluice {

class Badge;
class Label;

/// What the guided tour asks a person to do next, with the way out.
class TourStrip : public Surface {
    Q_OBJECT

public:
    explicit TourStrip(QWidget* parent = nullptr);

    /// `step` counts from 1. Past `count`, the tour is over.
    void instruct(int step, int count, const QString& title, const QString& text);

Q_SIGNALS:
    void left();

private:
    Badge* m_progress;
    Label* m_title;
    Label* m_text;
    QPushButton* m_leave;
};

} // namespace sluice
