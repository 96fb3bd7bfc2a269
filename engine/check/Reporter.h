#pragma once

#include "engine/program/Program.h"
#include "model/usage/Glossary.h"

namespace sluice {

/// Gathers findings about compiled nodes.
class Reporter {
public:
    Reporter(const Program& program, std::vector<Finding>& findings) : m_program(program), m_findings(findings) {}

    /// A warning. It is about the first of `nodes`; those of other workflows are left out.
    Finding& warn(std::string_view code, Message message, const std::vector<NodeIndex>& nodes, FlowIndex flow = none);

    std::string label(NodeIndex node) const { return labelOf(*m_program.nodes[node].source); }
    const std::string& id(NodeIndex node) const { return m_program.nodes[node].source->id; }

private:
    const Program& m_program;
    std::vector<Finding>& m_findings;
};

/// "amount is 0 and status is 'new'", of the first few. Names are spelt as in Reading.h. Empty if there are none.
Message describeData(const std::vector<std::pair<std::string, Value>>& data);

} // namespace sluice
