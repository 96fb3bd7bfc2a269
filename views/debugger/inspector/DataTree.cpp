#include "views/debugger/inspector/DataTree.h"

#include "engine/history/Causes.h"
#include "engine/history/Lookups.h"
#include "engine/scenario/Steps.h"
#include "model/base/Text.h"
#include "model/expression/Lexer.h"
#include "views/debugger/Wording.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QMenu>

namespace sluice {
namespace {

constexpr int trailRole = Qt::UserRole;
/// Of a list or a map, and of the record itself.
constexpr std::size_t mostPartsShown = 200;

const Value& partOf(const Value& whole, const QString& name)
{
    return whole.isList() ? whole.items()[name.toInt() - 1] : whole[name.toStdString()];
}

const Value& valueAt(const Value& whole, const QStringList& trail)
{
    const Value* value = &whole;
    for (const QString& name : trail)
        value = &partOf(*value, name);
    return *value;
}

Value withPartAt(const Value& whole, const QStringList& trail, const Value& part)
{
    if (trail.empty())
        return part;
    const Value changed = withPartAt(partOf(whole, trail.front()), trail.mid(1), part);
    if (!whole.isList())
        return whole.with(trail.front().toStdString(), changed);
    List items = whole.items();
    items[trail.front().toInt() - 1] = changed;
    return items;
}

Cell nameCell(const QString& name, Tone tone = &Colours::muted)
{
    return {{{name, tone, Phrase::Type::Code}}};
}

} // namespace

DataTree::DataTree(Debugger& debugger, bool holdsVariables)
    : CellTree(holdsVariables ? tr("Variables") : tr("Record"), 2), m_debugger(debugger),
      m_holdsVariables(holdsVariables)
{
    setExpandsOnDoubleClick(false);
    connect(this, &CellTree::itemExpanded, this, [this](QTreeWidgetItem* item) {
        m_unfolded.insert(item->data(0, trailRole).toStringList());
        addParts(item);
        fitHeight();
    });
    connect(this, &CellTree::itemCollapsed, this, [this](QTreeWidgetItem* item) {
        m_unfolded.erase(item->data(0, trailRole).toStringList());
        fitHeight();
    });
    connect(this, &CellTree::typed, this, [this](const QModelIndex& index, const QString& source) {
        write(index.siblingAtColumn(0).data(trailRole).toStringList(), source);
    });
}

void DataTree::fill(const Map& values, const Story& story)
{
    const int current = hasFocus() ? currentRow() : -1;
    const StoreId store = storeInView(m_debugger.session()->engine().state, m_debugger.focus(), m_holdsVariables);
    m_values = values;
    clearSelection();
    clear();
    int widest = 48;
    for (const auto& [name, value] : values) {
        const auto change = std::ranges::find_if(story.changes, [&, &name = name](const Story::Change& one) {
            return one.store == store && one.name == name && one.before != one.after;
        });
        const bool isChanged = change != story.changes.end();
        if (!isChanged && std::size_t(topLevelItemCount()) >= mostPartsShown)
            continue;
        Cell title = m_holdsVariables ? nameCell('$' + qs(name), &Colours::codeVariable)
                                      : nameCell(qs(name), isChanged ? &Colours::text : &Colours::muted);
        title.isMarked = isChanged;
        Cell shown;
        if (isChanged && change->before)
            shown.words = {{valuePhrases(*change->before).front().text, &Colours::muted, Phrase::Type::StruckCode},
                           {" → ", &Colours::muted, Phrase::Type::Small}};
        if (isChanged)
            shown.aside = {{change->before ? tr("changed") : tr("new"), &Colours::warning, Phrase::Type::Small}};
        widest = std::max(widest, widthOf(title.words));
        addValue(title, shown, value, {qs(name)}, nullptr);
    }
    if (const std::size_t hidden = values.size() - topLevelItemCount(); hidden > 0)
        add({nameCell("…"), Cell::of(tr("%Ln more", nullptr, int(hidden)), &Colours::muted)});
    setColumnWidth(0, std::min(widest + indentation() + 10, 150));
    setCurrentItem(topLevelItem(current));
    fitHeight();
}

QTreeWidgetItem* DataTree::addValue(const Cell& name, Cell shown, const Value& value, const Trail& trail,
                                    QTreeWidgetItem* parent)
{
    shown.words = shown.words + valuePhrases(value);
    QTreeWidgetItem* item = add({name, shown}, parent);
    item->setData(0, trailRole, trail);
    // A large value is edited part by part.
    if (value.extent().items <= mostPartsShown)
        setEditable(item, sourceOfValue(value));
    if (!value.items().empty() || !value.members().empty()) {
        item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        item->setExpanded(m_unfolded.contains(trail));
    }
    return item;
}

void DataTree::addParts(QTreeWidgetItem* item)
{
    if (item->childCount() > 0)
        return;
    const Trail trail = item->data(0, trailRole).toStringList();
    const Value& whole = valueAt(m_values, trail);
    const std::size_t count = whole.items().size() + whole.members().size();
    for (std::size_t i = 0; i < std::min(count, mostPartsShown); ++i) {
        const QString name =
            whole.isList() ? QString::number(i + 1) : qs(std::next(whole.members().begin(), std::ptrdiff_t(i))->first);
        addValue(nameCell(name), {}, partOf(whole, name), trail + Trail{name}, item);
    }
    if (count > mostPartsShown)
        add({nameCell("…"), Cell::of(tr("%Ln more", nullptr, int(count - mostPartsShown)), &Colours::muted)}, item);
}

void DataTree::write(const Trail& trail, const QString& source)
{
    const Session* session = m_debugger.pausedSession();
    const Focus focus = m_debugger.focus();
    if (session == nullptr || focus.process == none)
        return;
    try {
        const Engine& engine = session->engine();
        const std::string name = trail.front().toStdString();
        const Value all = withPartAt(m_values, trail, valueInView(engine, focus, source.toStdString()));
        Map step = focus.token != none ? stepForToken(engine, session->names(), "set", focus.token)
                                       : Map{{"set", Map()}, {"process", focus.process + 1}};
        step.set(m_holdsVariables ? "variables" : "set", Map{{name, all[name]}});
        m_debugger.input(step);
    } catch (const Error& error) {
        Q_EMIT m_debugger.noticed(tr("%1 keeps its value. %2").arg(trail.join('.'), error.message().translated()));
    }
}

void DataTree::goToLastWrite()
{
    const Trail trail = currentItem() != nullptr ? currentItem()->data(0, trailRole).toStringList() : Trail();
    if (trail.empty() || m_debugger.pausedSession() == nullptr)
        return;
    const std::string name = trail.front().toStdString();
    m_debugger.seekBy([focus = m_debugger.focus(), name, isVariable = m_holdsVariables](Session& session) {
        return focus.token != none
                   ? lastWriteOf(session, session.engine().state.tokens[focus.token].context, isVariable, name)
                   : lastWriteInProcess(session, focus.process, isVariable, name);
    });
}

void DataTree::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_debugger.pausedSession() == nullptr)
        return;
    QTreeWidgetItem* item = event->reason() == QContextMenuEvent::Mouse ? itemAt(event->pos()) : currentItem();
    const Trail trail = item != nullptr ? item->data(0, trailRole).toStringList() : Trail();
    if (trail.empty())
        return;
    const std::string name = trail.front().toStdString();
    const std::string subject = m_holdsVariables ? "$" + name : name;
    setCurrentItem(item);
    Probes* probes = &m_debugger.probes();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Why? Go to the step that wrote it"), this, &DataTree::goToLastWrite);
    menu->addAction(tr("Change the value"), this,
                    [this, index = QPersistentModelIndex(indexFromItem(item, 1))] { edit(index); })
        ->setEnabled(item->flags().testFlag(Qt::ItemIsEditable));
    menu->addAction(tr("Break when it changes"), probes,
                    [=] { probes->put({.type = Breakpoint::Type::Change, .subject = subject}); });
    menu->addAction(tr("Watch"), probes, [=, source = m_holdsVariables ? subject : nameLiteral(name)] {
        probes->setWatch(probes->watches().size(), qs(source));
    });
    menu->addAction(tr("Copy the value"),
                    [value = valueAt(m_values, trail)] { QApplication::clipboard()->setText(sourceOfValue(value)); });
    menu->popup(event->globalPos());
}

} // namespace sluice
