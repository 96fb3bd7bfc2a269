#include "views/debugger/dialogs/RecordsModel.h"

#include "model/base/Text.h"

namespace sluice {

RecordsModel::RecordsModel(const Project& project, QObject* parent) : QAbstractTableModel(parent), m_types(project) {}

void RecordsModel::setRecords(List records)
{
    beginResetModel();
    m_records = std::move(records);
    m_fields = columnsOf(m_records);
    endResetModel();
}

void RecordsModel::addRecord(const Value& record)
{
    beginInsertRows({}, rowCount(), rowCount());
    m_records.push_back(record);
    endInsertRows();
}

void RecordsModel::removeRecords(const std::set<int>& rows)
{
    beginResetModel();
    List kept;
    for (int row = 0; row < rowCount(); ++row) {
        if (!rows.contains(row))
            kept.push_back(m_records[row]);
    }
    m_records = std::move(kept);
    endResetModel();
}

void RecordsModel::addFields(const std::vector<std::string>& names)
{
    NameSet present(m_fields.begin(), m_fields.end());
    for (const std::string& name : names) {
        if (!present.insert(name).second)
            continue;
        beginInsertColumns({}, columnCount(), columnCount());
        m_fields.push_back(name);
        endInsertColumns();
    }
}

int RecordsModel::columnOf(const std::string& field) const
{
    return int(std::ranges::find(m_fields, field) - m_fields.begin());
}

QVariant RecordsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole))
        return {};
    const std::string& field = m_fields[index.column()];
    return typedTextOf(m_records[index.row()][field], m_types.of(field));
}

QVariant RecordsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return orientation == Qt::Horizontal ? qs(m_fields[section]) : QString::number(section + 1);
}

Qt::ItemFlags RecordsModel::flags(const QModelIndex& index) const
{
    return index.isValid() ? QAbstractTableModel::flags(index) | Qt::ItemIsEditable : Qt::NoItemFlags;
}

bool RecordsModel::setData(const QModelIndex& index, const QVariant& text, int /*role*/)
{
    const std::string& field = m_fields[index.column()];
    try {
        m_records[index.row()] =
            m_records[index.row()].with(field, valueOfTyped(text.toString(), field, m_types.of(field)));
    } catch (const Error& error) {
        Q_EMIT judged(error.message().translated());
        return false;
    }
    Q_EMIT dataChanged(index, index);
    Q_EMIT judged({});
    return true;
}

} // namespace sluice
