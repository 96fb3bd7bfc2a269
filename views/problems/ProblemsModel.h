#pragma once

#include "views/problems/Checker.h"

#include <QAbstractListModel>

namespace sluice {

/// A row for each of the checker's findings, and after them for each that is muted.
class ProblemsModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// "Warning · Open account › Decide · used-before-set"
    static constexpr int placeRole = Qt::UserRole;

    explicit ProblemsModel(const Checker& checker, QObject* parent = nullptr);

    const Finding& finding(const QModelIndex& index) const { return m_findings[index.row()]; }
    bool isMuted(const QModelIndex& index) const { return index.row() >= m_firstMuted; }
    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString placeOf(const Finding& finding) const;

    const Checker& m_checker;
    std::vector<Finding> m_findings;
    int m_firstMuted = 0;
};

} // namespace sluice
