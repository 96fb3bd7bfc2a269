#pragma once

#include "views/debugger/Debugger.h"
#include "views/debugger/dialogs/StepDialog.h"

class QComboBox;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace sluice {

class Segments;
class TextArea;

/// Edits what each job answers, and which rows a table has. The run is then played again with these.
class MocksDialog : public StepDialog {
    Q_OBJECT

public:
    /// It needs a paused session.
    MocksDialog(Debugger& debugger, QWidget* parent);

    static bool canBeMocked(const CompiledNode& node);

private:
    struct Mocked {
        std::string key;
        bool isTable;
        /// One for each job, and the last for all the rest. It is never empty.
        List mocks;
    };

    QWidget* makeForm();
    void listTurns(int current);
    void showMock();
    void takeMock();
    Value mocks() const;

    std::vector<Mocked> m_mocked;
    QListWidget* m_nodes;
    QComboBox* m_turn;
    Segments* m_outcome;
    QLineEdit* m_code;
    QLineEdit* m_message;
    QSpinBox* m_times;
    TextArea* m_data;
    Label* m_dataTitle;
    QWidget* m_jobRows = nullptr;
    QWidget* m_failureRows = nullptr;
    /// Why what is typed is not JSON. The dialog stays on it until that is mended.
    Message m_fault;
    bool m_isShowing = false;
};

} // namespace sluice
