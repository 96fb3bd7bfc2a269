#include "tests/model/geometry/RandomWorkflow.h"

#include "model/geometry/Metrics.h"

#include <random>

namespace sluice::testing {
namespace {

class WorkflowMaker {
public:
    explicit WorkflowMaker(unsigned seed) : m_random(seed) {}

    Sample make(int size, int strayFlows)
    {
        level("", size);
        for (int left = strayFlows; left > 0; --left) {
            const Node from = m_nodes[below(m_nodes.size())];
            const Node to = m_nodes[below(m_nodes.size())];
            const bool fits = from.kind != Kind::Table || to.kind == Kind::Expression;
            if (from.parent() == to.parent() && describe(from.kind).givesFlows && describe(to.kind).takesFlows && fits)
                connect(from.id, to.id, someCondition());
        }
        return {{Collection(m_nodes), Collection(m_flows)}, {.notes = Collection(m_notes)}};
    }

private:
    std::size_t below(std::size_t limit) { return m_random() % limit; }
    bool oneIn(std::size_t count) { return below(count) == 0; }

    std::string someWords()
    {
        constexpr std::array words{"Check",
                                   "Approve the order",
                                   "ok",
                                   "Wait for the second reminder to be answered",
                                   "Kreditwürdigkeitsprüfung",
                                   "Rejected"};
        return words[below(words.size())];
    }

    Map someCondition()
    {
        return oneIn(2) ? Map() : oneIn(4) ? Map{{"name", someWords()}} : Map{{"when", "amount > 10"}};
    }

    std::string add(Kind kind, const std::string& parent, Map keys = {})
    {
        std::string id = "n" + std::to_string(m_nodes.size());
        if (!oneIn(3))
            keys.set("name", someWords());
        if (!parent.empty())
            keys.set("parent", parent);
        if (oneIn(30))
            m_notes.push_back({"note-" + id, QRectF({}, metrics::noteSize), {{"on", id}, {"text", someWords()}}});
        m_nodes.push_back({id, kind, std::move(keys)});
        return id;
    }

    void connect(const std::string& from, const std::string& to, Map keys = {})
    {
        m_flows.push_back({"f" + std::to_string(m_flows.size()), from, to, std::move(keys)});
    }

    /// A loose end, with the keys of the flow that is to leave it.
    struct Tail {
        std::string node;
        Map keys;
    };

    Tail append(const Tail& tail, std::string node)
    {
        connect(tail.node, node, tail.keys);
        return {std::move(node)};
    }

    void level(const std::string& parent, int size)
    {
        const Tail last = sequence({add(Kind::Start, parent)}, parent, size);
        append(last, add(Kind::End, parent));
    }

    Tail sequence(Tail tail, const std::string& parent, int size)
    {
        while (size > 0) {
            const int part = size < 4 || oneIn(3) ? 1 : 3 + int(below(std::size_t(std::min(size, 24) - 2)));
            size -= part;
            if (part == 1)
                tail = activity(tail, add(Kind::Task, parent), parent);
            else if (oneIn(6))
                tail = scope(tail, parent, part - 3);
            else
                tail = oneIn(5) ? loop(tail, parent, part - 2) : block(tail, parent, part - 2);
        }
        return tail;
    }

    Tail activity(const Tail& tail, const std::string& host, const std::string& parent)
    {
        for (std::size_t left = oneIn(6) ? 1 + below(3) : 0; left > 0; --left) {
            const Tail handler = sequence({add(Kind::Boundary, parent, {{"on", host}})}, parent, int(below(2)));
            append(handler, oneIn(5) ? host : add(Kind::End, parent));
        }
        return append(tail, host);
    }

    Tail scope(const Tail& tail, const std::string& parent, int size)
    {
        const std::string id = add(Kind::Scope, parent);
        level(id, size);
        return activity(tail, id, parent);
    }

    Tail loop(const Tail& tail, const std::string& parent, int size)
    {
        const Tail head = append(tail, add(Kind::Exclusive, parent));
        const Tail body = sequence(head, parent, size);
        const Tail test = append(body, add(Kind::Exclusive, parent));
        append(sequence({test.node, someCondition()}, parent, int(below(2))), head.node);
        return test;
    }

    Tail block(const Tail& tail, const std::string& parent, int size)
    {
        constexpr std::array splits{Kind::Exclusive, Kind::Parallel, Kind::Split, Kind::Expression, Kind::Generic};
        constexpr std::array joins{Kind::Exclusive, Kind::Parallel, Kind::Join, Kind::Inclusive, Kind::Generic};
        const std::size_t sort = below(splits.size());
        const int count = 2 + int(below(3));
        const std::size_t tables = splits[sort] == Kind::Expression ? below(3) : 0;
        List outputs;
        for (int at = 0; at < count; ++at)
            outputs.emplace_back(Map{{"name", "out" + std::to_string(at)}, {"order", at}});
        const Map keys{{"outputs", outputs}, {"lookups", List(tables, Map{{"name", "limits"}})}};
        const std::string split = add(splits[sort], parent, splits[sort] == Kind::Expression ? keys : Map());
        const std::string join = add(joins[sort], parent);
        append(tail, split);
        for (std::size_t left = tables; left > 0; --left)
            connect(add(Kind::Table, parent), split, {{"in", "limits"}});
        for (int at = 0; at < count; ++at) {
            const Value out = splits[sort] == Kind::Generic ? Value(ports::firstOutput + at) : outputs[at]["name"];
            const Map exit = sort >= 3 ? Map{{"out", out}} : sort == 0 ? someCondition() : Map();
            Tail last = sequence({split, exit}, parent, int(below(2 * std::size_t(size) / std::size_t(count) + 2)));
            last.keys.set("in", ports::firstInput + at);
            append(last, at > 1 && oneIn(4) ? add(Kind::End, parent) : join);
        }
        return {join};
    }

    std::mt19937 m_random;
    std::vector<Node> m_nodes;
    std::vector<Flow> m_flows;
    std::vector<Annotation> m_notes;
};

} // namespace

Sample randomWorkflow(unsigned seed, int size, int strayFlows)
{
    return WorkflowMaker(seed).make(size, strayFlows);
}

void scatterOverLanes(Sample& sample, unsigned seed, int lanes)
{
    constexpr int height = 200;
    std::mt19937 random(seed);
    for (int at = 0; at < lanes; ++at)
        sample.diagram.lanes.put({"lane" + std::to_string(at), QRectF(0, at * height, 900, height)});
    int y = 0;
    for (const Node& node : sample.graph.nodes) {
        if (random() % 3 == 0)
            y = int(random() % unsigned(lanes * height));
        sample.diagram.shapes.put({node.id, QPointF(double(random() % 900), y + 0.5)});
    }
}

} // namespace sluice::testing
