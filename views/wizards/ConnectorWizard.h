#pragma once

#include "views/wizards/Wizard.h"

namespace sluice {

class CalleePage;
class KeyForm;
class ModulePage;

/// Sets up a workflow connector: its callee, the module at which that begins, the mode, and the variables mapping.
class ConnectorWizard : public Wizard {
    Q_OBJECT

public:
    ConnectorWizard(Document& document, const std::string& workflow, const std::string& connector, QWidget* parent);

protected:
    void refresh() override;
    void apply(Project& project) const override;

private:
    enum Step { CalleeStep, ModuleStep, ModeStep, MappingStep };

    KeyForm* makeForm(std::vector<std::string_view> keys);
    void setKey(std::string_view key, const Value& value, const QString& mergeKey = {});
    void checkTarget();
    void showVerdict();

    CalleePage* m_callee;
    ModulePage* m_module;
    std::vector<KeyForm*> m_forms;
    Label* m_outcome;
    /// The callee and module that were last sent to be checked, and what came of it: nothing while it is under way.
    std::optional<std::pair<std::string, std::string>> m_checked;
    std::optional<Message> m_fault;
};

void openConnectorWizard(Document& document, const std::string& workflow, const std::string& connector,
                         QWidget* parent);

} // namespace sluice
