#include "views/window/Breadcrumb.h"

#include "views/theme/Icons.h"
#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Label.h"

#include <QBoxLayout>
#include <QPainter>

namespace sluice {

Breadcrumb::Breadcrumb(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Breadcrumb"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 3, 6, 3);
    row->setSpacing(7);
    row->setSizeConstraint(QLayout::SetFixedSize);
}

void Breadcrumb::set(const QStringList& callers, const QString& current, const QString& version)
{
    if (const QStringList shown = callers + QStringList{current, version}; std::exchange(m_shown, shown) == shown)
        return;
    for (QWidget* old : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        old->hide();
        old->deleteLater();
    }
    const auto add = [this](QWidget* widget) {
        layout()->addWidget(widget);
        widget->show();
    };
    const auto addStep = [&](QWidget* widget) {
        add(widget);
        add(new IconLabel(icon("chevron-right", &Colours::faint), 9));
    };
    const auto brief = [this](const QString& name) { return fontMetrics().elidedText(name, Qt::ElideRight, 240); };
    constexpr qsizetype callersShown = 3;
    if (callers.empty() || callers.size() > callersShown)
        addStep(new Label(callers.empty() ? tr("Workflows") : "…", &Colours::muted));
    for (int position = int(std::max<qsizetype>(0, callers.size() - callersShown)); position < callers.size();
         ++position) {
        QToolButton* link = linkButton(withoutMnemonics(brief(callers[position])));
        link->setFont(uiFont());
        connect(link, &QToolButton::clicked, this, [this, position] { Q_EMIT callerChosen(position); });
        addStep(link);
    }
    auto* name = new Label(brief(current), &Colours::text, uiFont(textSize::body, QFont::DemiBold));
    name->setMinimumHeight(22);
    add(name);
    add(new Badge(version));
}

void Breadcrumb::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), controlRadius, withAlpha(colours().canvas, 0.92));
}

} // namespace sluice
