#include "engine/live/JobPool.h"

namespace sluice {

std::vector<Serial> JobPool::runningFor(RecordId record) const
{
    std::vector<Serial> jobs;
    for (auto next = m_threads.lower_bound({record}); next != m_threads.end() && next->first.record == record; ++next)
        jobs.push_back(next->first.job);
    return jobs;
}

bool JobPool::wasCutOff(const JobResult& result, const std::stop_token& cancellation) const
{
    if (result.outcome != JobResult::Outcome::Failed || cancellation.stop_requested())
        return result.outcome == JobResult::Outcome::Failed;
    if (result.outputs["exitCode"] != Value(-1))
        return false;
    // Slurm and service managers signal all processes of a run, and a command may get its signal first.
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    return m_control.stop.stop_requested();
}

void JobPool::start(Ticket ticket, Job job)
{
    job.tell = [this](const Message& notice) {
        const std::scoped_lock lock(m_mutex);
        if (m_told.insert(notice.english()).second)
            m_notices.push_back(notice);
    };
    m_threads.emplace(ticket, [this, ticket, job = std::move(job)](const std::stop_token& stop) mutable {
        job.stop = stop;
        JobResult result = performJob(job);
        if (wasCutOff(result, stop))
            result = {.outcome = JobResult::Outcome::Failed,
                      .code = std::string(JobResult::unknownOutcome),
                      .message =
                          Message::tr("The job was stopped half way, so part of it may have been done.").english()};
        const std::scoped_lock lock(m_mutex);
        m_ended.push_back({ticket, realTime(), std::move(result)});
        m_hasEnded.notify_one();
    });
}

void JobPool::cancel(Ticket ticket)
{
    m_threads.at(ticket).request_stop();
}

void JobPool::cancelAll()
{
    for (auto& [ticket, thread] : m_threads)
        thread.request_stop();
}

std::vector<JobPool::Ended> JobPool::collect(Milliseconds patience)
{
    std::unique_lock lock(m_mutex);
    m_hasEnded.wait_for(lock, std::chrono::milliseconds(patience), [this] { return !m_ended.empty(); });
    std::vector<Ended> ended = std::exchange(m_ended, {});
    const std::vector<Message> notices = std::exchange(m_notices, {});
    lock.unlock();
    for (const Ended& job : ended)
        m_threads.erase(job.ticket);
    std::ranges::for_each(notices, m_control.tell);
    return ended;
}

} // namespace sluice
