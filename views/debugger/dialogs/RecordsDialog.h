#pragma once

#include "model/value/Value.h"
#include "views/debugger/dialogs/StepDialog.h"

class QLineEdit;
class QTableView;

namespace sluice {

class Document;
class RecordsModel;
class ValuePicker;

/// Asks for the records to start a workflow with: typed, or the rows of a CSV or JSON file.
class RecordsDialog : public StepDialog {
    Q_OBJECT

public:
    /// `take` gets a scenario's `start` step, and may throw Error. `records` are those to begin from, if any.
    RecordsDialog(Document& document, const std::string& workflowId, const List& records,
                  const std::function<void(const Value&)>& take, QWidget* parent);

    void browse();
    /// It is read in the background.
    void load(const QString& path);

private:
    QLayout* makeTools();
    /// The rows that are selected whole.
    std::set<int> chosenRows() const;
    void showCount();
    Value step() const;

    Document& m_document;
    RecordsModel* m_model;
    QTableView* m_table;
    ValuePicker* m_entry = nullptr;
    QLineEdit* m_groups = nullptr;
    /// Why the last thing that was typed was not taken.
    QString m_fault;
};

} // namespace sluice
