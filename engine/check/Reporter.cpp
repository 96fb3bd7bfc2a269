#include "engine/check/Reporter.h"

#include "model/value/Conversion.h"

namespace sluice {

Finding& Reporter::warn(std::string_view code, Message message, const std::vector<NodeIndex>& nodes, FlowIndex flow)
{
    const UnitIndex index = m_program.nodes[nodes.front()].unit;
    const Unit& unit = m_program.units[index];
    Finding finding{code, Finding::Severity::Warning, std::move(message), unit.workflow->id};
    if (unit.version != nullptr)
        finding.version = unit.version->number();
    for (const NodeIndex node : nodes) {
        if (m_program.nodes[node].unit == index)
            finding.nodes.push_back(id(node));
    }
    if (flow != none)
        finding.flow = m_program.flows[flow].source->id;
    return m_findings.emplace_back(std::move(finding));
}

Message describeData(const std::vector<std::pair<std::string, Value>>& data)
{
    constexpr std::size_t mostShown = 3;
    Message all;
    for (std::size_t i = 0; i < std::min(data.size(), mostShown); ++i) {
        const auto& [name, value] = data[i];
        const Message one = name.starts_with('@')
                                ? Message::tr("the key %1 is %2").arg(name.substr(1), describeValue(value))
                                : Message::tr("%1 is %2").arg(name, describeValue(value));
        all = i == 0 ? one : Message::tr("%1 and %2").arg(all, one);
    }
    return all;
}

} // namespace sluice
