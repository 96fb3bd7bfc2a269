#pragma once

#include "engine/check/Finding.h"
#include "model/project/DeclaredFields.h"
#include "model/rules/Patterns.h"
#include "views/editors/ValueEditor.h"

class QButtonGroup;

namespace sluice {

class CardList;
class FindingsBox;
class Label;

/// A profile's routing rules, as sentences. It changes the profile in the context's document, and names ports after
/// the wiring of the context's node.
class RuleEditor : public QWidget {
    Q_OBJECT

public:
    RuleEditor(const EditContext& context, Density density, QWidget* parent = nullptr);

    /// Also serves to refresh it.
    void showProfile(const std::string& name);
    const RoutingRules& rules() const { return m_rules; }
    /// What the checker says about the rules: gaps, shadowed rules, and ports or fields that are not there.
    const std::vector<Finding>& findings() const { return m_findings; }
    CardList& cards() { return *m_cards; }

    // For its cards.
    const EditContext& context() const { return m_context; }
    const Wiring& wiring() const { return m_wiring; }
    const std::vector<DeclaredField>& fields() const { return m_fields; }
    /// The names of the workflow's manual tasks.
    const NameSet& forms() const { return m_forms; }
    void change(const std::function<void(RoutingRules&, Project&)>& edit, const QString& mergeKey = {});
    void insertRule(std::size_t index, RoutingRule rule);

private:
    void addRule();

    const EditContext& m_context;
    Density m_density;
    std::string m_profile;
    RoutingRules m_rules;
    Wiring m_wiring;
    std::vector<DeclaredField> m_fields;
    NameSet m_forms;
    std::vector<Finding> m_findings;
    FindingsBox* m_findingsBox;
    QButtonGroup* m_evaluation;
    Label* m_evaluationHelp;
    CardList* m_cards;
    QWidget* m_unknownFields;
};

/// "11 Ship", or only the number where nothing is connected.
QString portTitle(const std::map<int, std::string>& connected, int port);

} // namespace sluice
