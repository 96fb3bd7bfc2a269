#include "engine/jobs/Job.h"

#include "engine/data/Failure.h"
#include "engine/grid/GridMapping.h"
#include "engine/jobs/CommandJob.h"
#include "engine/jobs/Connection.h"
#include "engine/jobs/HttpJob.h"
#include "engine/jobs/NotifyJob.h"
#include "engine/mapping/MappingJob.h"
#include "model/base/Error.h"

namespace sluice {
namespace {

JobResult dispatch(const Job& job)
{
    switch (job.program.nodes[job.node].kind) {
    case Kind::Command:
        return runCommandJob(job);
    case Kind::Http:
        return runHttpJob(job);
    case Kind::Mapping:
        return job.inputs["runOn"] == "grid" ? runMappingOnGrid(job)
                                             : performMapping(mappingOf(job), job.stop, job.tell);
    case Kind::Notify:
        return runNotifyJob(job);
    default:
        throw Error(Message::tr("This kind of node has no job to do."));
    }
}

JobResult resultOf(const Job& job)
{
    try {
        return dispatch(job);
    } catch (const Error& error) {
        return {.outcome = JobResult::Outcome::Failed, .message = error.message().english()};
    } catch (const Failure& failure) {
        return {JobResult::Outcome::Failed, failure.outputs.members(), failure.code, failure.message.english()};
    }
}

} // namespace

JobResult performJob(const Job& job)
{
    JobResult result = resultOf(job);
    result.message = withoutSecrets(std::move(result.message), job.member());
    return result;
}

Message whyJobCannotRun(const Program& program, NodeIndex node)
{
    const Node& source = *program.nodes[node].source;
    const Workspace::Member& member = Job{program, node}.member();
    try {
        if (source.kind == Kind::Http)
            checkHttpJob(member, source);
        if (source.kind == Kind::Mapping)
            checkMappingJob(member, source);
        if (source.kind == Kind::Mapping && source["runOn"] == "grid")
            checkGrid(member);
        if (source.kind == Kind::Notify)
            checkNotifyJob(member, source);
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

} // namespace sluice
