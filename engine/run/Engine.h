#pragma once

#include "engine/run/Intake.h"
#include "engine/run/Observer.h"
#include "engine/run/Oracle.h"
#include "engine/run/World.h"

namespace sluice {

struct RunOptions {
    std::uint64_t seed = 1;
    /// The date at time 0.
    Date origin;
    /// Tasks take their `duration`, and manual ones are done by their team.
    bool simulates = false;
};

/// Takes steps: the one place where a Program changes a State. Running, testing, debugging and checking all use it.
/// The first group of methods drives it, together with run/Inputs.h. The rest is what behaviours are made of.
class Engine {
public:
    Engine(const Program& program, World& world, RunOptions options = {});

    const Program& program;
    World& world;
    RunOptions options;
    /// It may be copied or replaced between steps.
    State state;
    Observer* observer = nullptr;
    Oracle* oracle = nullptr;
    /// The program's names, and those that answers and messages have brought since. It only grows.
    Vocabulary vocabulary;
    Intake intake;

    /// The token that steps next; `none` if none is ready.
    TokenId nextToken();
    /// What the next step is about: a ready token and its node, or a timer's. A start event's timer has no token.
    struct Upcoming {
        TokenId token = none;
        NodeIndex node = none; ///< `none` at rest.
        ProcessId process = none;
    };
    Upcoming upcoming();
    /// Takes the next ready token into its node or, while the clock is being moved, fires the next timer.
    /// False if there was nothing to do.
    bool step();
    /// Steps any ready token, in or out of its turn.
    void step(TokenId id);
    void runUntilRest();
    /// Oldest first.
    std::vector<TokenId> readyTokensAt(std::span<const NodeIndex> nodes) const;

    Token& token(TokenId id) { return state.tokens[id]; }
    const CompiledNode& nodeOf(TokenId id) const { return program.nodes[state.tokens[id].node]; }
    Context& contextOf(TokenId id) { return state.contexts[token(id).context]; }
    Process& processOf(TokenId id) { return state.processes[contextOf(id).process]; }
    bool isCurrent(TokenRef ref) const { return state.tokens[ref.id].since == ref.since; }
    Date now() const;
    Serial nextSerial() { return ++state.lastSerial; }

    template <typename... Parameters, typename... Arguments>
    void tell(void (Observer::*event)(Parameters...), Arguments&&... arguments)
    {
        if (observer != nullptr) [[unlikely]]
            (observer->*event)(std::forward<Arguments>(arguments)...);
    }

    // Tokens and contexts: run/Tokens.cpp

    /// A token at a node. It is not queued yet.
    TokenId addToken(ContextId context, NodeIndex node, SharedMarks marks);
    void setStatus(TokenId id, Token::Status status);
    void enqueue(TokenId id);
    void beginWait(TokenId id, Token::Wait wait);
    /// Makes the token busy with the scope run, call or items that it has been given.
    void standForInside(TokenId id);
    /// Puts the token at another node, without a flow.
    void relocate(TokenId id, NodeIndex node);
    /// Ends the token, with all that it stands for.
    void removeToken(TokenId id);
    /// Ends the scope run, call or branches that the token stands for.
    void discardInside(TokenId id);
    /// Removes all tokens of a context.
    void discardTokens(ContextId id);
    /// A context within the holder's, which shares its data until it is given its own.
    ContextId addContext(Context::Type type, TokenId holder);
    void releaseContext(ContextId id);
    StoreId addStore(Store store);
    /// An empty store, which may have room left from its last use.
    StoreId addStore();
    void releaseStore(StoreId id);
    /// Throws if the process cannot have so many more tokens.
    void checkRoomFor(TokenId id, std::uint64_t moreTokens);
    void countVisit(TokenId id);

    // Writes, which stay only if the node does not fail: run/Writes.cpp

    void writeField(StoreId record, Slot slot, Value value) { write(record, false, slot, std::move(value)); }
    void writeVariable(StoreId variables, Slot slot, Value value) { write(variables, true, slot, std::move(value)); }
    void writeKey(TokenId id, const std::string& name, const Value& value);
    void commit()
    {
        if (!m_journal.empty() || m_keysWriter != none)
            commitJournal();
    }
    void rollBack();
    /// Takes back the writes to fields alone.
    void rollBackFields();

    // Leaving a node: run/Leaving.cpp

    /// The flows that the node in hand will leave by.
    std::vector<FlowIndex> exits;
    /// Fills `exits` if the world steers this visit.
    bool takeForcedExits(NodeIndex node) { return world.steers(node) && askForExits(node); }
    /// Fills `exits` as the node's conditions say. Throws Failure.
    void chooseExits(TokenId id);
    void chooseExitsByConditions(NodeIndex index, ContextId context, const Store& record);
    void checkRoomForExits(TokenId id)
    {
        if (exits.size() > 1)
            checkRoomFor(id, exits.size() - 1);
    }
    /// Commits, and sends a token down each of `exits`. With none, the token ends.
    void takeExits(TokenId id);
    void leave(TokenId id);
    /// Queues the token on a flow.
    void send(TokenId id, FlowIndex flow);
    void drop(TokenId id);

    // Finishing a step: run/Engine.cpp

    /// What a step sets off happens within it, but after it and in turn, so that nothing recurses.
    struct FollowUp {
        enum class Type { EndContext, TestInclusiveJoin, TakeKeptMessage, OfferWork, DeliverToPool, TestConditions };

        Type type;
        Index subject;
        Serial number = 0;
    };
    void later(FollowUp followUp) { m_followUps.push_back(followUp); }
    void settle()
    {
        if (!m_followUps.empty())
            runFollowUps();
    }

    /// Does work on behalf of a token's node. If that throws, its writes are taken back and the node fails.
    template <typename Work>
    void attempt(TokenId id, const Work& work)
    {
        try {
            work();
        } catch (const Failure& failure) {
            handleFailure(id, failure);
        }
    }

private:
    struct Write {
        StoreId store;
        bool isVariable;
        Slot slot;
        std::optional<Store::Entry> earlier;
    };

    /// Nothing once the schedule has run out; `none` where it wants the next input.
    std::optional<TokenId> scheduledToken();
    /// The same as `nextToken`, where the first in the queue cannot simply be taken.
    TokenId searchNextToken();
    void enter(TokenId id);
    void checkAdmission(TokenId id);
    void behave(TokenId id);
    void runFollowUps();
    void endContext(ContextId id);
    void handleFailure(TokenId id, const Failure& failure);
    void clearWaits(TokenId id);
    void detach(TokenId id);
    void write(StoreId store, bool isVariable, Slot slot, Value value);
    void commitJournal();
    bool askForExits(NodeIndex node);

    std::vector<FollowUp> m_followUps;
    std::vector<Write> m_journal;
    TokenId m_keysWriter = none;
    SharedMarks m_marksBefore;
};

} // namespace sluice
