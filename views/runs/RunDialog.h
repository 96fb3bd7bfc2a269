#pragma once

#include "engine/batch/Run.h"
#include "views/debugger/dialogs/StepDialog.h"

class QLineEdit;
class QSpinBox;

namespace sluice {

class Document;
class FieldsForm;
class Segments;
class ValuePicker;

/// Asks what to run the open workflow on, and where the results go. It remembers that for the project.
class RunDialog : public StepDialog {
    Q_OBJECT

public:
    struct Order {
        RunRequest request;
        std::size_t jobs = 0;
    };
    /// Its second argument is to be told why the run cannot begin, or else nothing.
    using Take = std::function<void(const Order&, const Verdict&)>;

    RunDialog(Document& document, const Take& take, QWidget* parent);

private:
    QWidget* pathField(QLineEdit* field, const QString& name, bool isOutput);
    QWidget* makeFileForm();
    void recall();
    void showChoices();
    QString pathIn(const QLineEdit* field) const;
    /// Throws Error.
    Order order() const;
    void remember() const;

    QString m_projectPath;
    std::string m_workflow;
    Segments* m_source;
    QLineEdit* m_input;
    ValuePicker* m_decimalMark;
    ValuePicker* m_dateOrder;
    FieldsForm* m_record;
    QLineEdit* m_output;
    QSpinBox* m_jobs;
    QSpinBox* m_seed;
    QWidget* m_fileForm = nullptr;
    QWidget* m_recordForm;
};

} // namespace sluice
