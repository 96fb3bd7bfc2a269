#pragma once

#include "engine/run/Engine.h"

#include <unordered_map>

namespace sluice {

/// Writes a State that is at rest as JSON, and reads it back. The text names nodes, flows and fields as the project
/// does, and leaves out all that the engine can work out again, so it does not depend on how a project is compiled.
class StateCodec {
public:
    /// Nodes of `mainUnit` are named by their bare ids.
    StateCodec(Engine& engine, UnitIndex mainUnit);

    std::string encode() const;
    /// Replaces the engine's state. Throws Error.
    void decode(std::string_view text);

private:
    class Writer;
    class Reader;

    Engine& m_engine;
    UnitIndex m_mainUnit;
    /// The manual task whose form a hidden slot holds.
    std::unordered_map<Slot, NodeIndex> m_formTasks;
    /// Made when first needed. The key is a flow's target and id.
    std::map<std::pair<NodeIndex, std::string_view>, FlowIndex> m_flows;
};

} // namespace sluice
