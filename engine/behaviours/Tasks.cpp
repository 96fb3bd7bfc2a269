#include "engine/behaviours/Behaviours.h"
#include "engine/expression/Builtins.h"
#include "engine/run/ContextEvaluator.h"
#include "engine/run/Processes.h"
#include "engine/run/Subscriptions.h"

#include <cmath>

namespace sluice {
namespace {

const TaskSettings& taskOf(Engine& engine, TokenId id)
{
    return engine.nodeOf(id).as<TaskSettings>();
}

/// The sample rows see one another as any rows do, but their fields make an answer, not writes.
Map sampleAnswer(Engine& engine, TokenId id)
{
    const Rows& rows = taskOf(engine, id).sample;
    ContextEvaluator(engine, engine.token(id).context).run(rows, id);
    Map answer;
    for (const Row& row : rows) {
        if (row.target == Row::Target::Field)
            answer.set(row.name, *engine.state.stores[engine.contextOf(id).record].find(row.slot));
    }
    engine.rollBackFields();
    return answer;
}

void doWork(Engine& engine, TokenId id)
{
    const Kind kind = engine.nodeOf(id).kind;
    if (kind == Kind::Task && !taskOf(engine, id).isPlaceholder) {
        ContextEvaluator(engine, engine.token(id).context).run(taskOf(engine, id).rows, id);
        engine.leave(id);
    } else if (kind != Kind::Manual) {
        startJob(engine, id);
    } else if (engine.options.simulates) {
        takeAnswer(engine, id, sampleAnswer(engine, id), {});
    } else {
        engine.beginWait(id, Token::Wait::Person);
    }
}

void spendDuration(Engine& engine, TokenId id)
{
    const MaybeExpression& duration = taskOf(engine, id).duration;
    const Value seconds = duration ? ContextEvaluator(engine, engine.token(id).context).evaluate(*duration) : Value();
    // A normal distribution now and then gives a negative duration, which counts as none.
    if (seconds.isNull() || numberOf(seconds) <= 0)
        return doWork(engine, id);
    engine.beginWait(id, Token::Wait::Work);
    setPause(engine, id, std::llround(std::min(seconds.number().toDouble() * 1000, 1e18)));
}

} // namespace

void enterTask(Engine& engine, TokenId id)
{
    if (!engine.options.simulates || !engine.token(id).jobOutputs.isNull())
        return doWork(engine, id);
    const Index team = taskOf(engine, id).team;
    if (team == none)
        return spendDuration(engine, id);
    engine.beginWait(id, Token::Wait::Worker);
    engine.state.teams[team].waiting.entries.push_back({id, engine.token(id).since});
    engine.later({Engine::FollowUp::Type::OfferWork, team});
}

void resumeTask(Engine& engine, TokenId id)
{
    doWork(engine, id);
}

void takeAnswer(Engine& engine, TokenId id, const Map& values, const Value& author)
{
    const TaskSettings& task = taskOf(engine, id);
    const StoreId record = engine.contextOf(id).record;
    Map form;
    form.reserve(values.size());
    for (const auto& [name, value] : values) {
        const Slot slot = engine.vocabulary.fields.intern(name);
        form.append(name, takenIn(engine, slot, value));
        if (task.writesRecord)
            engine.writeField(record, slot, (form.end() - 1)->second);
    }
    const Value answer = std::move(form);
    engine.writeField(record, task.form, answer);
    if (!task.rows.empty()) {
        ContextEvaluator evaluator(engine, engine.token(id).context);
        evaluator.bind(answer.with("_by", author));
        evaluator.run(task.rows, id);
    }
    engine.leave(id);
}

void offerWork(Engine& engine, Index team)
{
    TeamState& staff = engine.state.teams[team];
    while (!staff.waiting.empty() && staff.busyWorkers < staff.workers) {
        const TokenRef next = staff.waiting.front();
        staff.waiting.pop();
        if (!engine.isCurrent(next))
            continue;
        ++staff.busyWorkers;
        engine.token(next.id).holdsWorker = true;
        engine.attempt(next.id, [&] { spendDuration(engine, next.id); });
    }
}

void releaseWorker(Engine& engine, TokenId id)
{
    if (!std::exchange(engine.token(id).holdsWorker, false))
        return;
    const Index team = taskOf(engine, id).team;
    --engine.state.teams[team].busyWorkers;
    engine.later({Engine::FollowUp::Type::OfferWork, team});
}

} // namespace sluice
