#include "engine/jobs/Calling.h"

#include "model/base/Text.h"
#include "model/value/Conversion.h"
#include "model/value/Json.h"

namespace sluice {

std::optional<std::chrono::milliseconds> timeoutOf(const Job& job)
{
    const std::string text = toText(job.inputs["timeout"]);
    if (text.empty())
        return std::nullopt;
    const auto duration = Duration::parse(text);
    const auto end = duration ? Date().plus(*duration) : std::nullopt;
    if (!end || end->sinceEpoch <= 0)
        throw Error(Message::tr("The timeout must be a duration such as PT30S, not %1.").arg(describeValue(text)));
    return std::chrono::milliseconds(end->sinceEpoch);
}

Value jsonIn(std::string_view answer)
{
    try {
        refuseCrowdedJson(answer);
        return answer.empty() ? Value() : parseJson(answer);
    } catch (const Error&) {
        return {};
    }
}

JobResult failedJob(Map outputs, const Message& cause)
{
    return {.outcome = JobResult::Outcome::Failed,
            .outputs = std::move(outputs),
            .message = std::string(trimmed(cause.english()))};
}

} // namespace sluice
