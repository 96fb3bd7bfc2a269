#pragma once

#include "engine/check/Check.h"
#include "views/wizards/Wizard.h"

class QListWidget;

namespace sluice {

class PropertyPanel;

/// Walks through the nodes of a workflow that are not configured yet, and ends with the checker's verdict.
class ProcessWizard : public Wizard {
    Q_OBJECT

public:
    /// The nodes of `findings` that make the workflow invalid get a step too.
    ProcessWizard(Document& document, const std::string& workflow, const std::vector<Finding>& findings,
                  QWidget* parent);

protected:
    void refresh() override;
    void apply(Project& project) const override { project = m_draft.project(); }

private:
    void checkDraft();
    void showVerdict(const CheckResult& result);

    std::vector<std::string> m_nodes;
    PropertyPanel* m_panel = nullptr; ///< Only if a node is to be configured.
    Label* m_verdict;
    QListWidget* m_findings;
    bool m_isChecking = false;
    bool m_isStale = true;
};

/// It opens once the workflow has been checked.
void openProcessWizard(Document& document, QWidget* parent);

} // namespace sluice
