#pragma once

#include "model/project/Project.h"

// Finding and renaming are one walk, so what is found is exactly what a rename changes.
// A published version must go on doing what it did, so a rename reaches into it for each name that it shares with the
// rest of the project. Its outputs, lookups, forms and profiles are its own.

namespace sluice {

class Workspace;

/// Something that other parts of a project refer to by name.
struct Symbol {
    enum class Type {
        Field,
        Variable, ///< Of `workflow`, and of the callers and callees that share it.
        Workflow, ///< By its id.
        Profile,
        Team,
        Connection,
        Output, ///< Of the expression gateway `node`.
        Input,  ///< Its driving input, or one of its lookups.
        Node,   ///< By its id, in `workflow`.
        Form,   ///< The manual task `node`, whose name routing rules use.
    };

    Type type = Type::Field;
    std::string name;
    std::string workflow;
    std::string node;
};

struct Usage {
    std::string workflow; ///< Empty for a place outside the workflows.
    std::string element;  ///< The id of a node or flow, if it is in one.
    Message place;
    std::string text;
    bool isInVersion = false;
};

/// The project's symbols, with the variables and outputs of one workflow.
std::vector<Symbol> symbolsOf(const Project& project, const std::string& workflow);
std::vector<Usage> findUsages(const Project& project, const Symbol& symbol);
/// Where the libraries' workflows that the project calls use its field or variable. No rename reaches these.
/// `libraries` need hold only the project's list of them.
std::vector<Usage> usagesInLibraries(const Project& project, const Workspace& libraries, const Symbol& symbol);

/// Why the symbol cannot have this name; empty if it can.
Message renameFault(const Project& project, const Symbol& symbol, const std::string& name);
/// Changes its declaration and all its usages.
void renameSymbol(Project& project, const Symbol& symbol, const std::string& name);

} // namespace sluice
