#pragma once

#include "engine/check/example/Rehearsal.h"
#include "engine/run/Engine.h"

#include <deque>

namespace sluice {

/// Holds a real run against the witness. It notes where the two part and, if it may force, keeps them together.
class Prompter : public World, public Observer {
public:
    Prompter(const Script& script, bool forces, RehearsalResult& result);

    void watch(Engine& engine);
    /// The exit that leads soonest to an end.
    FlowIndex wayOut(NodeIndex node) const;
    /// For a visit that the witness does not have. A further token of a repeat goes where its last one went.
    std::vector<FlowIndex> unplannedExits(NodeIndex node) const;
    /// Blames the conditions that were tested last.
    void noteRunaway();
    /// Sets the scenario's `mocks` and `force`.
    void describeIn(Map& scenario, const NodeNames& names) const;

    JobResult perform(NodeIndex job, std::uint64_t occurrence, const Value& inputs) override;
    std::optional<std::vector<FlowIndex>> forcedExits(NodeIndex node, std::uint64_t occurrence) override;

    void stepping(TokenId token, NodeIndex node) override;
    void wrote(StoreId store, bool isVariable, Slot slot, const Value* before) override;
    void testedFlow(FlowIndex flow, bool holds) override;
    void testedOutput(NodeIndex gateway, Index output, bool holds) override;
    void testedCondition(TokenId token, const GenericGatewaySettings::Condition& condition, const Value* seen,
                         bool holds) override;
    void failed(TokenId token, const Failure& failure) override;
    /// After a step: whether the node that it entered had items if it should, and none if not.
    void checkItems();
    /// The failure that the next one is meant to be.
    void expectFailure() { m_isFailureDue = true; }

private:
    void tested(NodeIndex node, const void* source, bool holds);
    void slip(NodeIndex node, const void* source = nullptr, bool wanted = false);

    const Script& m_script;
    bool m_forces;
    RehearsalResult& m_result;
    Engine* m_engine = nullptr;
    std::map<const void*, std::deque<Index>> m_rulings;
    std::map<NodeIndex, std::deque<const Trail::Departure*>> m_departures;
    std::map<NodeIndex, const std::vector<FlowIndex>*> m_lastExits;
    std::map<NodeIndex, List> m_forced;
    std::set<NodeIndex> m_waitingJobs;
    std::vector<bool> m_wasEntered;
    std::deque<RehearsalResult::Slip> m_lastTests;
    TokenId m_repeating = none;
    NodeIndex m_repeatingAt = none;
    std::uint64_t m_writes = 0;
    bool m_isFailureDue = false;
    bool m_hasFailed = false;
};

} // namespace sluice
