#include "model/refactor/Branching.h"

namespace sluice::refactor {
namespace {

bool addsToken(const Node& node)
{
    return node.kind == Kind::Boundary && node["event"].text() != "error" && !node["interrupting"].isTrue();
}

} // namespace

Branching::Branching(const Wiring& wiring, const Nodes& entries, const IdSet* within)
    : m_wiring(wiring), m_within(within), m_entries(entries)
{
    for (const Node* entry : entries)
        arrive(*entry, 0);
    for (std::size_t next = 0; next < m_reached.size();)
        leave(*m_reached[next++]);
    for (const Node& node : wiring.graph().nodes) {
        if (m_arrivals.contains(&node))
            noteDisorder(node);
    }
}

void Branching::arrive(const Node& node, std::size_t branch)
{
    if (m_within && !m_within->contains(node.id))
        return;
    if (addsToken(node) || (node.kind == Kind::Generic && !m_wiring.isPlainRouter(node)))
        return noteDisorder(node);
    if (m_wiring.mayJoin(node)) {
        std::vector<std::size_t>& arrivals = m_arrivals[&node];
        arrivals.push_back(branch);
        if (arrivals.size() < m_wiring.flowsTo(node).size())
            return;
        branch = joined(node, {arrivals.begin(), arrivals.end()});
        m_arrivals.erase(&node);
    }
    const auto [known, isNew] = m_branchOf.emplace(&node, branch);
    if (isNew)
        m_reached.push_back(&node);
    else if (known->second != branch)
        noteDisorder(node);
}

void Branching::leave(const Node& node)
{
    const std::size_t branch = m_branchOf.at(&node);
    const bool forks = m_wiring.mayFork(node);
    for (const Flow* flow : m_wiring.flowsFrom(node)) {
        if (forks)
            m_branches.push_back({branch, &node});
        arrive(m_wiring.targetOf(*flow), forks ? m_branches.size() - 1 : branch);
    }
    for (const Node* boundary : m_wiring.boundariesOf(node))
        arrive(*boundary, branch);
    if (const Node* landing = m_wiring.landingOf(node))
        arrive(*landing, branch);
}

std::size_t Branching::joined(const Node& join, const std::set<std::size_t>& branches)
{
    if (branches.size() == 1 && join.kind == Kind::Inclusive)
        return *branches.begin();
    const Branch first = m_branches[*branches.begin()];
    const auto isSibling = [&](std::size_t branch) { return m_branches[branch].fork == first.fork; };
    if (!first.fork || !std::ranges::all_of(branches, isSibling) ||
        branches.size() != m_wiring.flowsFrom(*first.fork).size() ||
        (first.fork->kind == Kind::Split) != (join.kind == Kind::Join))
        noteDisorder(join);
    return first.trunk;
}

const Node* Branching::openForkAfter(const Node& node) const
{
    const auto found = m_branchOf.find(&node);
    return m_wiring.mayFork(node) ? &node : found == m_branchOf.end() ? nullptr : m_branches[found->second].fork;
}

Branching::Company Branching::companyOf(const Node& node) const
{
    Company company;
    if (m_disorder) {
        Nodes forked;
        for (const std::string& id : m_wiring.reachedFrom(m_entries)) {
            const Node& fork = *m_wiring.graph().nodes.find(id);
            if (m_wiring.mayFork(fork) || std::ranges::any_of(m_wiring.boundariesOf(fork), [](const Node* boundary) {
                    return addsToken(*boundary);
                }))
                std::ranges::copy(m_wiring.successorsOf(fork), std::back_inserter(forked));
        }
        if (const IdSet crowd = m_wiring.reachedFrom(std::move(forked)); crowd.contains(node.id))
            company.sharingRecord.assign(crowd.begin(), crowd.end());
        return company;
    }

    std::unordered_map<const Node*, std::size_t> own;
    const auto found = m_branchOf.find(&node);
    for (std::size_t at = found == m_branchOf.end() ? 0 : found->second; at != 0; at = m_branches[at].trunk)
        own.emplace(m_branches[at].fork, at);
    // A branch comes after its trunk, and is company if that is.
    std::vector<Ids*> lists(m_branches.size());
    for (std::size_t at = 1; at < m_branches.size(); ++at) {
        const Node& fork = *m_branches[at].fork;
        const auto shared = own.find(&fork);
        if (shared == own.end() || (shared->second == at && fork["each"].isNull()))
            lists[at] = lists[m_branches[at].trunk];
        else
            lists[at] = fork.kind == Kind::Split ? &company.sharingVariables : &company.sharingRecord;
    }
    for (const Node* other : m_reached) {
        if (Ids* list = lists[m_branchOf.at(other)])
            list->push_back(other->id);
    }
    return company;
}

} // namespace sluice::refactor
