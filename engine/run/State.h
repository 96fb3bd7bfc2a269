#pragma once

#include "engine/data/Failure.h"
#include "engine/data/Pool.h"
#include "engine/data/Random.h"
#include "engine/run/Merger.h"
#include "engine/run/Token.h"

#include <tsl/robin_map.h>

#include <map>
#include <set>

namespace sluice {

/// Counts something since the engine was last at rest.
struct CountSinceRest {
    Serial rest = 0;
    std::uint64_t count = 0;

    std::uint64_t add(Serial currentRest, std::uint64_t more = 1)
    {
        count = rest == currentRest ? count + more : more;
        rest = currentRest;
        return count;
    }

    auto operator<=>(const CountSinceRest&) const = default;
};

/// One input record's trip.
struct Process {
    enum class Status { Running, Cancelled, Failed, Waiting, Stuck, Dropped, Completed };

    UnitIndex unit = none;
    ProcessId parent = none; ///< The one whose connector started it.
    StoreId record = none;
    StoreId variables = none;
    Value groups;
    Random random;
    Serial began = 0;

    std::array<Index, std::size_t(Token::Status::Free) + 1> tokensByStatus{};
    Index tokens = 0;
    Index contexts = 0;
    Index subscriptions = 0;
    Index incidents = 0;
    /// Incidents that halt it, and what is held back meanwhile.
    Index halts = 0;
    std::vector<TokenRef> heldTokens;
    std::vector<std::pair<Index, Serial>> heldTimers;

    bool isCancelled = false;
    bool hadDrop = false;
    NodeIndex lastEnd = none; ///< An end event of its own workflow, outside scopes.

    Status status() const;
};

/// "completed", "stuck"…, as files spell it.
std::string_view nameOf(Process::Status status);

/// A workflow call, a scope run, a Split branch or an `each` item. Gateways join only tokens of one context.
struct Context {
    enum class Type : std::uint8_t { Root, Call, Scope, Branch, Item, Free };

    Type type = Type::Free;
    bool isTopLevel = false; ///< In its process's own workflow, outside scopes.
    bool hasArrived = false; ///< A branch of which a token has reached the Join.
    bool keepsInputOnError = false;
    ProcessId process = none;
    /// The token that stands for it outside. An asynchronous call has none.
    TokenId holder = none;
    /// Where its scope or call began.
    NodeIndex entry = none;
    StoreId record = none;
    StoreId variables = none;
    TokenId firstToken = none;
    Index openTokens = 0; ///< All but listeners, and those that have reached their Join.
    Index branch = 0;     ///< Its place among the branches or items.
    Index priorityRank = 0;
    Index depth = 0;
    Serial number = 0;
    CountSinceRest steps;
    /// What costly expressions have spent of their budgets, in it and in the contexts that led to it.
    CountSinceRest work;
    Value tag; ///< The version tag that calls below it inherit.
};

/// The tokens that one join holds, and for an inclusive join those that approach it, in one context.
struct Meeting {
    struct Key {
        ContextId context = none;
        NodeIndex node = none;
        Serial tag = 0;

        bool operator==(const Key&) const = default;
    };
    struct Hash {
        std::size_t operator()(const Key& key) const
        {
            return (((std::uint64_t(key.context) << 32U) + key.node + (key.tag << 16U)) * 0x9E3779B97F4A7C15) >> 32U;
        }
    };
    /// The tokens parked at one input, oldest first.
    struct Lane {
        TokenId first = none;
        TokenId last = none;
    };
    struct Approach {
        Index tokens = 0;
        Index occupiedLanes = 0;
    };

