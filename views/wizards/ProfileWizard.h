#pragma once

#include "model/rules/RoutingRules.h"
#include "views/wizards/Wizard.h"

namespace sluice {

class GatewayPreview;
class LineEdit;
class PatternPage;
class PortsPage;
class RuleEditor;
class TrialPage;

/// Makes a `PA GW` profile in five steps, and gives it to a generic gateway. With no gateway, it only makes it.
class ProfileWizard : public Wizard {
    Q_OBJECT

public:
    enum Step { PatternStep, PortsStep, RulesStep, TrialStep, SaveStep };

    ProfileWizard(Document& document, const std::string& workflow, const std::string& gateway, QWidget* parent);

protected:
    void refresh() override;
    void apply(Project& project) const override;

private:
    QWidget* makeSavePage();
    std::string typedName() const;
    void refreshPreview();
    void refreshSaving();

    /// The name of the profile in the draft, which no other has.
    std::string m_working;
    PatternPage* m_pattern;
    PortsPage* m_ports;
    RuleEditor* m_rules;
    TrialPage* m_trial;
    GatewayPreview* m_preview;
    LineEdit* m_name;
    Label* m_consequence;
    QPushButton* m_copy;
};

void openProfileWizard(Document& document, const std::string& workflow, const std::string& gateway, QWidget* parent);

} // namespace sluice
