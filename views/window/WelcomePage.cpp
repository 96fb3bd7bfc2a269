#include "views/window/WelcomePage.h"

#include "views/document/Opening.h"
#include "views/document/RecentFiles.h"
#include "views/theme/Icons.h"
#include "views/theme/Style.h"
#include "views/widgets/Label.h"
#include "views/widgets/Surface.h"
#include "views/window/WelcomeCards.h"

#include <QGridLayout>
#include <QPushButton>

namespace sluice {
namespace {

QVBoxLayout* headedColumn(const QString& heading)
{
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    column->addWidget(new Label(heading, &Colours::text, uiFont(textSize::title, QFont::DemiBold)));
    column->addSpacing(12);
    return column;
}

} // namespace

WelcomePage::WelcomePage(QWidget* parent) : QScrollArea(parent)
{
    setFrameShape(NoFrame);
    setWidgetResizable(true);
}

void WelcomePage::showEvent(QShowEvent* event)
{
    QScrollArea::showEvent(event);
    if (event->spontaneous())
        return;
    auto* content = new QWidget;
    content->setMaximumWidth(1120);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(40);
    columns->addLayout(makeExamples(), 3);
    columns->addLayout(makeRecentFiles(), 1);
    auto* column = tight<QVBoxLayout>(content);
    column->addStretch(2);
    column->addLayout(makeHeader());
    column->addSpacing(36);
    column->addLayout(columns);
    column->addStretch(3);

    auto* page = new Surface(&Colours::canvas);
    auto* centring = new QHBoxLayout(page);
    centring->setContentsMargins(32, 24, 32, 24);
    centring->addWidget(content);
    setWidget(page);
}

QLayout* WelcomePage::makeHeader()
{
    auto* words = tight<QVBoxLayout>();
    words->addWidget(new Label(tr("Sluice"), &Colours::text, uiFont(24, QFont::DemiBold)));
    words->addWidget(new Label(tr("Draw a workflow, route records through it, and watch each step."), &Colours::muted));
    auto* tour = new QPushButton(icon("signpost-2"), tr("Take the tour"));
    tour->setToolTip(tr("Five short steps: add a gateway, configure it, and debug it."));
    auto* browse = new QPushButton(icon("folder2-open"), tr("Open…"));
    auto* create = new QPushButton(icon("plus-lg", &Colours::onAccent), tr("New project"));
    setButtonLook(create, ButtonLook::Primary);
    connect(tour, &QPushButton::clicked, this, &WelcomePage::tourRequested);
    connect(browse, &QPushButton::clicked, this, &WelcomePage::browseRequested);
    connect(create, &QPushButton::clicked, this, &WelcomePage::newRequested);

    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(new IconLabel(logo(), 46));
    row->addSpacing(8);
    row->addLayout(words, 1);
    row->addWidget(tour);
    row->addWidget(browse);
    row->addWidget(create);
    return row;
}

QLayout* WelcomePage::makeExamples()
{
    auto* grid = new QGridLayout;
    grid->setSpacing(16);
    for (const QString& path : examplePaths()) {
        auto* card = new ExampleCard(openProject(path));
        connect(card, &QAbstractButton::clicked, this, [this, path] { Q_EMIT openRequested(path); });
        grid->addWidget(card, grid->count() / 3, grid->count() % 3);
    }
    QVBoxLayout* column = headedColumn(tr("Examples"));
    column->addLayout(grid);
    column->addStretch();
    return column;
}

QLayout* WelcomePage::makeRecentFiles()
{
    QVBoxLayout* column = headedColumn(tr("Recent"));
    const QStringList paths = recentFiles();
    for (const QString& path : paths) {
        auto* row = new RecentFileRow(path);
        connect(row, &QAbstractButton::clicked, this, [this, path] { Q_EMIT openRequested(path); });
        column->addWidget(row);
    }
    if (paths.empty()) {
        auto* hint =
            new Label(tr("Projects that you open or save are listed here. You can also drop a file on this window."),
                      &Colours::muted);
        hint->setWordWrap(true);
        column->addWidget(hint);
    }
    column->addStretch();
    return column;
}

} // namespace sluice
