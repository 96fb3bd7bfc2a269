#include "views/properties/MappingPart.h"

#include "model/base/Error.h"
#include "model/base/Text.h"
#include "model/value/Conversion.h"
#include "views/document/Background.h"
#include "views/widgets/Controls.h"
#include "views/widgets/Layouts.h"
#include "views/widgets/Segments.h"

#include <QDateTime>
#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

namespace sluice {
namespace {

constexpr std::size_t previewedRows = 50;

} // namespace

/// The first column holds the source's line numbers.
class MappingPart::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(MappingPreview::Sheet sheet)
    {
        beginResetModel();
        m_sheet = std::move(sheet);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(m_sheet.rows.size()); }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(m_sheet.columns.size()) + 1;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal || section >= columnCount({}))
            return {};
        return section == 0 ? MappingPart::tr("Line") : qs(abbreviated(m_sheet.columns[section - 1]));
    }

    QVariant data(const QModelIndex& cell, int role) const override
    {
        if (!cell.isValid())
            return {};
        const MappingPreview::Row& row = m_sheet.rows[cell.row()];
        const bool isFaulty = !row.fault.isEmpty();
        const Value value = cell.column() == 0                        ? Value(row.line)
                            : cell.column() <= std::ssize(row.values) ? row.values[cell.column() - 1]
                                                                      : Value();
        const bool showsFault = cell.column() == 1 && row.values.empty();
        switch (role) {
        case Qt::DisplayRole:
            return showsFault ? row.fault.translated() : qs(abbreviated(toText(value)));
        case Qt::ToolTipRole:
            return plainToolTip(isFaulty ? row.fault.translated() : qs(describeValue(value)));
        case Qt::TextAlignmentRole:
            return int(Qt::AlignVCenter | (value.isNumber() ? Qt::AlignRight : Qt::AlignLeft));
        case Qt::SizeHintRole:
            // A fault reaches across all columns, and must not widen the first.
            return showsFault ? QSize(1, 1) : QVariant();
        case Qt::ForegroundRole:
            return isFaulty ? colours().error : cell.column() == 0 ? colours().muted : colours().text;
        default:
            return {};
        }
    }

private:
    MappingPreview::Sheet m_sheet;
};

MappingPart::MappingPart(const EditContext& context)
    : PagePart(tr("Preview"), context), m_rowContext(context.document), m_model(new Model(this)),
      m_side(new Segments({tr("Result"), tr("Source")})), m_view(new QTableView), m_status(hint()),
      m_firstError(hint({}, &Colours::error)), m_read(addLink(tr("Read again"), "arrow-clockwise"))
{
    setObjectName("preview");
    m_rowContext.sourceRow.emplace();
    m_view->setModel(m_model);
    m_view->setAccessibleName(tr("First rows"));
    m_view->setTabKeyNavigation(false);
    m_view->setWordWrap(false);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(26);
    m_view->horizontalHeader()->setMaximumSectionSize(180);
    m_view->horizontalHeader()->setStretchLastSection(true);
    m_side->buttons().button(0)->setChecked(true);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_side, m_view, m_status, m_firstError})
        body().addWidget(widget);

    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &MappingPart::start);
    connect(&m_side->buttons(), &QButtonGroup::idClicked, this, &MappingPart::display);
    connect(m_read, &QToolButton::clicked, this, [this] {
        m_allowedSource = databaseSource();
        m_preview.reset();
        start();
        display();
    });
}

MappingPart::~MappingPart()
{
    m_running.request_stop();
}

Mapping MappingPart::mapping() const
{
    return {{context().document.path(), Project{context().project().keys}},
            context().node(),
            context().sample(),
            context().workflow()["variables"],
            Date{QDateTime::currentMSecsSinceEpoch()}};
}

Value MappingPart::databaseSource() const
{
    const Value& source = context().node()["source"];
    const std::string& name = source["connection"].text();
    if (name.empty())
        return {};
    return List{source, entryNamed(context().project()["connections"], name), context().document.path().toStdString()};
}

