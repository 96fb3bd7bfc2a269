#include "views/window/StatusBar.h"

#include "views/theme/Painting.h"
#include "views/widgets/Label.h"
#include "views/widgets/Surface.h"

#include <QBoxLayout>
#include <QPainter>

namespace sluice {

StatusItem::StatusItem(Qt::Edges divided, QWidget* parent) : QAbstractButton(parent), m_divided(divided)
{
    setFont(uiFont(textSize::hint));
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed); // Many long ones must not widen the window.
    hide();
}

void StatusItem::set(const QString& text, const QIcon& icon)
{
    setAccessibleName(text);
    setText(withoutMnemonics(text));
    setIcon(icon);
    setVisible(!text.isEmpty());
}

void StatusItem::setClickable(const QString& toolTip)
{
    setAttribute(Qt::WA_TransparentForMouseEvents, false);
    setAttribute(Qt::WA_Hover);
    setToolTip(toolTip);
}

QSize StatusItem::sizeHint() const
{
    return {std::min(fontMetrics().horizontalAdvance(accessibleName()), 280) + (icon().isNull() ? 25 : 44), 19};
}

void StatusItem::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (underMouse())
        paintBox(painter, rect().adjusted(4, 0, -4, 0), 4, hoverColour());
    if (m_divided)
        painter.fillRect(m_divided.testFlag(Qt::LeftEdge) ? 0 : width() - 1, 2, 1, height() - 4, colours().divider);
    icon().paint(&painter, {12, (height() - 13) / 2, 13, 13});
    paintText(painter, rect().adjusted(icon().isNull() ? 12 : 31, 0, -12, 0), accessibleName(), font(),
              colours().muted);
}

StatusBar::StatusBar(QWidget* parent)
    : QStatusBar(parent), m_message(new Label({}, &Colours::text, uiFont(textSize::hint)))
{
    setSizeGripEnabled(false);
    setFixedHeight(24);
    auto* items = new QWidget;
    m_row = tight<QHBoxLayout>(items);
    m_message->setContentsMargins(12, 0, 12, 0);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_row->addWidget(m_message, 1);
    // QStatusBar would show a message in place of the items, so they cover it and show the message themselves.
    addPermanentWidget(items, 1);
    connect(this, &QStatusBar::messageChanged, m_message, &QLabel::setText);
}

StatusItem* StatusBar::addItem(Qt::Edge side)
{
    const bool isLeft = side == Qt::LeftEdge;
    const int position = m_row->indexOf(m_message) + (isLeft ? 0 : 1);
    const bool isOutermost = position == (isLeft ? 0 : m_row->count());
    auto* item = new StatusItem(isOutermost ? Qt::Edges() : side);
    m_row->insertWidget(position, item);
    return item;
}

void StatusBar::announce(const QString& text)
{
    showMessage(text, 8000);
}

} // namespace sluice
