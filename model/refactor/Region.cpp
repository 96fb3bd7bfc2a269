#include "model/refactor/Region.h"

#include "model/base/Error.h"
#include "model/refactor/Branching.h"

namespace sluice::refactor {
namespace {

class RegionFinder {
public:
    RegionFinder(const Wiring& wiring, Region& region) : m_wiring(wiring), m_graph(wiring.graph()), m_region(region) {}

    void find(const Ids& selection)
    {
        gather(selection);
        findEdges();
        if (m_region.leaving.empty()) {
            // With no other way out, an error end is the way out.
            dropFromLevel([](const Node& node) { return node.kind == Kind::End; });
            findEdges();
        }
        requireOneWayIn();
        requireOneWayOut();
        requireOneTokenOut();
        for (const Flow& flow : m_graph.flows) {
            const Node* source = m_graph.nodes.find(flow.from);
            if (source && source->kind == Kind::Table && holds(flow.to))
                m_region.ids.insert(flow.from);
        }
    }

private:
    bool holds(const std::string& id) const { return m_region.ids.contains(id); }
    const Node& sourceOf(const Flow& flow) const { return *m_graph.nodes.find(flow.from); }

    template <typename Predicate>
    void dropFromLevel(const Predicate& staysBehind)
    {
        std::erase_if(m_level,
                      [&](const Node* node) { return staysBehind(*node) && m_region.ids.erase(node->id) > 0; });
        if (m_level.empty())
            throw Error(Message::tr("Select the nodes to extract. Start and end events stay where they are."));
    }

    void gather(const Ids& selection)
    {
        m_region.ids = familyOf(m_graph, selection);
        std::erase_if(m_region.ids, [&](const std::string& id) { return !m_graph.nodes.contains(id); });
        const Nodes heads = headsOf(m_graph, m_region.ids);
        for (const Node* head : heads) {
            if (head->kind == Kind::Boundary)
                throw Error(
                    Message::tr("“%1” cannot leave the node that it sits on. Select that too.").arg(head->label()));
            if (head->parent() != heads.front()->parent())
                throw Error(
                    Message::tr("“%1” and “%2” are not in the same scope.").arg(heads.front()->label(), head->label()));
            m_level.push_back(head);
            std::ranges::copy(m_wiring.boundariesOf(*head), std::back_inserter(m_level));
        }
        dropFromLevel([](const Node& node) {
            return node.kind == Kind::Start || node.kind == Kind::Table ||
                   (node.kind == Kind::End && node["event"].text() != "error");
        });
    }

    void findEdges()
    {
        m_region.entering.clear();
        m_region.leaving.clear();
        for (const Node& node : m_graph.nodes) {
            for (const Flow* flow : m_wiring.flowsFrom(node)) {
                if (holds(flow->from) != holds(flow->to))
                    (holds(flow->to) ? m_region.entering : m_region.leaving).push_back(flow);
            }
            if (const Node* landing = m_wiring.landingOf(node); landing && holds(landing->id) != holds(node.id))
                throw Error(Message::tr("The link from “%1” to “%2” would be cut. Select both, or neither.")
                                .arg(node.label(), landing->label()));
        }
        for (const Flows* flows : {&m_region.entering, &m_region.leaving}) {
            for (const Flow* flow : *flows) {
                if (sourceOf(*flow).kind == Kind::Event)
                    throw Error(Message::tr("“%1” must stay with the events behind it.").arg(sourceOf(*flow).label()));
            }
        }
    }

    /// Whether it matters by which of its flows a token comes.
    bool tellsFlowsApart(const Node& node) const
    {
        return node.kind == Kind::Generic || (m_wiring.mayJoin(node) && node.kind != Kind::Join);
    }

    void requireOneWayIn()
    {
        const Flows& entering = m_region.entering;
        if (entering.empty())
            throw Error(Message::tr("No flow leads into the selection."));
        const Node& entry = m_wiring.targetOf(*entering.front());
        m_region.entry = &entry;
        for (const Flow* flow : entering) {
            if (flow->to != entry.id)
                throw Error(
                    Message::tr("Flows enter the selection at both “%1” and “%2”. A sub-workflow has one way in.")
                        .arg(entry.label(), m_wiring.targetOf(*flow).label()));
        }
        if (m_wiring.mayJoin(entry) || (entering.size() > 1 && tellsFlowsApart(entry)))
            throw Error(Message::tr("“%1” joins flows from outside the selection.").arg(entry.label()));
        const IdSet reached = m_wiring.reachedFrom({&entry}, &m_region.ids);
        for (const Node* node : m_level) {
            if (!reached.contains(node->id))
                throw Error(
                    Message::tr("No path in the selection leads from “%1” to “%2”.").arg(entry.label(), node->label()));
        }
    }

    void requireOneWayOut() const
    {
        const Flows& leaving = m_region.leaving;
        for (const Flow* flow : leaving) {
            const Node& target = m_wiring.targetOf(*flow);
            if (flow->to != leaving.front()->to)
                throw Error(
                    Message::tr("Flows leave the selection for both “%1” and “%2”. A sub-workflow has one way out.")
                        .arg(m_wiring.targetOf(*leaving.front()).label(), target.label()));
            if (leaving.size() > 1 && tellsFlowsApart(target))
                throw Error(
                    Message::tr("Several flows leave the selection for “%1”. Select that too.").arg(target.label()));
        }
        std::unordered_map<const Node*, Nodes> predecessors;
        Nodes open;
        for (const Node* node : m_level) {
            if (m_wiring.mayDrop(*node))
                throw Error(
                    Message::tr("“%1” may drop the record, and the caller of a sub-workflow would go on even so. "
                                "Give it a last output that is always true.")
                        .arg(node->label()));
            for (const Node* next : m_wiring.successorsOf(*node))
                (holds(next->id) ? predecessors[next] : open).push_back(node);
            if (node->kind == Kind::End)
                open.push_back(node);
        }
        std::set<const Node*> ending;
        while (!open.empty()) {
            const Node* node = open.back();
            open.pop_back();
            if (ending.insert(node).second)
                std::ranges::copy(predecessors[node], std::back_inserter(open));
        }
        for (const Node* node : m_level) {
            const bool stops =
                node->kind != Kind::End && m_wiring.flowsFrom(*node).empty() && !m_wiring.landingOf(*node);
            if (stops || !ending.contains(node))
                throw Error(Message::tr("No path leads from “%1” out of the selection.").arg(node->label()));
        }
    }

    void requireOneTokenOut() const
    {
        const Branching branching(m_wiring, {m_region.entry}, &m_region.ids);
        if (const Node* node = branching.disorder())
            throw Error(Message::tr("At “%1”, tokens may multiply or wait for others. A sub-workflow gives back one "
                                    "token for each that it gets.")
                            .arg(node->label()));
        for (const Flow* flow : m_region.leaving) {
            if (const Node* fork = branching.openForkAfter(sourceOf(*flow)))
                throw Error(
                    Message::tr("The branches of “%1” are not joined within the selection.").arg(fork->label()));
        }
    }

    const Wiring& m_wiring;
    const Graph& m_graph;
    Region& m_region;
    /// The region's nodes that are in no scope of the region.
    Nodes m_level;
};

} // namespace

Region::Region(const Wiring& wiring, const Ids& selection)
{
    RegionFinder(wiring, *this).find(selection);
}

} // namespace sluice::refactor
