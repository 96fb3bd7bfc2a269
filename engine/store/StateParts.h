#pragma once

#include "engine/run/State.h"

// What is stored of each part of a State, said once for writing and reading. These names are the stored format:
// add to them, but change none. What is false, zero or absent is left out.

namespace sluice::stored {

enum class Table { Processes, Stores, Contexts, Tokens };
enum class Need { Optional, Required };

template <typename Enum>
using Spelling = std::pair<Enum, std::string_view>;

constexpr std::array<Spelling<Context::Type>, 5> contextTypes{{{Context::Type::Root, "root"},
                                                               {Context::Type::Call, "call"},
                                                               {Context::Type::Scope, "scope"},
                                                               {Context::Type::Branch, "branch"},
                                                               {Context::Type::Item, "item"}}};
constexpr std::array<Spelling<Token::Status>, 5> tokenStatuses{{{Token::Status::Ready, "ready"},
                                                                {Token::Status::Waiting, "waiting"},
                                                                {Token::Status::Parked, "parked"},
                                                                {Token::Status::Busy, "busy"},
                                                                {Token::Status::Failed, "failed"}}};
constexpr std::array<Spelling<Token::Wait>, 5> waits{{{Token::Wait::Person, "person"},
                                                      {Token::Wait::Choice, "choice"},
                                                      {Token::Wait::Job, "job"},
                                                      {Token::Wait::Event, "event"},
                                                      {Token::Wait::RetryPause, "retry"}}};
constexpr std::array<Spelling<Subscription::Type>, 4> subscriptionTypes{{{Subscription::Type::Timer, "timer"},
                                                                         {Subscription::Type::Message, "message"},
                                                                         {Subscription::Type::Signal, "signal"},
                                                                         {Subscription::Type::Condition, "condition"}}};
constexpr std::array<Spelling<Failure::Reach>, 3> reaches{
    {{Failure::Reach::Catchable, "catchable"}, {Failure::Reach::Limit, "uncatchable"}, {Failure::Reach::Halt, "halt"}}};

void process(auto& row, auto& process)
{
    row.unit("workflow", process.unit);
    row.link("parent", process.parent, Table::Processes, Need::Optional);
    row.link("record", process.record, Table::Stores, Need::Required);
    row.link("variables", process.variables, Table::Stores, Need::Required);
    row.value("groups", process.groups);
    row.random("random", process.random);
    row.number("began", process.began);
    row.flag("cancelled", process.isCancelled);
    row.flag("hadDrop", process.hadDrop);
    row.node("end", process.lastEnd, Need::Optional);
}

void context(auto& row, auto& context)
{
    row.choice("type", context.type, contextTypes);
    row.number("number", context.number);
    row.link("process", context.process, Table::Processes, Need::Required);
    row.link("holder", context.holder, Table::Tokens, Need::Optional);
    row.node("entry", context.entry, Need::Optional);
    row.link("record", context.record, Table::Stores, Need::Required);
    row.link("variables", context.variables, Table::Stores, Need::Required);
    row.flag("topLevel", context.isTopLevel);
    row.flag("arrived", context.hasArrived);
    row.flag("keepsInput", context.keepsInputOnError);
    row.number("branch", context.branch);
    row.number("rank", context.priorityRank);
    row.number("depth", context.depth);
    row.value("tag", context.tag);
}

void token(auto& row, auto& token)
{
    row.node("node", token.node, Need::Required);
    row.flow("via", token.via, token.node);
    row.choice("status", token.status, tokenStatuses);
    if (token.status == Token::Status::Waiting)
        row.choice("for", token.wait, waits);
    row.number("number", token.number);
    row.number("since", token.since);
    row.link("context", token.context, Table::Contexts, Need::Required);
    row.link("inner", token.inner, Table::Contexts, Need::Optional);
    row.flag("opens", token.opensWorkflow);
    row.flag("badInput", token.hasBadInput);
    row.flag("item", token.isItem);
    row.flag("joined", token.hasJoined);
    row.flag("armed", token.hasArmedBoundaries);
    row.flag("listener", token.isListener);
    row.number("retries", token.retries);
    row.number("job", token.jobNumber);
    row.value("outputs", token.jobOutputs);
}

void fanOut(auto& row, auto& fanOut)
{
    row.node("node", fanOut.node, Need::Required);
    row.value("items", fanOut.items);
    row.number("total", fanOut.total);
    row.number("started", fanOut.started);
    row.number("ended", fanOut.ended);
    row.number("arrived", fanOut.arrived);
}

void subscription(auto& row, auto& subscription)
{
    row.choice("type", subscription.type, subscriptionTypes);
    row.number("number", subscription.number);
    row.link("token", subscription.token, Table::Tokens, Need::Optional);
    row.node("node", subscription.node, Need::Required);
    row.number("due", subscription.due);
    row.value("key", subscription.key);
}

void message(auto& row, auto& message)
{
    row.text("ref", message.ref);
    row.value("key", message.key);
    row.link("process", message.process, Table::Processes, Need::Optional);
    row.members("payload", message.payload);
    row.node("recipient", message.recipient, Need::Optional);
}

void incident(auto& row, auto& incident)
{
    row.link("token", incident.key.first, Table::Tokens, Need::Required);
    row.number("number", incident.key.second);
    row.link("process", incident.process, Table::Processes, Need::Required);
    row.node("node", incident.node, Need::Required);
    row.text("code", incident.failure.code);
    row.message("message", incident.failure.message);
    row.choice("reach", incident.failure.reach, reaches);
    row.value("outputs", incident.failure.outputs);
}

void whole(auto& row, auto& state)
{
    row.number("now", state.now);
    row.number("lastSerial", state.lastSerial);
    row.number("visits", state.visits);
}

} // namespace sluice::stored
