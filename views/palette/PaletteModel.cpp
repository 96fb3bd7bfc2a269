#include "views/palette/PaletteModel.h"

#include "model/base/Text.h"
#include "views/canvas/NodeIcon.h"
#include "views/canvas/StencilTypes.h"
#include "views/document/Settled.h"
#include "views/widgets/Label.h"
#include "views/widgets/Searching.h"

namespace sluice {
namespace {

using Group = KindDescription::Group;

/// A search finds the rest.
constexpr std::size_t projectEntriesShown = 60;

/// What a rule is known by; empty for a node that is no rule, or has no name to be found by.
std::string ruleName(const Node& node)
{
    if (node.kind == Kind::Split)
        return pairName(node).value_or("");
    return node.kind == Kind::Expression || node.kind == Kind::Generic ? node["name"].text() : "";
}

} // namespace

PaletteModel::PaletteModel(Document& document, QObject* parent) : QAbstractListModel(parent), m_document(document)
{
    whenSettled(document, this, 150, [this] { refresh(); });
    connect(&document, &Document::selectionChanged, this, [this] {
        if (m_workflow != m_document.selection().workflow)
            refresh();
    });
    refresh();
}

void PaletteModel::setQuery(const QString& query)
{
    m_query = query;
    refresh();
}

std::vector<PaletteModel::Entry> PaletteModel::blankEntries(Group group) const
{
    std::vector<Entry> entries;
    const auto offer = [&](const QString& label, const QString& title, const QString& help, const Stencil& stencil) {
        if (const auto rank = matchRank(m_query, label, title + u' ' + help))
            entries.push_back({label, title + u'\n' + help, stencil, *rank});
    };
    for (const KindDescription& kind : kinds()) {
        if (kind.group == group && kind.kind != Kind::Split && kind.kind != Kind::Join)
            offer(kind.label.translated(), kind.title.translated(), kind.help.translated(), Stencil::blank(kind.kind));
    }
    if (group == Group::Gateways) {
        offer(tr("Split-Join"), tr("Split and Join"),
              tr("Gives each branch its own copy of the record, and merges what they wrote."),
              Stencil::blank(Kind::Split));
    } else if (group == Group::Events && !m_query.isEmpty()) {
        for (const StencilType& event : eventTypes())
            offer(event.title, event.title, event.help, event.stencil);
    } else if (group == Group::Structure) {
        for (const StencilType& figure : figureTypes())
            offer(figure.title, figure.title, figure.help, figure.stencil);
    }
    return entries;
}

std::vector<PaletteModel::Entry> PaletteModel::projectEntries() const
{
    std::vector<Entry> entries;
    for (const Workflow& workflow : m_document.project().workflows) {
        const QString label = qs(workflow.label());
        if (const auto rank = matchRank(m_query, label); rank && workflow.id != m_workflow)
            entries.push_back({label, tr("A connector that calls “%1”").arg(label), Stencil::calling(workflow), *rank});
        if (entries.size() >= projectEntriesShown)
            break;
    }
    for (const Workflow& workflow : m_document.project().workflows) {
        for (const Node& node : workflow.nodes) {
            if (entries.size() >= projectEntriesShown)
                return entries;
            const QString name = qs(ruleName(node));
            if (const auto rank = name.isEmpty() ? std::nullopt : matchRank(m_query, name)) {
                entries.push_back({name, tr("A copy of “%1” from “%2”").arg(name, qs(workflow.label())),
                                   Stencil::copyOf(workflow, node), *rank});
            }
        }
    }
    return entries;
}

void PaletteModel::refresh()
{
    m_workflow = m_document.selection().workflow;
    std::vector<Entry> entries;
    const auto section = [&](const QString& heading, std::vector<Entry> members) {
        if (!members.empty())
            entries.push_back({heading});
        std::ranges::move(members, std::back_inserter(entries));
    };
    section(tr("Events"), blankEntries(Group::Events));
    section(tr("Tasks"), blankEntries(Group::Tasks));
    section(tr("Gateways"), blankEntries(Group::Gateways));
    section(tr("Structure"), blankEntries(Group::Structure));
    section(tr("In this project"), projectEntries());
    if (entries.empty())
        entries.push_back({tr("Nothing matches")});
    if (entries == m_entries)
        return;
    beginResetModel();
    m_entries = std::move(entries);
    endResetModel();
}

std::optional<Stencil> PaletteModel::stencil(const QModelIndex& index) const
{
    return index.isValid() ? m_entries[index.row()].stencil : std::nullopt;
}

QModelIndex PaletteModel::bestMatch() const
{
    const auto best = std::ranges::min_element(m_entries, {},
                                               [](const Entry& entry) { return entry.stencil ? entry.rank : INT_MAX; });
    return best->stencil ? index(int(best - m_entries.begin())) : QModelIndex();
}

int PaletteModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_entries.size());
}

QVariant PaletteModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Entry& entry = m_entries[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return entry.label;
    case Qt::ToolTipRole:
        return plainToolTip(entry.help);
    case Qt::AccessibleDescriptionRole:
        return entry.help;
    case Qt::DecorationRole:
        return entry.stencil ? stencilIcon(*entry.stencil, &Colours::outline) : QVariant();
    default:
        return {};
    }
}

Qt::ItemFlags PaletteModel::flags(const QModelIndex& index) const
{
    if (!index.isValid() || !m_entries[index.row()].stencil)
        return {};
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled;
}

} // namespace sluice
