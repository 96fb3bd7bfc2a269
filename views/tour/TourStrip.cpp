#include "views/tour/TourStrip.h"

#include "views/editors/Dialog.h"
#include "views/widgets/Layouts.h"

#include <QAccessible>
#include <QPushButton>

namespace sluice {

TourStrip::TourStrip(QWidget* parent)
    : Surface(&Colours::selection, Rule::Below, parent), m_progress(new Badge({}, &Colours::accent)),
      m_title(heading()), m_text(new Label), m_leave(pushButton({}))
{
    m_text->setWordWrap(true);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* line = row({}, 16);
    line->setContentsMargins(16, 8, 12, 9);
    line->addLayout(column({boxed(row({m_progress, m_title, nullptr})), m_text}, 3), 1);
    line->addWidget(m_leave);
    setLayout(line);
    connect(m_leave, &QPushButton::clicked, this, &TourStrip::left);
}

void TourStrip::instruct(int step, int count, const QString& title, const QString& text)
{
    if (text == m_text->text())
        return;
    m_progress->setText(step > count ? tr("Done") : tr("%1 of %2").arg(step).arg(count));
    m_leave->setText(step > count ? tr("Close") : tr("Leave the tour"));
    m_title->setText(title);
    m_text->setText(text);
    setAccessibleName(text);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace sluice
