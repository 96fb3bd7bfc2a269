#include "model/usage/Usages.h"

#include "model/base/Text.h"
#include "model/project/DeclaredFields.h"
#include "model/usage/Renamer.h"

namespace sluice {
namespace {

/// All that a node of the workflow must not be mistaken for.
NameSet idsAround(const Project& project, const Workflow& workflow)
{
    NameSet ids;
    const auto add = [&](const auto&... collections) {
        const auto addOne = [&](const auto& collection) {
            for (const auto& item : collection)
                ids.insert(item.id);
        };
        (addOne(collections), ...);
    };
    const Diagram& diagram = project.diagramOf(workflow.id);
    add(workflow.nodes, workflow.flows, diagram.lanes, diagram.notes);
    for (const Workflow& neighbour : project.workflows) {
        if (std::ranges::count(diagram.workflows, neighbour.id) > 0)
            add(neighbour.nodes, neighbour.flows);
    }
    for (const Version& version : workflow.versions)
        add(version.nodes, version.flows, version.diagram.lanes, version.diagram.notes);
    return ids;
}

Message nodeIdFault(const Project& project, const Symbol& symbol, const std::string& id)
{
    const Workflow* workflow = project.workflows.find(symbol.workflow);
    const Node* node = workflow != nullptr ? workflow->nodes.find(symbol.name) : nullptr;
    if (!project["bpmn"].items().empty())
        return Message::tr("The id ties it to its element in the BPMN file, so it must stay.");
    if (node != nullptr && node->kind == Kind::Manual && (*node)["name"].text().empty())
        return Message::tr("Give it a name first. Until then, routing rules call its form by this id.");
    return id.find_first_of("/:") != std::string::npos ? Message::tr("An id cannot have a slash or a colon in it.")
                                                       : Message();
}

/// The names that are declared beside the symbol.
NameSet siblingsOf(const Project& project, const Symbol& symbol)
{
    static const Workflow noWorkflow;
    static const Node noNode;
    const Workflow* found = project.workflows.find(symbol.workflow);
    const Workflow& workflow = found != nullptr ? *found : noWorkflow;
    const Node& node = workflow.nodes.contains(symbol.node) ? *workflow.nodes.find(symbol.node) : noNode;
    NameSet names;
    switch (symbol.type) {
    case Symbol::Type::Field:
        for (const DeclaredField& field : declaredFields(project))
            names.insert(field.name);
        return names;
    case Symbol::Type::Variable:
        for (const auto& [name, value] : workflow["variables"].members())
            names.insert(name);
        for (const Version& version : workflow.versions) {
            for (const auto& [name, value] : version.keys["variables"].members()) {
                if (version.keys["variables"].members().contains(symbol.name))
                    names.insert(name);
            }
        }
        return names;
    case Symbol::Type::Workflow:
        for (const Workflow& other : project.workflows)
            names.insert(other.id);
        return names;
    case Symbol::Type::Profile:
        return entryNames(project["profiles"]);
    case Symbol::Type::Team:
        return entryNames(project["teams"]);
    case Symbol::Type::Connection:
        return entryNames(project["connections"]);
    case Symbol::Type::Output:
        return entryNames(node["outputs"]);
    case Symbol::Type::Input:
        names = entryNames(node["lookups"]);
        names.insert(node["input"].text());
        return names;
    case Symbol::Type::Node:
        return idsAround(project, workflow);
    case Symbol::Type::Form:
        break;
    }
    return names;
}

/// Fields and variables need no declaration. Two that are both in use could never be told apart again, but a fresh
/// declaration may take the name that expressions already use.
bool wouldMerge(const Project& project, const Symbol& symbol, const std::string& name)
{
    const auto isUsed = [&](const std::string& which) {
        const std::vector<Usage> usages = findUsages(project, {symbol.type, which, symbol.workflow, symbol.node});
        return std::ranges::any_of(usages,
                                   [](const Usage& usage) { return usage.workflow.empty() || !usage.element.empty(); });
    };
    return (symbol.type == Symbol::Type::Field || symbol.type == Symbol::Type::Variable) && isUsed(name) &&
           isUsed(symbol.name);
}

} // namespace

std::vector<Symbol> symbolsOf(const Project& project, const std::string& workflow)
{
    std::vector<Symbol> symbols;
    const auto add = [&](Symbol::Type type, const NameSet& names, const std::string& node = {}) {
        for (const std::string& name : names)
            symbols.push_back({type, name, workflow, node});
    };
    const Glossary words = glossaryAt(project, workflow);
    add(Symbol::Type::Field, words.fields);
    add(Symbol::Type::Variable, words.variables);
    std::erase_if(symbols, [](const Symbol& symbol) { return symbol.name.starts_with("ISError"); });
    for (const Workflow& each : project.workflows)
        add(Symbol::Type::Workflow, {each.id});
    add(Symbol::Type::Profile, entryNames(project["profiles"]));
    add(Symbol::Type::Team, entryNames(project["teams"]));
    add(Symbol::Type::Connection, entryNames(project["connections"]));
    if (const Workflow* own = project.workflows.find(workflow)) {
        for (const Node& node : own->nodes)
            add(Symbol::Type::Output, entryNames(node["outputs"]), node.id);
    }
    return symbols;
}

std::vector<Usage> findUsages(const Project& project, const Symbol& symbol)
{
    Project scratch = project;
    return Renamer(scratch, symbol, symbol.name).run();
}

Message renameFault(const Project& project, const Symbol& symbol, const std::string& name)
{
    if (name == symbol.name)
        return {};
    if (trimmed(name).empty())
        return Message::tr("It needs a name.");
    if (symbol.type == Symbol::Type::Workflow && name.find('/') != std::string::npos)
        return Message::tr("A workflow's id cannot have a slash in it.");
    if (symbol.type == Symbol::Type::Variable && name.starts_with('$'))
        return Message::tr("Write the name without its $.");
    if (Message fault = symbol.type == Symbol::Type::Node ? nodeIdFault(project, symbol, name) : Message();
        !fault.isEmpty())
        return fault;
    const bool clashes = siblingsOf(project, symbol).contains(name) || wouldMerge(project, symbol, name);
    return clashes ? Message::tr("“%1” is already in use.").arg(name) : Message();
}

void renameSymbol(Project& project, const Symbol& symbol, const std::string& name)
{
    if (name != symbol.name)
        Renamer(project, symbol, name).run();
}

} // namespace sluice
