#include "views/window/Finder.h"

#include "model/base/Text.h"
#include "model/usage/Glossary.h"
#include "views/canvas/NodeIcon.h"
#include "views/theme/Icons.h"
#include "views/theme/Painting.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Label.h"
#include "views/widgets/RowDelegate.h"
#include "views/widgets/Searching.h"
#include "views/window/Commands.h"
#include "views/window/MainWindow.h"
#include "views/window/WorkflowTabs.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QListView>
#include <QMenuBar>
#include <QStandardItemModel>

namespace sluice {
namespace {

constexpr std::size_t hitsListed = 100;
constexpr int hitsInView = 12;
constexpr int finderMargin = 6;

} // namespace

Finder::Finder(MainWindow& window)
    : QFrame(&window, Qt::Popup), m_window(window), m_field(searchField(tr("Find a command or node"))),
      m_list(new QListView), m_rows(new QStandardItemModel(this)),
      m_nothing(new Label(tr("Nothing matches"), &Colours::muted))
{
    setFrameShape(StyledPanel);
    setAttribute(Qt::WA_DeleteOnClose);
    m_field->setFixedWidth(480);
    m_list->setAccessibleName(tr("Matches"));
    m_list->setModel(m_rows);
    m_list->setItemDelegate(new RowDelegate(controlHeight, this));
    m_list->setFrameShape(NoFrame);
    m_list->setIconSize({15, 15});
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setEditTriggers(QListView::NoEditTriggers);
    m_nothing->setContentsMargins(8, 6, 8, 6);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(finderMargin, finderMargin, finderMargin, finderMargin);
    column->setSpacing(finderMargin);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(m_field);
    column->addWidget(m_list);
    column->addWidget(m_nothing);

    steerFrom(m_field, m_list);
    connect(m_field, &QLineEdit::textChanged, this, &Finder::search);
    connect(m_list, &QListView::clicked, this, &Finder::choose);
}

void Finder::popUp(const QWidget& anchor)
{
    search();
    move(anchor.mapToGlobal(QPoint(-finderMargin - 1, -finderMargin - 1)));
    show();
    m_field->setFocus();
}

void Finder::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose(m_list->currentIndex());
    else
        QFrame::keyPressEvent(event);
}

void Finder::search()
{
    const QString query = m_field->text().trimmed();
    m_hits.clear();
    if (!query.isEmpty())
        findElements(query);
    findCommands(query);
    std::ranges::stable_sort(m_hits, {}, &Hit::rank);
    m_hits.resize(std::min(m_hits.size(), hitsListed));

    m_rows->clear();
    for (const Hit& hit : m_hits) {
        auto* row = new QStandardItem(hit.icon, hit.text);
        row->setData(hit.aside, RowDelegate::AsideRole);
        row->setAccessibleDescription(hit.aside);
        m_rows->appendRow(row);
    }
    m_list->setCurrentIndex(m_rows->index(0, 0));
    m_list->setFixedHeight(std::min(int(m_hits.size()), hitsInView) * controlHeight);
    m_list->setHidden(m_hits.empty());
    m_nothing->setHidden(!m_hits.empty());
}

void Finder::findCommands(const QString& query)
{
    for (const MenuCommand& command : commandsIn(*m_window.menuBar())) {
        QAction* action = command.action;
        if (const auto rank = matchRank(query, command.text, command.menu); rank && action->isEnabled()) {
            m_hits.push_back({*rank, command.text,
                              command.keys.isEmpty() ? command.menu : command.menu + " · " + command.keys,
                              action->isChecked() ? icon("check2", &Colours::accent) : action->icon(),
                              [action] { action->trigger(); }});
        }
    }
}

void Finder::findElements(const QString& query)
{
    WorkflowTabs* tabs = &m_window.tabs();
    const auto going = [tabs](const std::string& workflow, const std::vector<std::string>& ids) {
        return [=] {
            tabs->reveal(workflow, ids);
            tabs->setFocus();
        };
    };
    QStringList kindTitles;
    for (int kind = 0; kind <= int(Kind::Unknown); ++kind)
        kindTitles << describe(Kind(kind)).title.translated();

    std::map<int, std::size_t> countByRank;
    for (const Workflow& workflow : m_window.document().project().workflows) {
        const QString home = qs(workflow.label());
        if (const auto rank = matchRank(query, home, tr("Workflow")))
            m_hits.push_back({*rank, home, tr("Workflow"), icon("diagram-3", &Colours::muted), going(workflow.id, {})});
        for (const Node& node : workflow.nodes) {
            const QString& kind = kindTitles[int(node.kind)];
            const auto rank = matchRank(query, qs(labelOf(node)), kind + u' ' + qs(node.id));
            if (rank && ++countByRank[*rank] <= hitsListed) {
                m_hits.push_back({*rank, qs(labelOf(node)), tr("%1 in %2").arg(kind, home),
                                  nodeIcon(node.kind, &Colours::muted), going(workflow.id, {node.id})});
            }
        }
    }
}

void Finder::choose(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    const std::function<void()> act = m_hits[index.row()].act;
    close();
    act();
}

} // namespace sluice
