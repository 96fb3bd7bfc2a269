#include "views/help/HelpWindow.h"

#include "views/help/Manual.h"
#include "views/help/ManualPage.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"
#include "views/widgets/RowDelegate.h"
#include "views/widgets/Searching.h"
#include "views/widgets/Surface.h"

#include <QScreen>
#include <QShortcut>
#include <QTreeWidget>

namespace sluice {

HelpWindow::HelpWindow(QWidget* parent)
    : QDialog(parent), m_search(searchField(tr("Search the manual"))), m_contents(new QTreeWidget),
      m_noMatch(hint(tr("No section has all these words. The manual is in English."))), m_page(new ManualPage)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual", "the book"));
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setHeaderHidden(true);
    m_contents->setFrameShape(QFrame::NoFrame);
    m_contents->setIndentation(14);
    m_contents->setItemDelegate(new RowDelegate(26, m_contents));
    m_contents->viewport()->setAutoFillBackground(false);
    QToolButton* back = iconButton("arrow-left", tr("Back"));
    QToolButton* forward = iconButton("arrow-right", tr("Forward"));
    back->setEnabled(false);
    forward->setEnabled(false);
    auto* side = new Surface(&Colours::window);
    side->setLayout(column({boxed(row({back, forward, m_search}, 4)), m_noMatch, m_contents}));
    side->layout()->setContentsMargins(10, 12, 10, 10);
    side->setFixedWidth(280);
    setLayout(row({side, divider(Qt::Vertical), m_page}, 0));
    resize(QSize(1040, 760).boundedTo(screen()->availableSize() - QSize(32, 64)));
    listContents();

    steerFrom(m_search, m_contents);
    new QShortcut(QKeySequence::Find, m_search, [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    connect(m_search, &QLineEdit::textChanged, this, &HelpWindow::listContents);
    connect(back, &QToolButton::clicked, m_page, &QTextBrowser::backward);
    connect(forward, &QToolButton::clicked, m_page, &QTextBrowser::forward);
    connect(m_page, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(m_page, &QTextBrowser::forwardAvailable, forward, &QWidget::setEnabled);
    connect(m_page, &QTextBrowser::sourceChanged, this, &HelpWindow::markShown);
    connect(m_contents, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        const QUrl address = item != nullptr ? item->data(0, Qt::UserRole).toUrl() : QUrl();
        if (item != nullptr && manualSectionAt(address) != manualSectionAt(m_page->address()))
            m_page->setSource(address);
    });
}

void HelpWindow::listContents()
{
    const QString query = m_search->text().trimmed();
    m_contents->setCurrentItem(nullptr);
    m_contents->clear();
    QTreeWidgetItem* page = nullptr;
    bool hasMatch = false;
    for (const ManualSection& section : manualSections()) {
        QTreeWidgetItem* item =
            section.level == 1 || page == nullptr ? page = new QTreeWidgetItem(m_contents) : new QTreeWidgetItem(page);
        item->setText(0, section.title);
        item->setData(0, Qt::UserRole, section.address);
        const bool matches = query.isEmpty() || matchRank(query, section.title, section.text);
        item->setHidden(!matches);
        if (matches)
            page->setHidden(false);
        hasMatch = hasMatch || matches;
    }
    m_noMatch->setHidden(hasMatch);
    if (query.isEmpty())
        markShown();
    else
        m_contents->expandAll();
}

void HelpWindow::markShown()
{
    const ManualSection* shown = manualSectionAt(m_page->address());
    for (QTreeWidgetItemIterator at(m_contents); shown != nullptr && *at != nullptr; ++at) {
        if ((*at)->data(0, Qt::UserRole) == shown->address) {
            (*at)->setExpanded(true);
            return m_contents->setCurrentItem(*at);
        }
    }
}

void showHelp(const QString& topic, QWidget* asker)
{
    // A child of the window that asks, so that a modal dialog does not block its own help.
    auto* help = asker->window()->findChild<HelpWindow*>({}, Qt::FindDirectChildrenOnly);
    if (help == nullptr || help->isHidden())
        help = new HelpWindow(asker->window());
    help->show();
    help->raise();
    help->activateWindow();
    help->page().setSource(manualAddress(topic));
    help->page().setFocus();
}

} // namespace sluice
