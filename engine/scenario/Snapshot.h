#pragma once

#include "engine/run/Engine.h"
#include "engine/scenario/Coverage.h"
#include "engine/scenario/NodeNames.h"

namespace sluice {

/// Keeps what a snapshot tells of the past, which the state does not hold.
class SnapshotTaker : public CoverageObserver {
public:
    SnapshotTaker(const Engine& engine, const NodeNames& names, Taken& taken)
        : CoverageObserver(taken), m_engine(engine), m_names(names)
    {
    }

    /// What `sluice test --json` prints after a step, and what a step's `expect` is held against.
    Value take() const;

    void visited(TokenId token, NodeIndex node) override;
    void dropped(TokenId token) override;
    void finished(ProcessId process) override;
    void startedJob(TokenId token, const Value& inputs) override;

private:
    const Value& nameOf(NodeIndex node) const;
    List nodesOfTokens(Token::Status status) const;
    List processes() const;
    List incidents() const;

    const Engine& m_engine;
    const NodeNames& m_names;
    mutable List m_nameOfNode;
    std::vector<NodeIndex> m_trace;
    List m_dropped;
    List m_finished;
    List m_jobs;
};

} // namespace sluice
