#include "views/widgets/CardList.h"

#include "views/theme/Icons.h"
#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"

#include <QApplication>
#include <QLayout>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QScrollBar>

namespace sluice {
namespace {

class CardGrip : public QWidget {
public:
    CardGrip(Card& card, CardList& list) : m_card(card), m_list(list)
    {
        setObjectName("grip");
        setFixedSize(14, controlHeight);
        setCursor(Qt::OpenHandCursor);
        setToolTip(Card::tr("Drag to reorder"));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintIcon(painter, "grip-vertical", QRectF(0, (height() - 14) / 2.0, 14, 14), colours().faint);
    }
    void mousePressEvent(QMouseEvent* /*event*/) override { m_list.setCurrent(m_card.index()); }
    void mouseMoveEvent(QMouseEvent* event) override { m_list.dragOver(event->globalPosition().toPoint()); }
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { m_list.dropCard(m_card.index()); }

private:
    Card& m_card;
    CardList& m_list;
};

bool holdsFocus(const QWidget* card)
{
    return card->isAncestorOf(QApplication::focusWidget());
}

/// Finishes what is being typed in a card while it still stands for the same entry.
void dropFocusIn(const QWidget* cards)
{
    if (holdsFocus(cards))
        QApplication::focusWidget()->clearFocus();
}

} // namespace

Card::Card(CardList& list) : QFrame(&list), m_list(list)
{
    setFrameShape(StyledPanel);
}

QWidget* Card::makeGrip()
{
    return new CardGrip(*this, m_list);
}

QToolButton* Card::makeMenuButton()
{
    QToolButton* button = iconButton("three-dots", tr("Move or delete"));
    button->setFixedWidth(24);
    connect(button, &QToolButton::clicked, this, [this, button] {
        dropFocusIn(&m_list);
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        extendMenu(*menu);
        const auto addMove = [&](const QString& text, int to) {
            menu->addAction(text, this, [this, to] { Q_EMIT m_list.moveRequested(m_index, to); })
                ->setEnabled(to >= 0 && to < m_list.count());
        };
        addMove(tr("Move up"), m_index - 1);
        addMove(tr("Move down"), m_index + 1);
        menu->addSeparator();
        menu->addAction(icon("trash"), tr("Delete"), this, [this] { Q_EMIT m_list.removeRequested(m_index); });
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

void Card::extendMenu(QMenu& /*menu*/) {}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    if (frameShape() == NoFrame)
        return;
    QPainter painter(this);
    const bool isMarked = m_list.isOutlined(m_index);
    paintBox(painter, rect(), cardRadius, colours().panel, isMarked ? colours().accent : colours().divider);
}

CardList::CardList(std::function<Card*(CardList&)> makeCard, int spacing, QWidget* parent)
    : QWidget(parent), m_makeCard(std::move(makeCard)), m_spacing(spacing)
{
    setFixedHeight(0);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        while (now != nullptr && now->parentWidget() != this)
            now = now->parentWidget();
        if (const auto* card = qobject_cast<Card*>(now))
            setCurrent(card->index());
    });
}

void CardList::setCount(int count)
{
    m_heights.resize(count);
    while (!m_cards.empty() && m_cards.rbegin()->first >= count)
        release(m_cards.rbegin()->first);
    for (const auto& [index, card] : m_cards)
        card->refresh();
    arrange();
}

Card* CardList::reveal(int index)
{
    setCurrent(index);
    Card* card = cardFor(index);
    arrange();
    if (QScrollArea* area = scrollArea()) {
        // The scroll range follows the new height only once the layouts around the list have run.
        for (const QWidget* outer = this; outer != area; outer = outer->parentWidget())
            QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        area->ensureWidgetVisible(card, 0, m_spacing);
    }
    return card;
}

void CardList::startEditing(int index)
{
    const QList<QWidget*> parts = reveal(index)->findChildren<QWidget*>();
    const auto field = std::ranges::find_if(parts, [](QWidget* part) {
        return part->isVisible() && (part->inherits("QLineEdit") || part->inherits("QPlainTextEdit"));
    });
    if (field != parts.end())
        (*field)->setFocus(Qt::TabFocusReason);
}

void CardList::setCurrent(int index)
{
    if (std::exchange(m_current, index) == index)
        return;
    update();
    Q_EMIT currentChanged(index);
}

void CardList::dragOver(QPoint position)
{
    dropFocusIn(this);
    if (QScrollArea* area = scrollArea())
        area->ensureVisible(0, area->widget()->mapFromGlobal(position).y(), 0, controlHeight);
    const int y = mapFromGlobal(position).y();
    m_dropGap = 0;
    for (int top = 0; m_dropGap < count(); ++m_dropGap) {
        const int height = m_heights[m_dropGap] > 0 ? m_heights[m_dropGap] : m_usualHeight;
        if (y < top + height / 2)
            break;
        top += height + m_spacing;
    }
    update();
}

void CardList::dropCard(int index)
{
    const int gap = std::exchange(m_dropGap, -1);
    update();
    const int to = gap > index ? gap - 1 : gap;
    if (gap >= 0 && to != index) {
        Q_EMIT moveRequested(index, to);
        setCurrent(to);
    }
}

bool CardList::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (const QScrollArea* area = type == QEvent::Show ? scrollArea() : nullptr) {
        connect(area->verticalScrollBar(), &QScrollBar::valueChanged, this, &CardList::arrange, Qt::UniqueConnection);
        connect(area->verticalScrollBar(), &QScrollBar::rangeChanged, this, &CardList::arrange,
                Qt::ConnectionType(Qt::UniqueConnection | Qt::QueuedConnection));
    }
    if (type == QEvent::Show || type == QEvent::Resize || type == QEvent::LayoutRequest)
        arrange();
    return QWidget::event(event);
}

