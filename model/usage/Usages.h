#pragma once

#include "model/project/Project.h"

// Finding and renaming are one walk, so what is found is exactly what a rename changes.
// Published versions are frozen: a rename reaches into them only for what they call by name outside themselves.

namespace sluice {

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
};

/// The project's symbols, with the variables and outputs of one workflow.
std::vector<Symbol> symbolsOf(const Project& project, const std::string& workflow);
std::vector<Usage> findUsages(const Project& project, const Symbol& symbol);

/// Why the symbol cannot have this name; empty if it can.
Message renameFault(const Project& project, const Symbol& symbol, const std::string& name);
/// Changes its declaration and all its usages.
void renameSymbol(Project& project, const Symbol& symbol, const std::string& name);

} // namespace sluice
