#include "engine/explain/Transcript.h"

#include "engine/explain/Waits.h"
#include "engine/history/Inspection.h"
#include "model/value/Conversion.h"

namespace sluice {
namespace {

Message indented(const Message& line)
{
    return Message::tr("      %1").arg(line);
}

void addStory(std::vector<Message>& lines, const Engine& engine, const Story& story, std::size_t number,
              std::uint64_t row)
{
    const Program& program = engine.program;
    std::string margin = std::to_string(number);
    margin.insert(0, 4 - std::min<std::size_t>(margin.size(), 4), ' ');
    for (const Story::Event& event : story.events) {
        Message line = event.summary;
        if (event.node != none) {
            const UnitIndex unit = program.nodes[event.node].unit;
            line = Message::tr("%1: %2").arg(labelOf(program, event.node), line);
            if (unit != engine.state.processes.front().unit)
                line = Message::tr("%1 › %2").arg(program.units[unit].workflow->label(), line);
        }
        if (event.process != none && event.process > 0)
            line = Message::tr("[%1] %2").arg(processName(row, event.process), line);
        lines.push_back(Message::tr("%1  %2").arg(std::exchange(margin, "    "), line));
        for (const Reason& reason : event.reasons)
            lines.push_back(indented(Message::tr("  %1").arg(reason.asLine())));
    }
    for (const Story::Change& change : story.changes)
        lines.push_back(indented(
            Message::tr("  %1 = %2").arg((change.isVariable ? "$" : "") + change.name, describeValue(change.after))));
}

} // namespace

std::string processName(std::uint64_t row, ProcessId process)
{
    return std::to_string(row) + (process == 0 ? "" : "." + std::to_string(process));
}

std::vector<Message> transcript(const Engine& engine, const std::vector<Story>& stories, std::uint64_t row)
{
    std::vector<Message> lines;
    for (std::size_t i = 0; i < stories.size(); ++i)
        addStory(lines, engine, stories[i], i + 1, row);
    const State& state = engine.state;
    for (ProcessId process = 0; process < state.processes.size(); ++process)
        lines.push_back(Message::tr("Process %1: %2")
                            .arg(processName(row, process), describeStatus(state.processes[process].status())));
    std::set<Index> meetings;
    for (TokenId id = 0; id < state.tokens.size(); ++id) {
        const Token& token = state.tokens[id];
        // A Join is told of once, by the token that stands for its branches.
        const bool isRepeat =
            token.status == Token::Status::Parked && (token.meeting == none || !meetings.insert(token.meeting).second);
        if (token.status == Token::Status::Free || isRepeat)
            continue;
        const WaitExplanation why = whyWaiting(engine, id);
        lines.push_back(indented(Message::tr("%1: %2").arg(labelOf(engine.program, token.node), why.headline)));
        for (const Reason& reason : why.reasons)
            lines.push_back(indented(Message::tr("  %1").arg(reason.asLine())));
    }
    return lines;
}

} // namespace sluice
