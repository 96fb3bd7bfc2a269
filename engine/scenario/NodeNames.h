#pragma once

#include "engine/program/Program.h"

namespace sluice {

/// How a scenario spells nodes: by id in its own workflow, and as `workflow/node` in others.
class NodeNames {
public:
    NodeNames(const Program& program, UnitIndex main) : m_program(program), m_main(main) {}

    UnitIndex mainUnit() const { return m_main; }
    std::string nameOf(NodeIndex node) const;
    /// The nodes that a name can mean, in all versions; its own workflow's first. Throws Error if there are none.
    std::vector<NodeIndex> find(const std::string& name) const;
    /// Those of `find` that belong to the workflow that is meant. Throws Error if that is not clear.
    std::vector<NodeIndex> findInOneWorkflow(const std::string& name) const;

private:
    bool isOwn(NodeIndex node) const;

    const Program& m_program;
    UnitIndex m_main;
};

} // namespace sluice
