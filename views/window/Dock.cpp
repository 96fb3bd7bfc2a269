#include "views/window/Dock.h"

#include "views/theme/Icons.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Label.h"
#include "views/widgets/Surface.h"

#include <QBoxLayout>
#include <QLocale>
#include <QMainWindow>
#include <QStackedWidget>
#include <QTabBar>

namespace sluice {
namespace {

constexpr int dockHeaderHeight = 34;

} // namespace

Dock::Dock(const QString& name, const QString& title, Heading heading, QWidget* parent)
    : QDockWidget(title, parent), m_heading(heading), m_header(new Surface(&Colours::panel, Surface::Rule::Below)),
      m_tools(tight<QHBoxLayout>()), m_title(new Label(title, &Colours::text, uiFont(textSize::body, QFont::DemiBold))),
      m_tabs(new QTabBar), m_pages(new QStackedWidget)
{
    setObjectName(name);
    setFeatures(DockWidgetClosable);
    setTitleBarWidget(new QWidget);
    tight<QHBoxLayout>(titleBarWidget());

    m_header->setFixedHeight(dockHeaderHeight);
    m_title->setContentsMargins(10, 0, 0, 0);
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setAccessibleName(title);
    auto* row = tight<QHBoxLayout>(m_header);
    row->setContentsMargins(6, 0, 8, 0);
    row->addWidget(m_title);
    row->addWidget(m_tabs);
    row->addStretch();
    row->addLayout(m_tools);

    setWidget(new QWidget);
    auto* column = tight<QVBoxLayout>(widget());
    column->addWidget(m_header);
    column->addWidget(m_pages, 1);
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this] { setFolded(false); });
}

void Dock::addPage(QWidget* page, const QString& title, int position)
{
    m_tabs->insertTab(m_pages->insertWidget(position, page), title);
    updateHeading();
}

void Dock::removePage(QWidget* page)
{
    const int tab = m_pages->indexOf(page);
    m_pages->removeWidget(page);
    m_tabs->removeTab(tab);
    m_pages->setCurrentIndex(m_tabs->currentIndex());
    updateHeading();
}

void Dock::setPageOffered(QWidget* page, bool isOffered)
{
    m_tabs->setTabVisible(m_pages->indexOf(page), isOffered);
    m_pages->setCurrentIndex(m_tabs->currentIndex());
    updateHeading();
}

void Dock::showPage(QWidget* page)
{
    setPageOffered(page, true);
    m_tabs->setCurrentIndex(m_pages->indexOf(page));
    setFolded(false);
    show();
}

QWidget* Dock::currentPage() const
{
    return m_pages->currentWidget();
}

void Dock::setCount(QWidget* page, int count, Tone tone)
{
    const int tab = m_pages->indexOf(page);
    const std::unique_ptr<QWidget> earlier(m_tabs->tabButton(tab, QTabBar::RightSide));
    auto* badge = count > 0 ? new Badge(QLocale().toString(count), tone) : nullptr;
    if (badge != nullptr)
        badge->resize(badge->sizeHint());
    m_tabs->setTabButton(tab, QTabBar::RightSide, badge);
    updateHeading();
}

void Dock::setPageMargins(const QMargins& margins)
{
    m_pages->setContentsMargins(margins);
}

void Dock::addTool(QWidget* tool)
{
    m_tools->addWidget(tool);
}

int Dock::headingWidth() const
{
    constexpr int roomForCounts = 48;
    return m_header->sizeHint().width() + roomForCounts;
}

bool Dock::isFolded() const
{
    return m_pages->isHidden();
}

void Dock::setFolded(bool isFolded)
{
    if (isFolded == this->isFolded())
        return;
    if (isFolded && isVisible())
        m_unfoldedHeight = height();
    m_pages->setHidden(isFolded);
    widget()->setMaximumHeight(isFolded ? dockHeaderHeight : QWIDGETSIZE_MAX);
    layout()->activate();
    if (auto* window = qobject_cast<QMainWindow*>(parentWidget()); window != nullptr && !isFolded)
        window->resizeDocks({this}, {m_unfoldedHeight}, Qt::Vertical);
    Q_EMIT foldedChanged(isFolded);
}

void Dock::addFoldButton()
{
    QToolButton* button = iconButton("chevron-down", tr("Fold or unfold this panel"));
    button->setIconSize({12, 12});
    m_header->layout()->addWidget(button);
    connect(button, &QToolButton::clicked, this, [this] { setFolded(!isFolded()); });
    connect(this, &Dock::foldedChanged, button, [button](bool isFolded) {
        button->setIcon(icon(isFolded ? "chevron-up" : "chevron-down", &Colours::muted));
    });
}

void Dock::updateHeading()
{
    int offered = 0;
    for (int tab = 0; tab < m_tabs->count(); ++tab)
        offered += m_tabs->isTabVisible(tab) ? 1 : 0;
    const Heading heading = offered > 1 ? Heading::Tab : m_heading;
    m_header->setHidden(heading == Heading::None);
    m_title->setHidden(heading != Heading::Title);
    m_tabs->setHidden(heading != Heading::Tab);
    m_tabs->updateGeometry(); // A tab bar that is not on show leaves this undone.
}

} // namespace sluice