void CardList::paintEvent(QPaintEvent* /*event*/)
{
    if (m_dropGap < 0)
        return;
    QPainter painter(this);
    painter.fillRect(0, std::clamp(topOf(m_dropGap) - m_spacing / 2 - 1, 0, height() - 2), width(), 2,
                     colours().accent);
}

QScrollArea* CardList::scrollArea() const
{
    for (QWidget* outer = parentWidget(); outer != nullptr && !outer->isWindow(); outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer))
            return area;
    }
    return nullptr;
}

int CardList::topOf(int index) const
{
    int top = 0;
    for (int above = 0; above < index; ++above)
        top += (m_heights[above] > 0 ? m_heights[above] : m_usualHeight) + m_spacing;
    return top;
}

Card* CardList::cardFor(int index)
{
    if (const auto found = m_cards.find(index); found != m_cards.end())
        return found->second;
    if (m_spareCards.empty())
        m_spareCards.push_back(m_makeCard(*this));
    Card* card = m_cards[index] = m_spareCards.back();
    m_spareCards.pop_back();
    card->m_index = index;
    card->refresh();
    card->resize(width(), card->height());
    card->show();
    return card;
}

void CardList::release(int index)
{
    Card* card = m_cards.extract(index).mapped();
    card->hide();
    m_spareCards.push_back(card);
}

void CardList::arrange()
{
    if (m_isArranging || !isVisible())
        return;
    const QScopedValueRollback arranging(m_isArranging, true);
    const QScrollArea* area = scrollArea();
    constexpr int lookAhead = 40;
    const int from = area != nullptr ? mapFrom(area->viewport(), QPoint()).y() - lookAhead : 0;
    const int to = area != nullptr ? from + area->viewport()->height() + 2 * lookAhead : INT_MAX;
    int top = 0;
    for (int index = 0; index < count(); ++index) {
        const int expected = m_heights[index] > 0 ? m_heights[index] : m_usualHeight;
        // The current card and its neighbours stay, for the caret, for a drag, and for Tab to go to.
        const bool isNeeded =
            (top + expected >= from && top <= to) || (m_current >= 0 && std::abs(index - m_current) <= 1);
        if (isNeeded) {
            Card* card = cardFor(index);
            m_heights[index] = card->hasHeightForWidth() ? card->heightForWidth(width()) : card->sizeHint().height();
            card->setGeometry(0, top, width(), m_heights[index]);
            if (index == 0)
                m_usualHeight = m_heights[index];
        } else if (m_cards.contains(index)) {
            release(index);
        }
        top += (isNeeded ? m_heights[index] : expected) + m_spacing;
    }
    setFixedHeight(std::max(0, top - m_spacing));
}

} // namespace sluice
