#include "views/window/OpeningBar.h"

#include "views/document/Opening.h"
#include "views/widgets/Label.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace sluice {

OpeningBar::OpeningBar(Opener& opener, QWidget* parent) : Surface(&Colours::panel, Rule::Below, parent)
{
    auto* activity = new Label;
    auto* progress = new QProgressBar;
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setShortcut(Qt::Key_Escape);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 6, 12, 7);
    row->setSpacing(16);
    row->addWidget(activity);
    row->addWidget(progress, 1);
    row->addWidget(cancel);
    hide();

    connect(cancel, &QPushButton::clicked, &opener, &Opener::cancel);
    connect(&opener, &Opener::ended, this, &QWidget::hide);
    connect(&opener, &Opener::progressed, this, [this, activity, progress](const QString& text, int percent) {
        activity->setText(text);
        progress->setValue(percent);
        show();
    });
}

} // namespace sluice
