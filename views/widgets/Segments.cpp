#include "views/widgets/Segments.h"

#include "views/theme/Painting.h"
#include "views/widgets/Layouts.h"

#include <QAbstractButton>
#include <QPainter>

namespace sluice {
namespace {

class Segment : public QAbstractButton {
public:
    explicit Segment(const QString& label)
    {
        setText(label);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setFont(uiFont(textSize::body, QFont::Medium));
    }

    QSize sizeHint() const override { return {fontMetrics().horizontalAdvance(text()) + 24, controlHeight - 4}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const Colours& c = colours();
        // A ring around one that only happens to have the focus would pass for the choice.
        const bool isRinged = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
        if (isChecked() || isRinged)
            paintBox(painter, rect(), controlRadius - 1, isChecked() ? c.panel : QColor(),
                     isRinged ? c.accent : c.edge);
        paintText(painter, rect(), text(), font(), isChecked() && isEnabled() ? c.accent : c.muted, Qt::AlignHCenter);
    }
};

} // namespace

Segments::Segments(const QStringList& labels, QWidget* parent) : QWidget(parent)
{
    setLayout(row({}, 0));
    layout()->setContentsMargins(2, 2, 2, 2);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (const QString& label : labels) {
        auto* segment = new Segment(label);
        m_buttons.addButton(segment, layout()->count());
        layout()->addWidget(segment);
    }
}

void Segments::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), controlRadius, colours().sunken);
}

} // namespace sluice
