#include "engine/explain/Reason.h"

#include "engine/run/State.h"
#include "model/base/Text.h"

namespace sluice {

Message Reason::asLine() const
{
    Message line = subject;
    if (!expression.empty())
        line = Message::tr("%1 (%2)").arg(line, qs(expression).simplified());
    const std::array verdicts{Message::tr("%1: yes"), Message::tr("%1: no"), Message::tr("%1: awaited"),
                              Message::tr("%1: not reached")};
    if (verdict != Verdict::Note)
        line = verdicts[std::size_t(verdict)].arg(line);
    return details.empty() ? line : Message::tr("%1; %2").arg(line, listOf(details));
}

std::string labelOf(const Program& program, NodeIndex node)
{
    return labelOf(*program.nodes[node].source);
}

Message describeIncident(const Program& program, const Incident& incident)
{
    return Message::tr("%1 at '%2': %3")
        .arg(incident.failure.code, labelOf(program, incident.node), incident.failure.message);
}

Message listOf(const std::vector<Message>& parts)
{
    constexpr std::size_t mostParts = 12;
    Message list;
    for (std::size_t i = 0; i < std::min(parts.size(), mostParts); ++i)
        list = i == 0 ? parts[i] : Message::tr("%1, %2").arg(list, parts[i]);
    return parts.size() > mostParts ? Message::tr("%1 and %n more", nullptr, parts.size() - mostParts).arg(list) : list;
}

} // namespace sluice
