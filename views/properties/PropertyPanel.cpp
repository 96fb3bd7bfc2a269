#include "views/properties/PropertyPanel.h"

#include "views/editors/FindingsBox.h"
#include "views/properties/AccessPage.h"
#include "views/properties/Pages.h"
#include "views/properties/PanelHeader.h"
#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"

#include <QApplication>
#include <QPainter>
#include <QScrollBar>
#include <QTabBar>

namespace sluice {

PropertyPanel::PropertyPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_tabs(new QTabBar), m_header(new PanelHeader),
      m_findingsBox(new FindingsBox(2)), m_content(column({m_header}, 10))
{
    setAccessibleName(tr("Properties"));
    setMinimumWidth(300);
    m_tabs->addTab(tr("Properties"));
    m_tabs->addTab(tr("Access && Audit"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_content->setContentsMargins(0, 12, 0, panelPadding);
    m_findingsBox->setContentsMargins(panelPadding, 8, panelPadding, 8);
    m_findingsBox->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* top = row({m_tabs, nullptr});
    top->setContentsMargins(8, 0, 0, 0);
    QVBoxLayout* all = column({boxed(top), divider()}, 0);
    all->addWidget(new FormScroll(boxed(m_content)), 1);
    // Under the form, so that no field moves away from the pointer as findings come and go.
    all->addWidget(m_findingsBox);
    setLayout(all);

    connect(m_tabs, &QTabBar::currentChanged, this, &PropertyPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &PropertyPanel::followSelection);
    connect(&document, &Document::changed, this, &PropertyPanel::refresh);
    connect(qApp, &QApplication::focusChanged, &document, &Document::endMerge, Qt::UniqueConnection);
}

void PropertyPanel::setFindings(const std::vector<Finding>& findings)
{
    m_findings = findings;
    m_findingsBox->setFindings(findingsAbout(m_findings, m_shown));
}

void PropertyPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void PropertyPanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), colours().panel);
    if (m_findingsBox->isVisible()) {
        painter.fillRect(m_findingsBox->geometry(), colours().window);
        painter.fillRect(0, m_findingsBox->y(), width(), 1, colours().divider);
    }
}

void PropertyPanel::followSelection()
{
    findChild<FormScroll*>()->verticalScrollBar()->setValue(0);
    refresh();
}

void PropertyPanel::refresh()
{
    if (!isVisible())
        return;
    // A name that is still being typed belongs to what was selected before.
    if (m_shown != m_document.selection() && m_page != nullptr && m_page->isAncestorOf(QApplication::focusWidget()))
        QApplication::focusWidget()->clearFocus();
    m_shown = m_document.selection();
    const Project project = m_document.project();
    const Subject subject(project, m_shown.workflow, m_shown.ids);
    m_header->showSubject(subject);
    m_findingsBox->setFindings(findingsAbout(m_findings, m_shown));

    QWidget* page = nullptr;
    if (m_tabs->currentIndex() == 1) {
        if (m_accessPage == nullptr)
            m_content->addWidget(m_accessPage = new AccessPage(m_document));
        m_accessPage->showSubject(subject);
        page = m_accessPage;
    } else {
        KeysPage*& keysPage = m_pages[subject.shape()];
        if (keysPage == nullptr)
            m_content->addWidget(keysPage = makePropertiesPage(m_document, subject));
        keysPage->showSubject(subject);
        page = keysPage;
    }
    if (m_page != nullptr && m_page != page)
        m_page->hide();
    m_page = page;
    page->show();
}

} // namespace sluice
