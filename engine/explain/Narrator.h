#pragma once

#include "engine/explain/Story.h"
#include "engine/run/Engine.h"

namespace sluice {

/// Turns what the engine tells of its own evaluation into a story for each step.
class Narrator : public Observer {
public:
    explicit Narrator(const Engine& engine);

    /// Begins the story of an input. Steps begin their own.
    void beginInput(const Message& summary);
    std::vector<Story> takeStories();

    void stepping(TokenId token, NodeIndex node) override;
    void moved(TokenId token, FlowIndex flow) override;
    void parked(TokenId token) override;
    void beganWaiting(TokenId token) override;
    void joined(TokenId token, std::size_t count) override;
    void opened(TokenId token) override;
    void dropped(TokenId token) override;
    void wrote(StoreId store, bool isVariable, Slot slot, const Value* before) override;
    void read(const Expression& name, const Value& value) override;
    void lookedUp(NodeIndex gateway, Index lookup, const List& keys, const Value& rows) override;
    void testedFlow(FlowIndex flow, bool holds) override;
    void testedOutput(NodeIndex gateway, Index output, bool holds) override;
    void testedCondition(TokenId token, const GenericGatewaySettings::Condition& condition, const Value* seen,
                         bool holds) override;
    void testedRule(NodeIndex gateway, Index rule, RuleOutcome outcome, Index lane) override;
    void forced(NodeIndex node) override;
    void startedJob(TokenId token, const Value& inputs) override;
    void failed(TokenId token, const Failure& failure) override;
    void routedError(NodeIndex connector, ErrorRoute route) override;

private:
    using Type = Story::Event::Type;

    void endStory();
    /// The event of the node in hand, which gets the reasons given since the last one.
    Story::Event& addEvent(Type type, NodeIndex node, TokenId token, Message summary);
    void addTest(Reason reason);
    void addUntried(NodeIndex index, std::vector<Reason>& reasons, bool hasFailed);
    Message describeDeparture(const Story::Event& event) const;

    const Engine& m_engine;
    const Program& m_program;
    std::vector<Story> m_stories;
    /// What the test in hand has read.
    std::vector<Message> m_seen;
    std::vector<Reason> m_reasons;
    /// How many of the node's outputs or rules were tried, and which flows.
    Index m_tried = 0;
    std::vector<FlowIndex> m_triedFlows;
    bool m_isForced = false;
    std::size_t m_joinedCount = 0;
    Engine::Upcoming m_step;
};

} // namespace sluice