    Key key;
    std::vector<Lane> lanes;
    std::vector<Approach> approaches;
    /// At a generic gateway, by rule and input: the parked token up to which all have the wrong keys for it, or `none`.
    /// It only saves searching them again, and may be left empty.
    std::vector<TokenId> passedOver;
    Index occupiedLanes = 0;
    Index parked = 0;
    Index approaching = 0;
    Index blocking = 0; ///< Approaching tokens that can reach no occupied input.
};

/// One firing of a Split, or one run of an `each`.
struct FanOut {
    NodeIndex node = none;
    Value items;
    std::uint64_t total = 0;
    std::uint64_t started = 0;
    std::uint64_t ended = 0;
    Index arrived = 0; ///< Branches of which a token has reached the Join.
    CountSinceRest recentItems;
    /// What each branch starts with.
    Store copy;
    /// By branch; `none` once one is released. Items in sequence take turns in one place.
    std::vector<ContextId> branches;
    Merger merger;
};

/// A wait for a time, a message, a signal or a condition.
struct Subscription {
    enum class Type : std::uint8_t { Timer, Message, Signal, Condition, Free };

    Type type = Type::Free;
    /// `none` for a start event.
    TokenId token = none;
    /// The event that fires; for a pause within a task, that task.
    NodeIndex node = none;
    Index next = none; ///< Of the same token.
    Serial number = 0;
    Milliseconds due = 0;
    std::optional<Cycle> cycle;
    std::size_t channel = 0;
    Value key; ///< For a condition: whether it held when last tested.
};

/// Where a message or signal meets its waiters: a hash of its type, name and key; a process, or `none`; and an age.
using Address = std::tuple<std::size_t, ProcessId, Serial>;

struct KeptMessage {
    std::string ref;
    Value key;
    ProcessId process = none;
    Map payload;
    /// The only event that may take it, if it came along a message flow.
    NodeIndex recipient = none;
};

struct Incident {
    using Key = std::pair<TokenId, Serial>;

    Key key;
    ProcessId process = none;
    NodeIndex node = none;
    Failure failure;
    /// The incidents that connectors further out got for the same failure.
    std::vector<Key> echoes;
};

/// First in, first out; an empty one keeps its memory.
struct TokenQueue {
    std::vector<TokenRef> entries;
    std::size_t head = 0;

    bool empty() const { return head == entries.size(); }
    const TokenRef& front() const { return entries[head]; }
    void pop()
    {
        constexpr std::size_t worthMoving = 32;
        ++head;
        if (head >= worthMoving && head * 2 >= entries.size())
            entries.erase(entries.begin(), entries.begin() + std::ptrdiff_t(std::exchange(head, 0)));
    }
};

struct TeamState {
    std::int64_t workers = 0;
    std::int64_t busyWorkers = 0;
    TokenQueue waiting;
};

/// All that a run knows between two steps. It is a value: a copy is a checkpoint.
struct State {
    std::vector<Process> processes;
    Pool<Context> contexts;
    Pool<Token> tokens;
    Pool<Store> stores;
    std::vector<TokenQueue> ready; ///< By priority rank.

    Pool<Meeting> meetings;
    tsl::robin_map<Meeting::Key, Index, Meeting::Hash> meetingIndex;
    Pool<FanOut> fanOuts;

    Pool<Subscription> subscriptions;
    std::map<std::pair<Milliseconds, Serial>, Index> timers;
    /// Each waiter stands here under its own process, and under `none`.
    std::map<Address, Index> waiters;
    std::map<Address, KeptMessage> keptMessages;

    std::map<Incident::Key, Incident> incidents;
    std::vector<TeamState> teams;
    /// By node: the jobs that it has started, and the times that it was steered.
    std::map<NodeIndex, std::uint64_t> jobCounts;
    std::map<NodeIndex, std::uint64_t> steerCounts;

    Milliseconds now = 0;
    /// While the clock is being moved: the time to reach.
    std::optional<Milliseconds> advancingTo;
    Serial lastSerial = 0;
    /// Counts the times that the engine was at rest.
    Serial rest = 0;
    CountSinceRest spawnedProcesses;
    /// Starts and asynchronous calls of the kinds that can set off more of themselves.
    CountSinceRest offshoots;
    std::uint64_t visits = 0;
    /// The place in a schedule: the scenario's steps that are done, and the turns taken since the last.
    Index inputs = 0;
    Index turns = 0;

    std::vector<const Incident*> incidentsByAge() const;
    /// Forgets everything, but keeps the memory.
    void clear();
};

/// The first incident that the token holds; null if there is none.
const Incident* incidentOf(const State& state, TokenId id);

} // namespace sluice
