#include "engine/check/lint/FlowSet.h"

#include "engine/check/logic/Assumptions.h"

namespace sluice {

FlowSet::FlowSet(const Decision& decision) : m_decision(decision)
{
    for (const Conditions::Subject& subject : decision.conditions().subjects())
        m_unclaimed.emplace_back(Index(subject.values.size()));
}

void FlowSet::add(FlowIndex flow)
{
    if (m_mayOverlap || !m_flows.insert(flow).second)
        return;
    for (const auto& entry : m_decision.waysOf(flow)) {
        const Decision::Way& way = m_decision.ways()[entry.second];
        Assumptions data(m_decision.conditions());
        if (way.isDefault || !data.assume(way.condition, true))
            continue;
        bool isApart = false;
        for (Index subject = 0; subject < m_unclaimed.size(); ++subject) {
            isApart = isApart || m_unclaimed[subject].includes(data.openValues(subject));
            m_unclaimed[subject].remove(data.openValues(subject));
        }
        m_mayOverlap = m_mayOverlap || !isApart;
    }
}

} // namespace sluice
