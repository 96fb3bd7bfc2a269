#include "engine/live/Standing.h"

#include "engine/explain/Reason.h"
#include "model/value/Conversion.h"
#include "model/value/Json.h"

namespace sluice {
namespace {

using EntryKind = QueueEntry::Kind;

constexpr std::array<std::string_view, 10> entryKinds{"incident", "person",  "choice", "job",       "retry",
                                                      "timer",    "message", "signal", "condition", "join"};

std::optional<EntryKind> kindOf(const Token& token)
{
    if (token.status == Token::Status::Parked)
        return EntryKind::Join;
    if (token.status != Token::Status::Waiting)
        return std::nullopt;
    switch (token.wait) {
    case Token::Wait::Person:
        return EntryKind::Person;
    case Token::Wait::Choice:
        return EntryKind::Choice;
    case Token::Wait::Job:
        return EntryKind::Job;
    default:
        return std::nullopt; // Its subscriptions tell.
    }
}

EntryKind kindOf(const Subscription& subscription, const CompiledNode& node)
{
    switch (subscription.type) {
    case Subscription::Type::Timer:
        return node.isJob() ? EntryKind::Retry : EntryKind::Timer;
    case Subscription::Type::Message:
        return EntryKind::Message;
    case Subscription::Type::Signal:
        return EntryKind::Signal;
    default:
        return EntryKind::Condition;
    }
}

} // namespace

std::vector<ProcessStanding> standingOf(const Engine& engine, const NodeNames& names)
{
    const State& state = engine.state;
    std::map<std::tuple<ProcessId, EntryKind, Serial>, QueueEntry> entries;
    const auto add = [&](TokenId token, EntryKind kind, Serial age, NodeIndex node) -> QueueEntry& {
        return entries[{state.contexts[state.tokens[token].context].process, kind, age}] = {
                   .kind = kind, .node = names.nameOf(node), .label = labelOf(engine.program, node), .place = node};
    };
    for (const auto& [key, incident] : state.incidents) {
        QueueEntry& entry = add(key.first, EntryKind::Incident, key.second, incident.node);
        entry.code = incident.failure.code;
        entry.message = incident.failure.message.english();
    }
    std::set<std::pair<ProcessId, NodeIndex>> joins;
    for (TokenId id = 0; id < state.tokens.size(); ++id) {
        const Token& token = state.tokens[id];
        const auto kind = kindOf(token);
        if (!kind ||
            (kind == EntryKind::Join && !joins.emplace(state.contexts[token.context].process, token.node).second))
            continue;
        QueueEntry& entry = add(id, *kind, token.since, token.node);
        if (kind == EntryKind::Person)
            entry.code = (*engine.nodeOf(id).source)["team"].text();
    }
    for (Index id = 0; id < state.subscriptions.size(); ++id) {
        const Subscription& waiter = state.subscriptions[id];
        if (waiter.type == Subscription::Type::Free || waiter.token == none)
            continue;
        const CompiledNode& node = engine.program.nodes[waiter.node];
        QueueEntry& entry = add(waiter.token, kindOf(waiter, node), waiter.number, waiter.node);
        if (waiter.type == Subscription::Type::Timer) {
            if (const auto date = engine.options.origin.plus({0, waiter.due}))
                entry.due = date->sinceEpoch;
        } else if (waiter.type != Subscription::Type::Condition) {
            entry.code = node.as<EventSettings>().ref;
            entry.key = waiter.key;
        }
    }
    std::vector<ProcessStanding> processes;
    processes.reserve(state.processes.size());
    for (const Process& process : state.processes)
        processes.push_back({process.status()});
    for (auto& [order, entry] : entries)
        processes[std::get<ProcessId>(order)].entries.push_back(std::move(entry));
    return processes;
}

Value keyAsListed(const Value& key)
{
    return key.isList() || key.isMap() ? Value(describeValue(key)) : key;
}

Value entryValue(const QueueEntry& entry)
{
    Map value{{"kind", entryKinds[std::size_t(entry.kind)]}, {"node", entry.node}, {"label", entry.label}};
    if (!entry.code.empty())
        value.append("code", entry.code);
    if (!entry.message.empty())
        value.append("message", entry.message);
    if (!entry.key.isNull())
        value.append("key", keyAsListed(entry.key));
    if (entry.due)
        value.append("due", Date{*entry.due});
    return value;
}

std::string standingText(const std::vector<ProcessStanding>& processes)
{
    List all;
    for (const ProcessStanding& process : processes) {
        List entries;
        std::ranges::transform(process.entries, std::back_inserter(entries), entryValue);
        all.emplace_back(Map{{"status", nameOf(process.status)}, {"entries", std::move(entries)}});
    }
    return toJson(std::move(all));
}

std::vector<ProcessStanding> parseStanding(std::string_view text)
{
    std::vector<ProcessStanding> processes;
    const Value all = parseJson(text);
    for (const Value& process : all.items()) {
        processes.push_back({statusNamed(process["status"].text()).value_or(Process::Status::Failed)});
        for (const Value& entry : process["entries"].items()) {
            const auto kind = std::size_t(std::ranges::find(entryKinds, entry["kind"].text()) - entryKinds.begin());
            const auto due = Date::parse(entry["due"].text());
            processes.back().entries.push_back({EntryKind(kind % entryKinds.size()), entry["node"].text(),
                                                entry["label"].text(), entry["code"].text(), entry["message"].text(),
                                                entry["key"], due ? std::optional(due->sinceEpoch) : std::nullopt});
        }
    }
    return processes;
}

Message describeEntry(const QueueEntry& entry)
{
    const Message due = entry.due ? Message::verbatim(Date{*entry.due / 1000 * 1000}.toText()) : Message::tr("never");
    switch (entry.kind) {
    case EntryKind::Incident:
        return Message::tr("%1 at '%2': %3").arg(entry.code, entry.label, entry.message);
    case EntryKind::Person:
        return (entry.code.empty() ? Message::tr("'%1' waits for a person")
                                   : Message::tr("'%1' waits for the team '%2'"))
            .arg(entry.label, entry.code);
    case EntryKind::Choice:
        return Message::tr("'%1' waits for a choice").arg(entry.label);
    case EntryKind::Job:
        return Message::tr("'%1' waits for its job").arg(entry.label);
    case EntryKind::Retry:
        return Message::tr("'%1' is tried again: %2").arg(entry.label, due);
    case EntryKind::Timer:
        return Message::tr("'%1' is due: %2").arg(entry.label, due);
    case EntryKind::Message:
        return (entry.key.isNull() ? Message::tr("'%1' waits for the message '%2'")
                                   : Message::tr("'%1' waits for the message '%2' with the key %3"))
            .arg(entry.label, entry.code, describeValue(entry.key));
    case EntryKind::Signal:
        return Message::tr("'%1' waits for the signal '%2'").arg(entry.label, entry.code);
    case EntryKind::Condition:
        return Message::tr("'%1' waits for its condition").arg(entry.label);
    case EntryKind::Join:
        break;
    }
    return Message::tr("'%1' waits for other branches").arg(entry.label);
}

bool isOpen(Process::Status status)
{
    return status == Process::Status::Failed || status == Process::Status::Stuck || status == Process::Status::Waiting;
}

Process::Status gravestStatus(const State& state)
{
    for (const auto status : {Process::Status::Failed, Process::Status::Stuck, Process::Status::Waiting}) {
        if (std::ranges::count(state.processes, status, &Process::status) > 0)
            return status;
    }
    return state.processes.front().status();
}

std::optional<Process::Status> statusNamed(std::string_view name)
{
    for (int status = 0; status <= int(Process::Status::Completed); ++status) {
        if (nameOf(Process::Status(status)) == name)
            return Process::Status(status);
    }
    return std::nullopt;
}

} // namespace sluice
