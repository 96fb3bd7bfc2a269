#include "engine/scenario/Pause.h"

#include "engine/scenario/Shape.h"

namespace sluice {

Pause::Pause(const NodeNames& names, const Value& pause)
{
    if (pause.isNull())
        return;
    allowKeys(pause, {"before", "process", "nth"});
    m_nodes = names.findInOneWorkflow(pause["before"].text());
    if (const auto number = countMember(pause, "process", 1))
        m_process = ProcessId(*number - 1);
    m_entriesLeft = countMember(pause, "nth", 1).value_or(1);
}

Value Pause::describe(const NodeNames& names, const Engine::Upcoming& upcoming, std::uint64_t nth)
{
    Map pause{{"before", names.nameOf(upcoming.node)}};
    if (upcoming.process != none)
        pause.set("process", upcoming.process + 1);
    if (nth > 1)
        pause.set("nth", nth);
    return pause;
}

void runUntil(Engine& engine, Pause pause, const std::stop_token& stop)
{
    for (auto next = engine.upcoming(); next.node != none && !pause.isBefore(next); next = engine.upcoming()) {
        if (stop.stop_requested())
            throw Error(Message::tr("It was stopped."));
        pause.pass(next);
        engine.step();
    }
}

} // namespace sluice
