#include "views/repository/Repository.h"

#include "model/base/Text.h"
#include "model/edit/Workflows.h"
#include "views/theme/Icons.h"
#include "views/widgets/RowDelegate.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>

namespace sluice {
namespace {

bool isWorkflow(const RepositoryEntry& entry)
{
    return entry.type == RepositoryEntry::Type::Workflow && !entry.isHeading();
}

bool isDrawn(const RepositoryEntry& entry)
{
    return isWorkflow(entry) || entry.type == RepositoryEntry::Type::Node ||
           entry.type == RepositoryEntry::Type::Version;
}

} // namespace

Repository::Repository(Document& document, QWidget* parent)
    : QTreeView(parent), m_document(document), m_model(new RepositoryModel(document, this))
{
    setAccessibleName(tr("Repository"));
    setModel(m_model);
    setItemDelegate(new RowDelegate(24, this));
    setFrameShape(NoFrame);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIconSize({14, 14});
    setEditTriggers(EditKeyPressed);
    expand(m_model->index(0, 0));

    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (const RepositoryEntry entry = RepositoryModel::entry(index); isDrawn(entry))
            Q_EMIT opened(entry);
    });
    connect(this, &QTreeView::activated, this, [this](const QModelIndex& index) {
        // A double click on a heading with entries is for expanding it.
        if (index.parent().isValid() || !m_model->hasChildren(index))
            Q_EMIT opened(RepositoryModel::entry(index));
    });
    connect(itemDelegate(), &QAbstractItemDelegate::closeEditor, this, [this] { m_model->setAdded({}); });
    connect(&document, &Document::selectionChanged, this, &Repository::followSelection);
    connect(m_model, &RepositoryModel::refreshed, this, [this] {
        if (const RepositoryEntry entry = RepositoryModel::entry(currentIndex()); isDrawn(entry) || !hasFocus())
            followSelection();
    });
    connect(&document, &Document::wasReset, this, [this] {
        collapseAll();
        expand(m_model->index(0, 0));
        expand(m_model->indexOfWorkflow(m_document.selection().workflow));
    });
}

void Repository::followSelection()
{
    // A first name changes the workflow's id, and the selection passes through another on the way.
    if (state() == EditingState && isAncestorOf(QApplication::focusWidget()))
        return;
    const std::string& workflow = m_document.selection().workflow;
    const RepositoryEntry current = RepositoryModel::entry(currentIndex());
    if (!isDrawn(current) || current.workflow != workflow)
        setCurrentIndex(m_model->indexOfWorkflow(workflow));
}

void Repository::addWorkflow()
{
    std::string id;
    m_document.edit(tr("Add workflow"),
                    [&](Project& project) { id = sluice::addWorkflow(project, tr("New workflow").toStdString()); });
    m_document.select({id});
    m_model->setAdded(id);
    renameWorkflow(id);
}

void Repository::renameWorkflow(const std::string& id)
{
    m_model->refresh();
    const QModelIndex index = m_model->indexOfWorkflow(id);
    setCurrentIndex(index);
    scrollTo(index);
    if (isVisible())
        edit(index);
}

void Repository::deleteWorkflow(const std::string& id)
{
    const Workflow* workflow = m_document.project().workflows.find(id);
    if (workflow == nullptr)
        return;
    const QString label = qs(workflow->label());
    m_document.edit(tr("Delete workflow"), [&](Project& project) { removeWorkflow(project, id); });
    m_model->refresh();
    Q_EMIT announced(tr("“%1” was deleted. Undo brings it back.").arg(label));
}

void Repository::contextMenuEvent(QContextMenuEvent* event)
{
    const QModelIndex index = event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    const RepositoryEntry entry = RepositoryModel::entry(index);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (isDrawn(entry))
        menu->addAction(tr("&Open"), this, [this, entry] { Q_EMIT opened(entry); });
    if (isWorkflow(entry)) {
        menu->addAction(icon("pencil"), tr("&Rename"), this, [this, entry] { renameWorkflow(entry.name); });
        menu->addAction(icon("trash"), tr("&Delete"), this, [this, entry] { deleteWorkflow(entry.name); });
    }
    Q_EMIT menuOpening(menu, entry);
    menu->addSeparator();
    menu->addAction(icon("plus-lg"), tr("&Add workflow"), this, &Repository::addWorkflow);
    menu->popup(event->globalPos());
}

void Repository::keyPressEvent(QKeyEvent* event)
{
    const RepositoryEntry entry = RepositoryModel::entry(currentIndex());
    if (event->matches(QKeySequence::Delete) && isWorkflow(entry))
        deleteWorkflow(entry.name);
    else
        QTreeView::keyPressEvent(event);
}

} // namespace sluice
