#pragma once

#include "engine/program/Program.h"
#include "engine/run/State.h"

namespace sluice {

using Digest = std::uint64_t;

/// Where a token stands, with the scopes, calls and Splits around it. Unlike its id, this is the same in any run.
Digest placeOf(const Program& program, const State& state, TokenId id);
Digest mixed(Digest digest, std::uint64_t more);

/// Something that can happen to a token.
struct TokenAction {
    enum class Type { Step, Finish, Fail, Choose, Fire };

    Type type = Type::Step;
    NodeIndex node = none;
    Digest place = 0;
    NodeIndex event = none;
    std::string failure;
    std::vector<FlowIndex> flows; ///< Those that a person picks.
    /// How many tokens have stood longer in the same place.
    Index seniors = 0;
};

/// What happened on some stretch of a run without data.
struct Trail {
    /// How a condition came out, or how many items there were.
    struct Ruling {
        NodeIndex node;
        const void* source;
        Index outcome;
    };
    /// One visit of a node that data can steer, as a scenario's `force` would give it.
    struct Departure {
        NodeIndex node;
        std::vector<FlowIndex> flows;
        std::string failure;
    };

    std::vector<TokenAction> actions;
    std::vector<Ruling> rulings;
    std::vector<Departure> departures;

    void append(const Trail& later);
};

} // namespace sluice
