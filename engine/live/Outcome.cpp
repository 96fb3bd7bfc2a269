#include "engine/live/Outcome.h"

#include "engine/explain/Reason.h"
#include "engine/live/Trip.h"

namespace sluice {

Message troubleOf(const Engine& engine, ProcessId process)
{
    const State& state = engine.state;
    const Process::Status status = state.processes[process].status();
    if (status != Process::Status::Failed && status != Process::Status::Stuck)
        return {};
    for (const Incident* incident : state.incidentsByAge()) {
        if (incident->process == process)
            return describeIncident(engine.program, *incident);
    }
    for (TokenId id = 0; id < state.tokens.size(); ++id) {
        const Token& token = state.tokens[id];
        if (token.status == Token::Status::Parked && token.meeting != none &&
            state.contexts[token.context].process == process)
            return Message::tr("Stuck at '%1'.").arg(labelOf(engine.program, token.node));
    }
    return {};
}

RecordOutcome outcomeOf(Trip& trip)
{
    const Engine& engine = trip.engine();
    const Process& process = engine.state.processes.front();
    RecordOutcome outcome{
        .row = trip.id().row, .status = process.status(), .record = &engine.state.stores[process.record]};
    if (process.lastEnd != none)
        outcome.end = engine.program.nodes[process.lastEnd].source->id;
    if (outcome.status != Process::Status::Completed)
        outcome.error = troubleOf(engine, 0).english();
    return outcome;
}

RecordResult resultOf(Trip& trip)
{
    const RecordOutcome outcome = outcomeOf(trip);
    return {trip.id(),
            outcome.status,
            std::string(outcome.end),
            outcome.error,
            outcome.record->toMap(trip.engine().vocabulary.fields),
            {outcome.row, trip.began(), trip.input().fields, trip.history()}};
}

} // namespace sluice
