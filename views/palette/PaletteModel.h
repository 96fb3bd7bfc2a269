#pragma once

#include "model/edit/Stencil.h"
#include "views/document/Document.h"

#include <QAbstractListModel>

namespace sluice {

/// What can be added to a diagram, as one list with headings: the kinds of node, and then what the project holds.
class PaletteModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit PaletteModel(Document& document, QObject* parent = nullptr);

    void setQuery(const QString& query);
    /// Nothing for a heading.
    std::optional<Stencil> stencil(const QModelIndex& index) const;
    /// The entry that answers the query best; invalid if none does.
    QModelIndex bestMatch() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Entry {
        QString label;
        QString help;
        std::optional<Stencil> stencil; ///< Nothing for a heading.
        int rank = 0;

        bool operator==(const Entry&) const = default;
    };

    void refresh();
    std::vector<Entry> blankEntries(KindDescription::Group group) const;
    std::vector<Entry> projectEntries() const;

    Document& m_document;
    QString m_query;
    std::string m_workflow;
    std::vector<Entry> m_entries;
};

} // namespace sluice
