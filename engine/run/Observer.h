#pragma once

#include "engine/program/Program.h"
#include "engine/run/State.h"

namespace sluice {

/// Is told what a step does and why, as it happens. Traces, coverage, breakpoints, animation and "Why?" are observers.
/// The state is in mid-step during a call: read it, and keep no references.
class Observer {
public:
    enum class RuleOutcome { OtherInput, ConditionFailed, LacksToken, Matched };
    /// The rows of a connector's error table.
    enum class ErrorRoute { Caught, Echoed, CallerWaits, CutLoose };

    Observer() = default;
    virtual ~Observer() = default;
    Q_DISABLE_COPY_MOVE(Observer)

    /// A step begins: a ready token is about to enter its node, or a timer is about to fire.
    virtual void stepping(TokenId /*token*/, NodeIndex /*node*/) {}
    virtual void visited(TokenId /*token*/, NodeIndex /*node*/) {}
    /// The token is queued, on this flow.
    virtual void moved(TokenId /*token*/, FlowIndex /*flow*/) {}
    virtual void parked(TokenId /*token*/) {}
    virtual void beganWaiting(TokenId /*token*/) {}
    /// The token has begun to stand for a scope run, a call or items.
    virtual void opened(TokenId /*token*/) {}
    /// A join has fired and made one token of several, or merged so many branches.
    virtual void joined(TokenId /*token*/, std::size_t /*count*/) {}
    /// The token is about to be removed, for whatever reason.
    virtual void ending(TokenId /*token*/) {}
    virtual void dropped(TokenId /*token*/) {}
    virtual void finished(ProcessId /*process*/) {}

    /// Only writes that stay are told. `before` is null if there was no such value.
    virtual void wrote(StoreId /*store*/, bool /*isVariable*/, Slot /*slot*/, const Value* /*before*/) {}
    /// Only if `wantsReads`.
    virtual void read(const Expression& /*name*/, const Value& /*value*/) {}
    virtual void lookedUp(NodeIndex /*gateway*/, Index /*lookup*/, const List& /*keys*/, const Value& /*rows*/) {}

    virtual void testedFlow(FlowIndex /*flow*/, bool /*holds*/) {}
    virtual void testedOutput(NodeIndex /*gateway*/, Index /*output*/, bool /*holds*/) {}
    /// `seen` is null if the field, form or key is missing.
    virtual void testedCondition(TokenId /*token*/, const GenericGatewaySettings::Condition& /*condition*/,
                                 const Value* /*seen*/, bool /*holds*/)
    {
    }
    /// `lane` is the input that lacks a token.
    virtual void testedRule(NodeIndex /*gateway*/, Index /*rule*/, RuleOutcome /*outcome*/, Index /*lane*/) {}
    virtual void forced(NodeIndex /*node*/) {}

    virtual void startedJob(TokenId /*token*/, const Value& /*inputs*/) {}
    virtual void failed(TokenId /*token*/, const Failure& /*failure*/) {}
    virtual void routedError(NodeIndex /*connector*/, ErrorRoute /*route*/) {}

    bool wantsReads = false;
};

} // namespace sluice
