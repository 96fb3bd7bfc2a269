#pragma once

#include "views/document/Document.h"
#include "views/repository/RepositoryEntry.h"

#include <QStandardItemModel>

namespace sluice {

/// The tree of all that a project holds. Editing a workflow's text renames it.
class RepositoryModel : public QStandardItemModel {
    Q_OBJECT

public:
    explicit RepositoryModel(Document& document, QObject* parent = nullptr);

    /// Catches up with the document. It does so by itself, shortly after an edit.
    void refresh();
    static RepositoryEntry entry(const QModelIndex& index);
    QModelIndex indexOfWorkflow(const std::string& id) const;

    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    /// The workflow that is about to get its first name, and with it a fitting id.
    void setAdded(const std::string& id) { m_added = id; }

Q_SIGNALS:
    void refreshed();

private:
    Document& m_document;
    std::string m_added;
    bool m_isRefreshing = false;
};

} // namespace sluice
