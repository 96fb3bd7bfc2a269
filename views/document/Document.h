#pragma once

#include "model/project/Project.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace sluice {

/// What is selected, and in which workflow. With no ids, the workflow itself is.
struct Selection {
    std::string workflow;
    std::vector<std::string> ids; ///< Of nodes, flows, lanes and notes.

    bool operator==(const Selection&) const = default;
};

/// The open project, with its undo stack and selection. Views follow its signals, never each other's.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    const Project& project() const { return m_project; }
    /// Empty until it is saved.
    QString path() const { return m_path; }
    QUndoStack& undoStack() { return m_undoStack; }
    const Selection& selection() const { return m_selection; }
    /// The workflow of the selection; null if the project has none.
    const Workflow* currentWorkflow() const { return m_project.workflows.find(m_selection.workflow); }

    /// Starts afresh with another project.
    void reset(Project project, const QString& path = {});
    void setPath(const QString& path);
    void select(Selection selection);
    /// From now on, each edit notes this name and the time in the `audit` of the nodes that it changes.
    void setAuthor(const QString& author) { m_author = author; }

    /// Lets `change` work on a copy of the project, and makes the result one undo step.
    /// Consecutive edits with the same `mergeKey`, such as keystrokes in one field, are one step until `endMerge`.
    void edit(const QString& text, const std::function<void(Project&)>& change, const QString& mergeKey = {});
    void endMerge() { ++m_mergeEpoch; }

Q_SIGNALS:
    /// Once for each edit, undo and redo. What did not change is shared between `before` and `project()`.
    void changed(const sluice::Project& before);
    void wasReset();
    void pathChanged();
    void selectionChanged();

private:
    class Swap;

    /// Puts `other` in place, and leaves the earlier project in it.
    void exchange(Project& other);
    Selection existingPartOf(Selection selection) const;

    Project m_project;
    QString m_path;
    QString m_author;
    Selection m_selection;
    QUndoStack m_undoStack;
    int m_mergeEpoch = 0;
};

} // namespace sluice
