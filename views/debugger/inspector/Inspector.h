#pragma once

#include "views/debugger/panels/DebugPanel.h"

class QToolButton;

namespace sluice {

class CellButton;
class CellTree;
class DataTree;
class Label;
class Section;
class WhyCard;

/// All about the token in focus: why it is where it is, its data, and who called it.
class Inspector : public DebugPanel {
    Q_OBJECT

public:
    explicit Inspector(Debugger& debugger);

protected:
    void refresh() override;

private:
    /// A part with a word on the right of its title.
    struct Part {
        Section* section = nullptr;
        Label* aside = nullptr;
        WhyCard* card = nullptr;

        void setCard(WhyCard* next);
    };

    QWidget* makeHeader();
    Part addPart(const QString& title, QWidget* content = nullptr);
    void showProcesses(const State& state);
    void showPlace(const Engine& engine);
    void showWhy(Session& session, const Story& story);
    void showCallStack(const Engine& engine);
    void showMarks(const Engine& engine);

    QWidget* m_content;
    Label* m_nothing;
    std::array<CellButton*, 3> m_processes{};
    ProcessId m_firstProcess = 0;
    Label* m_title;
    Label* m_subtitle;
    QToolButton* m_follow;
    DataTree* m_record;
    DataTree* m_variables;
    CellTree* m_callStack;
    CellTree* m_marks;
    Part m_waitPart;
    Part m_stepPart;
    Part m_recordPart;
    Part m_variablesPart;
    Part m_callStackPart;
    Part m_marksPart;
};

} // namespace sluice
