#include "engine/jobs/CommandJob.h"

#include "engine/jobs/Calling.h"
#include "engine/jobs/Connection.h"
#include "engine/jobs/Subprocess.h"
#include "model/base/Text.h"
#include "model/value/Conversion.h"
#include "model/value/Json.h"

#include <QDir>

namespace sluice {
namespace {

Subprocess commandOf(const Job& job)
{
    const std::string& program = job.inputs["program"].text();
    const bool isPath = QDir::fromNativeSeparators(qs(program)).contains(u'/');
    Subprocess command{.program = isPath ? QDir().absoluteFilePath(job.member().resolve(program)) : qs(program),
                       .input = toJson(job.record) + "\n",
                       .folder = job.member().resolve("."),
                       .timeout = timeoutOf(job),
                       .stop = job.stop,
                       .mostOutputBytes = mostAnswerBytes};
    for (const Value& argument : job.inputs["arguments"].items()) {
        command.arguments.append(qs(toText(argument)));
        if (command.arguments.back().contains(QChar::Null))
            throw Error(Message::tr("Argument %1 has a NUL character, which no program can be given.")
                            .arg(command.arguments.size()));
    }
    // What a program does not have, it cannot print into a record.
    for (const Workspace::Member& member : job.program.workspace.members()) {
        for (const QString& variable : secretVariables(member))
            command.environment.remove(variable);
    }
    command.environment.insert("SLUICE_JOB_KEY", qs(job.key));
    return command;
}

Message whyCommandFailed(const Job& job, const SubprocessResult& result)
{
    const std::string errors = lastWords(result.errors);
    switch (result.end) {
    case SubprocessResult::End::Exited:
        return Message::tr("The program ended with status %1. %2").arg(result.exitCode, errors);
    case SubprocessResult::End::Crashed:
        return Message::tr("The program crashed, or was killed. %1").arg(errors);
    case SubprocessResult::End::TimedOut:
        return Message::tr("The program passed its timeout of %1, and was ended. %2")
            .arg(toText(job.inputs["timeout"]), errors);
    case SubprocessResult::End::TooMuchOutput:
        return Message::tr("The program printed more than %1 MB, and was ended.").arg(mostAnswerMegabytes);
    case SubprocessResult::End::Stopped:
        break;
    }
    return Message::tr("The job was cancelled.");
}

} // namespace

JobResult runCommandJob(const Job& job)
{
    try {
        const SubprocessResult result = runSubprocess(commandOf(job));
        Map outputs{{"exitCode", result.exitCode}, {"stdout", result.output}, {"json", jsonIn(result.output)}};
        return result.succeeded() ? JobResult{.outputs = std::move(outputs)}
                                  : failedJob(std::move(outputs), whyCommandFailed(job, result));
    } catch (const Error& error) {
        return failedJob({{"exitCode", -1}}, error.message());
    }
}

} // namespace sluice
