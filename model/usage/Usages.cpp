#include "model/usage/Usages.h"

#include "model/base/Text.h"
#include "model/project/DeclaredFields.h"
#include "model/usage/Renamer.h"

namespace sluice {
namespace {

bool isTaken(const Project& project, const Symbol& symbol, const std::string& name)
{
    Symbol other = symbol;
    other.name = name;
    switch (symbol.type) {
    case Symbol::Type::Workflow:
        return project.workflows.contains(name);
    case Symbol::Type::Profile:
        return entryNames(project["profiles"]).contains(name);
    case Symbol::Type::Team:
        return entryNames(project["teams"]).contains(name);
    case Symbol::Type::Connection:
        return entryNames(project["connections"]).contains(name);
    case Symbol::Type::Field:
        return namesInUse(project, Key::Meaning::Field).contains(name) || !findUsages(project, other).empty();
    case Symbol::Type::Form:
        return false;
    default:
        return !findUsages(project, other).empty();
    }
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
    // Two things that shared a name could never be told apart again.
    const bool isUnused = symbol.type == Symbol::Type::Field && findUsages(project, symbol).empty();
    const bool clashes = isUnused ? std::ranges::count(declaredFields(project), name, &DeclaredField::name) > 0
                                  : isTaken(project, symbol, name);
    return clashes ? Message::tr("“%1” is already in use.").arg(name) : Message();
}

void renameSymbol(Project& project, const Symbol& symbol, const std::string& name)
{
    if (name != symbol.name)
        Renamer(project, symbol, name).run();
}

} // namespace sluice
