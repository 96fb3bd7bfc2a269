#pragma once

#include "engine/program/Program.h"
#include "views/editors/Dialog.h"

#include <QTimer>

#include <stop_token>

class QLineEdit;
class QStackedWidget;

namespace sluice {

class Document;
class StepsPage;

/// Edits a scenario, and plays it after each change. Saving is one undo step.
class ScenarioDialog : public Dialog {
    Q_OBJECT

public:
    /// Opens one on a scenario of the project, at a step from 0; with null, on a new one for the open workflow.
    static void edit(Document& document, const Value& scenario, int step, QWidget* parent);
    ~ScenarioDialog() override;

    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    ScenarioDialog(Document& document, std::shared_ptr<const Program> program, const Value& scenario, int step,
                   QWidget* parent);

    /// The pages that offer the nodes of the scenario's workflow.
    void makePages(int step);
    void set(std::string_view key, const Value& value);
    void play();
    void save();

    Document& m_document;
    std::shared_ptr<const Program> m_program;
    Value m_original;
    Value m_scenario;
    QLineEdit* m_name;
    QStackedWidget* m_pages;
    StepsPage* m_steps = nullptr;
    bool m_isEdited = false;
    QTimer m_pause;
    std::stop_source m_stop;
};

} // namespace sluice
