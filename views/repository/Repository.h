#pragma once

#include "views/repository/RepositoryModel.h"

#include <QTreeView>

namespace sluice {

/// Shows what the project holds, and adds, renames and deletes workflows.
class Repository : public QTreeView {
    Q_OBJECT

public:
    explicit Repository(Document& document, QWidget* parent = nullptr);

    /// Adds one, shows it, and lets a person type its name.
    void addWorkflow();
    void renameWorkflow(const std::string& id);
    void deleteWorkflow(const std::string& id);

    QSize sizeHint() const override { return {224, 300}; }

Q_SIGNALS:
    /// By a click for what the canvas shows; by a double click or Return for the rest, headings included.
    void opened(const sluice::RepositoryEntry& entry);
    /// Lets others add their commands.
    void menuOpening(QMenu* menu, const sluice::RepositoryEntry& entry);
    void announced(const QString& text);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followSelection();

    Document& m_document;
    RepositoryModel* m_model;
};

} // namespace sluice
