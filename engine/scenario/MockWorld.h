#pragma once

#include "engine/run/World.h"
#include "engine/scenario/NodeNames.h"

namespace sluice {

bool canBeMocked(const CompiledNode& node);

/// The world as a scenario's `mocks`, `force` and `schedule` describe it. It runs nothing, and opens no connection.
class MockWorld : public World {
public:
    /// Throws Error.
    MockWorld(const Program& program, const NodeNames& names, const Value& scenario);

    JobResult perform(NodeIndex job, std::uint64_t occurrence, const Value& inputs) override;
    std::optional<std::vector<FlowIndex>> forcedExits(NodeIndex node, std::uint64_t occurrence) override;

protected:
    Value rowsOf(NodeIndex table) override;

private:
    struct Forced {
        std::optional<std::vector<FlowIndex>> exits;
        std::string failure;
    };

    void addMocks(NodeIndex node, const Value& mocks);
    void addForce(const std::vector<NodeIndex>& versions, const Value& visits);

    std::map<NodeIndex, List> m_mocks;
    std::map<NodeIndex, std::vector<Forced>> m_forced;
};

} // namespace sluice
