#include "views/editors/Segments.h"

#include "views/editors/Layouts.h"
#include "views/theme/Painting.h"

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
        if (isChecked() || hasFocus())
            paintBox(painter, rect(), controlRadius - 1, isChecked() ? c.panel : QColor(),
                     hasFocus() ? c.accent : c.edge);
        paintText(painter, rect(), text(), font(), isChecked() && isEnabled() ? c.text : c.muted, Qt::AlignHCenter);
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
