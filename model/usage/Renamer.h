#pragma once

#include "model/usage/Glossary.h"
#include "model/usage/Mentions.h"
#include "model/usage/Usages.h"

namespace sluice {

/// The walk behind Usages.h. It gives a symbol a name, which may be the one it has, and notes each place.
class Renamer {
public:
    Renamer(Project& project, Symbol symbol, std::string name);

    std::vector<Usage> run();

private:
    bool is(Symbol::Type type) const { return m_symbol.type == type; }
    /// The new name if `text` is the old one, which is then noted as a usage at the current place.
    std::string renamed(const std::string& text, const std::string& excerpt = {});
    Value withRenamedKeys(const Value& map);

    void findSharingWorkflows();
    void walkDeclarations();
    void walkWorkflow(Workflow& workflow);
    void walkVariables(Map& keys, const Workflow& workflow, const Message& place);
    void walkGraph(Graph& graph, const Workflow& workflow, const Message& place);
    Map nodeKeysAfter(const Node& node, const Workflow& workflow, const Message& place);
    std::string textAfter(const KeyText& found, const Node* node, const std::string& workflow);
    std::string sourceAfter(const KeyText& found, const Node* node);
    bool isMeant(const Mention& mention, const KeyText& found, const Node* node) const;
    void walkProfiles();

    void moveWorkflow();
    void moveNode();
    std::string nodeNameAfter(const std::string& name);

    void walkCollaborations();
    void walkScenarios();
    Value stepAfter(const Value& step, bool sharesVariable);
    Value recordsAfter(const Value& records);
    Value mocksAfter(const Value& mocks);
    /// The node that the scenario means; a plain task if there is none.
    const Node& nodeNamed(std::string_view name) const;
    Value nodeNamesAfter(const Value& value);

    Project& m_project;
    Symbol m_symbol;
    std::string m_name;
    NameSet m_sharingWorkflows;
    std::string m_scenarioWorkflow;
    Usage m_here;
    std::vector<Usage> m_usages;
};

} // namespace sluice