void MappingPart::refresh()
{
    const bool isOtherNode = m_rowContext.workflowId != context().workflowId || m_rowContext.nodeId != context().nodeId;
    m_rowContext.workflowId = context().workflowId;
    m_rowContext.nodeId = context().nodeId;
    const Node& node = context().node();
    const Value basis = List{node["source"],   node["filter"],     node["columns"],
                             databaseSource(), context().sample(), context().workflow()["variables"]};
    if (std::exchange(m_basis, basis) == basis && !isOtherNode)
        return;
    m_running.request_stop();
    m_pause.stop();
    if (isOtherNode || databaseSource() != m_allowedSource) {
        m_allowedSource = {};
        m_preview.reset();
        m_rowContext.sourceRow.emplace();
    }
    if (databaseSource() == m_allowedSource)
        m_pause.start();
    display();
}

void MappingPart::start()
{
    m_running.request_stop();
    m_running = {};
    const std::stop_token stop = m_running.get_token();
    inBackground(
        this, [mapping = mapping(), stop] { return previewMapping(mapping, previewedRows, stop); },
        [this, stop](MappingPreview preview) {
            if (!stop.stop_requested())
                take(std::move(preview));
        });
}

void MappingPart::take(MappingPreview preview)
{
    const MappingPreview::Sheet& source = m_preview.emplace(std::move(preview)).source;
    if (!source.columns.empty())
        m_rowContext.sourceRow.emplace();
    for (std::size_t i = 0; i < source.columns.size(); ++i)
        m_rowContext.sourceRow->set(source.columns[i], source.rows.empty() ? Value() : source.rows.front().values[i]);
    display();
}

void MappingPart::display()
{
    const bool isFaulty = m_preview && !m_preview->fault.isEmpty();
    const bool showsSource = isFaulty || m_side->buttons().checkedId() == 1;
    const MappingPreview::Sheet sheet = !m_preview    ? MappingPreview::Sheet()
                                        : showsSource ? m_preview->source
                                                      : m_preview->result;
    m_model->show(sheet);
    m_view->clearSpans();
    for (int row = 0; row < std::ssize(sheet.rows); ++row) {
        if (sheet.rows[row].values.empty() && sheet.columns.size() > 1)
            m_view->setSpan(row, 1, 1, int(sheet.columns.size()));
    }
    m_view->resizeColumnsToContents();
    constexpr int mostRowsInSight = 7;
    m_view->setFixedHeight(m_view->verticalHeader()->defaultSectionSize() *
                               std::min(int(sheet.rows.size()), mostRowsInSight) +
                           m_view->horizontalHeader()->sizeHint().height() +
                           m_view->horizontalScrollBar()->sizeHint().height() + 2 * m_view->frameWidth());
    m_view->setVisible(!sheet.columns.empty());
    m_side->setVisible(m_preview && !isFaulty);
    m_read->setText(databaseSource() == m_allowedSource ? tr("Read again") : tr("Connect", "to a database"));
    m_status->setTone(isFaulty ? &Colours::error : &Colours::muted);
    m_status->setText(summary());
    const auto faulty =
        std::ranges::find_if(sheet.rows, [](const MappingPreview::Row& row) { return !row.fault.isEmpty(); });
    showOrHide(m_firstError,
               faulty == sheet.rows.end() ? QString() : Error(faulty->fault, {faulty->line}).message().translated());
}

QString MappingPart::summary() const
{
    if (const Value source = databaseSource(); source != m_allowedSource) {
        const Value& connection = source.items()[1];
        const QString place = qs(connection[connection["host"].isText() ? "host" : "path"].text());
        const QString name = qs(source.items()[0]["connection"].text());
        return place.isEmpty() ? tr("Connect opens '%1' and reads its first rows.").arg(name)
                               : tr("Connect opens '%1' at %2 and reads its first rows.").arg(name, place);
    }
    if (!m_preview)
        return tr("Reading…");
    if (!m_preview->fault.isEmpty())
        return m_preview->fault.translated();
    const auto& rows = m_preview->result.rows;
    const auto kept = std::ranges::count_if(rows, [](const MappingPreview::Row& row) { return row.fault.isEmpty(); });
    return (m_preview->isWhole ? tr("Rows in all: %1. Kept: %2. With errors: %3.")
                               : tr("Rows read so far: %1. Kept: %2. With errors: %3."))
        .arg(m_preview->rowsRead)
        .arg(kept)
        .arg(std::ssize(rows) - kept);
}

} // namespace sluice
