#pragma once

#include "views/debugger/Wording.h"

#include <QAbstractTableModel>

namespace sluice {

/// Records as rows that can be typed in, with a column for each field.
class RecordsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    RecordsModel(const Project& project, QObject* parent);

    const List& records() const { return m_records; }
    /// The columns become their fields.
    void setRecords(List records);
    void addRecord(const Value& record);
    void removeRecords(const std::set<int>& rows);
    /// Those that have no column yet get one.
    void addFields(const std::vector<std::string>& names);
    int columnOf(const std::string& field) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_records.size()); }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_fields.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& text, int role) override;

Q_SIGNALS:
    /// After each thing that is typed: why it was not taken, or nothing.
    void judged(const QString& fault);

private:
    FieldTypes m_types;
    std::vector<std::string> m_fields;
    List m_records;
};

} // namespace sluice
