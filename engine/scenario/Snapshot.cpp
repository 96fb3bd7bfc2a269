#include "engine/scenario/Snapshot.h"

namespace sluice {

void SnapshotTaker::visited(TokenId /*token*/, NodeIndex node)
{
    m_trace.push_back(node);
}

void SnapshotTaker::dropped(TokenId token)
{
    m_dropped.push_back(nameOf(m_engine.state.tokens[token].node));
}

void SnapshotTaker::finished(ProcessId process)
{
    m_finished.emplace_back(process + 1);
}

void SnapshotTaker::startedJob(TokenId token, const Value& inputs)
{
    m_jobs.emplace_back(Map{{"node", nameOf(m_engine.state.tokens[token].node)}, {"inputs", inputs}});
}

const Value& SnapshotTaker::nameOf(NodeIndex node) const
{
    m_nameOfNode.resize(m_engine.program.nodes.size());
    if (m_nameOfNode[node].isNull())
        m_nameOfNode[node] = m_names.nameOf(node);
    return m_nameOfNode[node];
}

List SnapshotTaker::nodesOfTokens(Token::Status status) const
{
    std::vector<std::pair<Serial, NodeIndex>> found;
    for (TokenId id = 0; id < m_engine.state.tokens.size(); ++id) {
        if (const Token& token = m_engine.state.tokens[id]; token.status == status)
            found.emplace_back(token.since, token.node);
    }
    std::ranges::sort(found);
    List nodes;
    for (const auto& [since, node] : found)
        nodes.push_back(nameOf(node));
    return nodes;
}

List SnapshotTaker::processes() const
{
    const State& state = m_engine.state;
    List all;
    for (const Process& process : state.processes)
        all.emplace_back(Map{{"id", all.size() + 1},
                             {"status", sluice::nameOf(process.status())},
                             {"record", state.stores[process.record].toMap(m_engine.vocabulary.fields)},
                             {"variables", state.stores[process.variables].toMap(m_engine.vocabulary.variables)}});
    return all;
}

List SnapshotTaker::incidents() const
{
    List all;
    for (const Incident* incident : m_engine.state.incidentsByAge())
        all.emplace_back(Map{{"node", nameOf(incident->node)},
                             {"code", incident->failure.code},
                             {"message", incident->failure.message.english()},
                             {"process", incident->process + 1}});
    return all;
}

Value SnapshotTaker::take() const
{
    List trace;
    trace.reserve(m_trace.size());
    std::map<NodeIndex, std::int64_t> counts;
    for (const NodeIndex node : m_trace) {
        trace.push_back(nameOf(node));
        ++counts[node];
    }
    Map visits;
    for (const auto& [node, count] : counts)
        visits.set(nameOf(node).text(), visits[nameOf(node).text()].number() + count);
    return Map{{"time", Decimal(m_engine.state.now) / 1000},
               {"processes", processes()},
               {"finished", m_finished},
               {"waiting", nodesOfTokens(Token::Status::Waiting)},
               {"parked", nodesOfTokens(Token::Status::Parked)},
               {"dropped", m_dropped},
               {"incidents", incidents()},
               {"visits", std::move(visits)},
               {"trace", std::move(trace)},
               {"jobs", m_jobs}};
}

} // namespace sluice
