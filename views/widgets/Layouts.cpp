#include "views/widgets/Layouts.h"

#include "views/theme/Painting.h"

#include <QApplication>

namespace sluice {
namespace {

template <typename Box>
Box* filledBox(std::initializer_list<QWidget*> widgets, int spacing)
{
    auto* box = new Box;
    box->setContentsMargins({});
    box->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget != nullptr)
            box->addWidget(widget);
        else
            box->addStretch();
    }
    return box;
}

void collectTabStops(QWidget* widget, QWidgetList& stops)
{
    if (!widget->isVisible() || !widget->isEnabled())
        return;
    if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr) {
        stops << widget;
        return;
    }
    QWidgetList children = widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf([](const QWidget* child) { return child->isWindow() || child->isHidden(); });
    std::ranges::stable_sort(children, {}, &QWidget::y);
    for (auto line = children.begin(); line != children.end();) {
        const int bottom = (*line)->geometry().bottom();
        const auto end =
            std::find_if(line + 1, children.end(), [bottom](QWidget* other) { return other->y() >= bottom; });
        std::ranges::stable_sort(line, end, {}, &QWidget::x);
        for (; line != end; ++line)
            collectTabStops(*line, stops);
    }
}

} // namespace

QVBoxLayout* column(std::initializer_list<QWidget*> widgets, int spacing)
{
    return filledBox<QVBoxLayout>(widgets, spacing);
}

QHBoxLayout* row(std::initializer_list<QWidget*> widgets, int spacing)
{
    return filledBox<QHBoxLayout>(widgets, spacing);
}

QWidget* boxed(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

Label* hint(const QString& text, Tone tone)
{
    auto* label = new Label(text, tone, uiFont(textSize::hint));
    label->setWordWrap(true);
    return label;
}

Label* heading(const QString& text, int pixels)
{
    return new Label(text, &Colours::text, uiFont(pixels, QFont::DemiBold));
}

void showOrHide(Label* label, const QString& text)
{
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QWidget* labelled(const QString& label, QWidget* control, int labelWidth)
{
    auto* name = new Label(label, &Colours::muted);
    // A language with longer words gets a wider column, so that its controls still line up.
    constexpr int roomInEnglish = 76;
    const int usualLongest = name->fontMetrics().horizontalAdvance(Label::tr("Description"));
    labelWidth += std::max(0, usualLongest + 1 - roomInEnglish);
    name->setFixedSize(std::max(labelWidth, name->sizeHint().width()), controlHeight);
    name->setBuddy(control);
    QHBoxLayout* line = row();
    line->addWidget(name, 0, Qt::AlignTop);
    line->addWidget(control, 1);
    return boxed(line);
}

FlowLayout::FlowLayout(QWidget* parent) : QLayout(parent)
{
    setContentsMargins({});
    setSpacing(6);
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

void FlowLayout::insertWidget(int index, QWidget* widget)
{
    addWidget(widget);
    m_items.move(count() - 1, index);
}

void FlowLayout::setGeometry(const QRect& bounds)
{
    QLayout::setGeometry(bounds);
    arrange(bounds, true);
}

int FlowLayout::arrange(const QRect& bounds, bool places) const
{
    QPoint at;
    for (QLayoutItem* item : m_items) {
        if (item->isEmpty())
            continue;
        const QSize size = item->sizeHint().boundedTo({bounds.width(), controlHeight});
        if (at.x() > 0 && at.x() + size.width() > bounds.width())
            at = {0, at.y() + controlHeight + spacing()};
        if (places)
            item->setGeometry({bounds.topLeft() + at + QPoint(0, (controlHeight - size.height()) / 2), size});
        at.rx() += size.width() + spacing();
    }
    return at.isNull() ? 0 : at.y() + controlHeight;
}

FormScroll::FormScroll(QWidget* content, QWidget* parent) : QScrollArea(parent)
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    QVBoxLayout* top = column({content}, 0);
    top->addStretch(1);
    setWidget(boxed(top));
    widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    widget()->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
}

bool FormScroll::focusNextPrevChild(bool next)
{
    QWidgetList stops;
    collectTabStops(widget(), stops);
    const qsizetype at = stops.indexOf(focusWidget());
    QWidget* target = at < 0 ? nullptr : stops.value(at + (next ? 1 : -1));
    if (target == nullptr) {
        // At either end, go on with the window's own order, past all that is in here.
        target = this;
        do
            target = next ? target->nextInFocusChain() : target->previousInFocusChain();
        while (target != this && (isAncestorOf(target) || !target->isVisible() || !target->isEnabled() ||
                                  (target->focusPolicy() & Qt::TabFocus) == 0));
    }
    if (target == this)
        return QScrollArea::focusNextPrevChild(next);
    target->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    ensureWidgetVisible(target);
    return true;
}

} // namespace sluice
