#include "engine/live/Trip.h"
#include "engine/run/Inputs.h"

#include <ranges>

namespace sluice {
namespace {

bool waitsFor(const Token& token, Token::Wait wait)
{
    return token.status == Token::Status::Waiting && token.wait == wait;
}

} // namespace

Trip::AwaitedJob Trip::withData(TokenId token, const Value& inputs)
{
    Engine& engine = focus();
    const Context& context = engine.contextOf(token);
    return {token, inputs, engine.state.stores[context.record].toMap(engine.vocabulary.fields),
            engine.state.stores[context.variables].toMap(engine.vocabulary.variables)};
}

void Trip::noteJob(TokenId token, const Value& inputs)
{
    m_askedJobs.push_back(withData(token, inputs));
}

void Trip::adoptAskedJobs()
{
    // Of several that one token id asked for, only the last can still be awaited.
    const std::size_t earlier = m_newJobs.size();
    for (AwaitedJob& job : m_askedJobs | std::views::reverse) {
        const Token& token = focus().token(job.token);
        if (waitsFor(token, Token::Wait::Job) && m_jobs.try_emplace(token.since, std::move(job)).second)
            m_newJobs.push_back(token.since);
    }
    std::reverse(m_newJobs.begin() + std::ptrdiff_t(earlier), m_newJobs.end());
    m_askedJobs.clear();
}

bool Trip::awaits(Serial job)
{
    const auto found = m_jobs.find(job);
    return found != m_jobs.end() && focus().isCurrent({found->second.token, job});
}

Job Trip::describeJob(Serial job)
{
    const AwaitedJob& awaited = m_jobs.at(job);
    const Token& token = focus().token(awaited.token);
    const std::string key = m_router.run.key + "-" + std::to_string(m_row) + "-" + std::to_string(token.number) + "-" +
                            std::to_string(token.node) + "-" + std::to_string(token.jobNumber);
    return {m_router.program(), token.node, awaited.inputs, awaited.record, awaited.variables, key};
}

/// As `stepForToken` would spell it, but without going through all tokens: jobs end in about the order in which they
/// came.
Value Trip::stepThatEnds(Serial job, const JobResult& result)
{
    Engine& engine = focus();
    const auto placeOf = [&](TokenId id) {
        return std::pair(m_router.names().nameOf(engine.token(id).node), engine.contextOf(id).process);
    };
    const auto own = placeOf(m_jobs.at(job).token);
    std::size_t nth = 1;
    for (auto older = m_jobs.begin(); older->first != job;) {
        const bool isAwaited = awaits(older->first);
        nth += isAwaited && placeOf(older->second.token) == own ? 1 : 0;
        older = isAwaited ? std::next(older) : m_jobs.erase(older);
    }
    const bool hasFailed = result.outcome == JobResult::Outcome::Failed;
    Map step{{hasFailed ? "fail" : "complete", own.first}};
    if (engine.state.processes.size() > 1)
        step.set("process", own.second + 1);
    if (nth > 1)
        step.set("nth", nth);
    if (!result.code.empty())
        step.set("code", result.code);
    if (hasFailed)
        step.set("message", result.message);
    if (!result.outputs.empty())
        step.set("with", result.outputs);
    return step;
}

void Trip::finishJob(Serial job, const JobResult& result, Milliseconds time)
{
    moveClock(time);
    if (!awaits(job))
        return;
    const Value step = stepThatEnds(job, result);
    beginInput(step);
    sluice::finishJob(focus(), m_jobs.extract(job).mapped().token, result);
    endInput(step);
}

bool Trip::isBusy()
{
    while (!m_jobs.empty() && !awaits(m_jobs.begin()->first))
        m_jobs.erase(m_jobs.begin());
    if (!m_jobs.empty())
        return true;
    // A longer pause is left to the store, as any timer is.
    constexpr Milliseconds longestPause = 5 * 60 * 1000;
    const State& state = focus().state;
    for (const auto& [time, id] : state.timers) {
        const Subscription& timer = state.subscriptions[id];
        if (timer.due - state.now > longestPause)
            break;
        if (timer.token != none && timer.node == state.tokens[timer.token].node &&
            waitsFor(state.tokens[timer.token], Token::Wait::RetryPause))
            return true;
    }
    return false;
}

} // namespace sluice
