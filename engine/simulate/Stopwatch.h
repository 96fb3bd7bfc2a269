#pragma once

#include "engine/run/Engine.h"
#include "engine/simulate/Simulation.h"

namespace sluice {

/// Times what tokens and records spend where, on the engine's clock.
class Stopwatch : public Observer {
public:
    explicit Stopwatch(Engine& engine) : m_engine(engine), m_nodes(engine.program.nodes.size()) {}

    /// Call it for each record that arrives.
    void arrived(ProcessId process);
    std::uint64_t endedCount() const { return m_cycleTimes.size(); }
    bool isIdle() const { return m_finishedCount == m_engine.state.processes.size(); }
    SimulationResult result();

    void visited(TokenId token, NodeIndex node) override;
    void moved(TokenId token, FlowIndex flow) override;
    void parked(TokenId token) override;
    void beganWaiting(TokenId token) override;
    void ending(TokenId token) override;
    void failed(TokenId token, const Failure& failure) override;
    void finished(ProcessId process) override;

private:
    struct Stay {
        NodeIndex node = none;
        bool isWork = false;
        Milliseconds since = 0;
    };
    struct Totals {
        std::uint64_t visits = 0;
        std::uint64_t parkings = 0;
        double wait = 0;
        double work = 0;
        Milliseconds longestWait = 0;
    };

    void endStay(TokenId token);
    void beginStay(TokenId token, bool isWork);
    SimulationResult::CycleTimes cycleTimes();
    void addNodesAndTeams(SimulationResult& result) const;

    Engine& m_engine;
    std::vector<Stay> m_stays;
    std::vector<Totals> m_nodes;
    /// By process; -1 for one that a connector started.
    std::vector<Milliseconds> m_arrivals;
    std::vector<Milliseconds> m_cycleTimes;
    std::size_t m_finishedCount = 0;
};

} // namespace sluice
