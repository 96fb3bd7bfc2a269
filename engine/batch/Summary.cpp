#include "engine/batch/Summary.h"

#include "model/value/Conversion.h"

#include <numeric>

namespace sluice {
namespace {

void addExamples(std::vector<Message>& examples, const std::vector<Message>& more)
{
    for (std::size_t i = 0; i < more.size() && examples.size() < RunSummary::mostExamples; ++i)
        examples.push_back(more[i]);
}

List textsOf(const std::vector<Message>& messages)
{
    List texts;
    std::ranges::transform(messages, std::back_inserter(texts), &Message::english);
    return texts;
}

std::vector<Message> messagesOf(const Value& texts)
{
    std::vector<Message> messages;
    std::ranges::transform(texts.items(), std::back_inserter(messages), Message::verbatim, &Value::text);
    return messages;
}

Message countOf(Process::Status status, std::int64_t count)
{
    switch (status) {
    case Process::Status::Cancelled:
        return Message::tr("%n cancelled", "processes", count);
    case Process::Status::Failed:
        return Message::tr("%n failed", "processes", count);
    case Process::Status::Stuck:
        return Message::tr("%n stuck", "processes", count);
    case Process::Status::Dropped:
        return Message::tr("%n dropped", "processes", count);
    case Process::Status::Completed:
        return Message::tr("%n completed", "processes", count);
    default:
        return Message::tr("%n waiting", "processes", count);
    }
}

} // namespace

void RunSummary::add(const RunSummary& later)
{
    records += later.records;
    visits += later.visits;
    std::ranges::transform(processes, later.processes, processes.begin(), std::plus());
    addExamples(failures, later.failures);
    addExamples(untakenMessages, later.untakenMessages);
    untakenCount += later.untakenCount;
    explanation.insert(explanation.end(), later.explanation.begin(), later.explanation.end());
    stored += later.stored;
}

void RunSummary::noteUntaken(std::int64_t row, const KeptMessage& message)
{
    ++untakenCount;
    if (untakenMessages.size() == mostExamples)
        return;
    const Message text = message.key.isNull() ? Message::tr("'%1' from process %2")
                                              : Message::tr("'%1' from process %2, with the key %3");
    untakenMessages.push_back(text.arg(message.ref, row, describeValue(message.key)));
}

Value RunSummary::toValue() const
{
    Map all{{"records", records},
            {"visits", visits},
            {"failures", textsOf(failures)},
            {"untakenMessages", textsOf(untakenMessages)},
            {"untakenCount", untakenCount},
            {"stored", stored}};
    for (std::size_t status = 0; status < processes.size(); ++status)
        all.set(nameOf(Process::Status(status)), processes[status]);
    return all;
}

RunSummary RunSummary::from(const Value& stored)
{
    const auto count = [&](std::string_view name) { return stored[name].integer().value_or(0); };
    RunSummary summary{.records = count("records"),
                       .visits = count("visits"),
                       .failures = messagesOf(stored["failures"]),
                       .untakenMessages = messagesOf(stored["untakenMessages"]),
                       .untakenCount = count("untakenCount"),
                       .stored = count("stored")};
    for (std::size_t status = 0; status < summary.processes.size(); ++status)
        summary.processes[status] = count(nameOf(Process::Status(status)));
    return summary;
}

Message RunSummary::counts() const
{
    Message counts;
    for (std::size_t status = 0; status < processes.size(); ++status) {
        const Message one = countOf(Process::Status(status), processes[status]);
        if (processes[status] > 0)
            counts = counts.isEmpty() ? one : Message::tr("%1, %2").arg(one, counts);
    }
    return counts;
}

Message RunSummary::headline() const
{
    if (records == 0)
        return Message::tr("There were no records.");
    const std::int64_t all = std::reduce(processes.begin(), processes.end());
    const Message total = all > records ? Message::tr("Records: %1. Processes: %4 (%2). Node visits: %3.")
                                        : Message::tr("Records: %1 (%2). Node visits: %3.");
    return total.arg(records, counts(), visits, all);
}

} // namespace sluice
