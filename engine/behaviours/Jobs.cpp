#include "engine/behaviours/Behaviours.h"
#include "engine/run/ContextEvaluator.h"
#include "engine/run/Processes.h"
#include "engine/run/Subscriptions.h"
#include "model/value/Comparison.h"
#include "model/value/Conversion.h"

#include <cmath>

namespace sluice {
namespace {

Value outputsOf(const CompiledNode& node, const Map& given)
{
    Map outputs;
    if (node.kind == Kind::Command)
        outputs = {{"exitCode", 0}, {"stdout", ""}, {"json", {}}};
    else if (node.kind == Kind::Http)
        outputs = {{"status", 200}, {"text", ""}, {"json", {}}};
    else if (node.kind == Kind::Mapping)
        outputs = {{"sourceRows", 0}, {"targetRows", 0}, {"errorRows", 0}};
    if (node.kind == Kind::Mapping && (*node.source)["runOn"].text() == "hadoop")
        return outputs;
    for (const auto& [name, value] : given)
        outputs.set(name, value);
    return outputs;
}

std::optional<Failure> failureOf(const CompiledNode& node, const JobResult& result, const Value& outputs)
{
    const auto ownCode = [&]() -> std::string {
        if (node.kind == Kind::Task)
            return "Error";
        if (node.kind == Kind::Command || node.kind == Kind::Http)
            return node.kind == Kind::Command ? "CommandFailed" : "HttpFailed";
        return node.kind == Kind::Mapping ? "MappingFailed" : "NotifyFailed";
    };
    if (result.outcome == JobResult::Outcome::Failed)
        return Failure(result.code.empty() ? ownCode() : result.code,
                       result.message.empty() ? Message::tr("The job failed.") : Message::verbatim(result.message));
    if (node.kind == Kind::Command && !equals(outputs["exitCode"], 0))
        return Failure(ownCode(), Message::tr("The program ended with status %1.").arg(toText(outputs["exitCode"])));
    if (node.kind == Kind::Http && !(order(outputs["status"], 400) < 0))
        return Failure(ownCode(),
                       Message::tr("The server answered with status %1.").arg(describeValue(outputs["status"])));
    if (node.kind == Kind::Mapping && order(outputs["errorRows"], (*node.source)["maxErrors"]) > 0)
        return Failure(ownCode(), Message::tr("Too many rows had errors: %1.").arg(toText(outputs["errorRows"])));
    return std::nullopt;
}

/// False if there is no pause, and the job is to be tried again at once.
bool pauseBeforeRetry(Engine& engine, TokenId id)
{
    const auto& job = engine.nodeOf(id).as<TaskSettings>();
    const Milliseconds now = engine.now().sinceEpoch;
    const auto first = double(engine.now().plus(job.firstPause).value_or(engine.now()).sinceEpoch - now);
    const double pause = first > 0 ? first * std::pow(job.pauseFactor.toDouble(), engine.token(id).retries) : 0;
    if (engine.contextOf(id).steps.add(engine.state.rest) > engine.program.limits.steps)
        throw Failure("StepLimit", Message::tr("The job was tried too often without a rest."), Failure::Reach::Halt);
    ++engine.token(id).retries;
    if (job.firstPause.isZero())
        return false;
    engine.beginWait(id, Token::Wait::RetryPause);
    setPause(engine, id, std::llround(std::min(pause, 1e18)));
    return true;
}

void useOutputs(Engine& engine, TokenId id)
{
    if (engine.nodeOf(id).kind == Kind::Task)
        writeIncoming(engine, engine.contextOf(id).record, engine.token(id).jobOutputs.members());
    ContextEvaluator evaluator(engine, engine.token(id).context);
    evaluator.bind(engine.token(id).jobOutputs);
    evaluator.run(engine.nodeOf(id).as<TaskSettings>().rows, id);
    engine.leave(id);
}

/// False if the job is to be tried again at once.
bool dealWith(Engine& engine, TokenId id, const JobResult& result)
{
    if (result.outcome == JobResult::Outcome::Pending) {
        engine.beginWait(id, Token::Wait::Job);
        return true;
    }
    const CompiledNode& node = engine.nodeOf(id);
    const Value outputs = outputsOf(node, result.outputs);
    auto failure = failureOf(node, result, outputs);
    if (!failure) {
        engine.token(id).jobOutputs = outputs;
        useOutputs(engine, id);
        return true;
    }
    if (failure->code == JobResult::unknownOutcome)
        throw Failure(failure->code, failure->message, Failure::Reach::Limit);
    if (engine.token(id).retries < node.as<TaskSettings>().retries)
        return pauseBeforeRetry(engine, id);
    engine.token(id).jobNumber = 0;
    failure->outputs = outputs;
    throw Failure(*failure);
}

JobResult perform(Engine& engine, TokenId id)
{
    const NodeIndex node = engine.token(id).node;
    const Value inputs =
        ContextEvaluator(engine, engine.token(id).context).evaluate(engine.nodeOf(id).as<TaskSettings>().inputs);
    engine.tell(&Observer::startedJob, id, inputs);
    const std::uint64_t occurrence = engine.state.jobCounts[node]++;
    if (engine.token(id).jobNumber == 0)
        engine.token(id).jobNumber = std::uint32_t(occurrence + 1);
    JobResult result = engine.world.perform(node, occurrence, inputs);
    if (result.outcome == JobResult::Outcome::Pending)
        engine.world.keepPending(id, inputs);
    return result;
}

} // namespace

void startJob(Engine& engine, TokenId id)
{
    if (engine.token(id).jobOutputs.isNull())
        takeJobResult(engine, id, perform(engine, id));
    else
        useOutputs(engine, id);
}

void takeJobResult(Engine& engine, TokenId id, const JobResult& result)
{
    for (bool isDealtWith = dealWith(engine, id, result); !isDealtWith;)
        isDealtWith = dealWith(engine, id, perform(engine, id));
}

} // namespace sluice
