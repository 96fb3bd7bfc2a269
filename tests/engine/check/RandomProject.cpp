#include "tests/engine/check/RandomProject.h"

#include "model/format/ProjectFile.h"
#include "model/rules/RoutingRules.h"
#include "model/value/Json.h"

#include <random>

namespace sluice::testing {
namespace {

class ProjectMaker {
public:
    ProjectMaker(unsigned seed, bool sharesFields)
        : m_random(seed), m_sharesFields(sharesFields), m_isLikeBpmn(seed % 3 == 0)
    {
    }

    Project make()
    {
        m_hasPools = m_isLikeBpmn && pick(2) == 0;
        addWorkflow("main", m_isLikeBpmn ? 1 + pick(3) : 2 + pick(4));
        if (m_hasPools)
            addWorkflow("partner", 1 + pick(2));
        const List collaborations = std::exchange(m_hasPools, false) ? List{collaboration()} : List();
        if (m_calls)
            addWorkflow("sub", 1 + pick(2));
        List fields;
        for (const auto& [name, guid] : m_fields)
            fields.emplace_back(Map{{"id", guid}, {"name", name}, {"type", "number"}});
        return parseProject(
            toJson(Map{{"format", "sluice/1"},
                       {"sections", List{Value(Map{{"id", guidOf(0)}, {"name", "Order"}, {"fields", fields}})}},
                       {"profiles", m_profiles},
                       {"collaborations", collaborations},
                       {"workflows", m_workflows}}));
    }

private:
    struct Part {
        std::string first;
        std::string last;
    };

    int pick(std::size_t count) { return int(m_random() % count); }
    template <typename T>
    T oneOf(std::initializer_list<T> choices)
    {
        return choices.begin()[pick(choices.size())];
    }
    static std::string guidOf(std::size_t number)
    {
        return QStringLiteral("00000000-0000-0000-0000-%1").arg(number, 12, 10, QChar('0')).toStdString();
    }

    std::string fieldOf(const std::string& node)
    {
        const std::string name = m_sharesFields ? oneOf({"a", "b"}) : node + oneOf({"a", "a", "b"});
        m_fields.emplace(name, guidOf(m_fields.size() + 1));
        return name;
    }
    std::string condition(const std::string& node)
    {
        const std::string field = fieldOf(node);
        return field + oneOf({" > 0", " == 1", " < 2", " != 1", " >= 2", " <= 0"});
    }

    std::string node(const std::string& kind, Map keys = {})
    {
        const std::string id = kind + std::to_string(++m_count);
        keys.set("id", id);
        keys.set("kind", kind);
        if (!m_scope.empty())
            keys.set("parent", m_scope);
        m_nodes.push_back(std::move(keys));
        return id;
    }
    void flow(const std::string& from, const std::string& to, Map keys = {})
    {
        keys.set("from", from);
        keys.set("to", to);
        m_flows.push_back(std::move(keys));
    }
    Part single(const std::string& kind, Map keys = {})
    {
        const std::string id = node(kind, std::move(keys));
        return {id, id};
    }
    Map event(std::initializer_list<const char*> types)
    {
        const std::string type = oneOf(types);
        if (type == "error" || type == "escalation")
            return {{"event", type}};
        return type == "timer" ? Map{{"event", type}, {"after", oneOf({"PT1H", "PT2H"})}}
                               : Map{{"event", type}, {"ref", type}};
    }
    std::string end()
    {
        const int type = pick(6);
        return node("end", type == 0 ? Map{{"event", "terminate"}} : type == 1 ? Map{{"event", "error"}} : Map());
    }

    /// One that may fire again and again, or a few times.
    Map repeatingEvent()
    {
        Map keys = pick(2) == 0 ? event({"message", "signal", "escalation"})
                                : Map{{"event", "timer"}, {"every", oneOf({"PT1H", "R2/PT1H", "R5/PT1H"})}};
        keys.set("interrupting", false);
        return keys;
    }

    Part poolLeaf()
    {
        const bool sends = pick(2) == 0;
        const Part leaf = sends ? single("task", pick(4) == 0 ? Map{{"each", Map{{"times", "2"}}}} : Map())
                                : single("catch", {{"event", "message"}, {"ref", "pool" + std::to_string(m_count)}});
        (sends ? m_senders : m_recipients)[m_workflows.size()].push_back(leaf.first);
        return leaf;
    }

    Value collaboration()
    {
        const std::array<std::string, 2> pools{"main", "partner"};
        List flows;
        for (const std::size_t to : {0, 1}) {
            const std::vector<std::string>& senders = m_senders[1 - to];
            for (std::size_t i = 0; i < m_recipients[to].size() && !senders.empty(); ++i)
                flows.emplace_back(Map{{"id", "message" + std::to_string(flows.size())},
                                       {"from", pools[1 - to] + "/" + senders[pick(senders.size())]},
                                       {"to", pools[to] + "/" + m_recipients[to][i]}});
        }
        return Map{{"id", "pools"}, {"workflows", List(pools.begin(), pools.end())}, {"messageFlows", flows}};
    }

    /// An event subprocess.
    void addHandler()
    {
        const std::string id = node("scope", {{"triggered", true}});
        const std::string outer = std::exchange(m_scope, id);
        const std::string start =
            node("start", pick(2) == 0 ? repeatingEvent() : event({"timer", "message", "error", "escalation"}));
        const Part body = part(pick(2));
        flow(start, body.first);
        flow(body.last, end());
        m_scope = outer;
    }

    Part leaf()
    {
        if (m_hasPools && pick(2) == 0)
            return poolLeaf();
        if (m_isLikeBpmn && pick(10) == 0)
            return single("throw", event({"escalation"}));
        switch (pick(12)) {
        case 0:
            return single("manual", m_sharesFields ? Map{{"form", List{Value(fieldOf(""))}}} : Map());
        case 1:
            return job();
        case 2:
            return single("catch", event({"timer", "message", "signal"}));
        case 3:
            return single("throw", event({"message", "signal"}));
        case 4:
            return m_workflows.empty() ? call() : single("task");
        case 5:
            return single("task", {{"each", Map{{"times", "2"}, {"sequential", pick(2) == 0}}}});
        case 6: {
            const Map link{{"event", "link"}, {"ref", std::to_string(m_count)}};
            return {node("throw", link), node("catch", link)};
        }
        default:
            return single("task");
        }
    }

    Part job()
    {
        switch (pick(4)) {
        case 0:
            return single("command", {{"program", "true"}});
        case 1:
            return single("http", {{"url", "http://example.org"}});
        case 2:
            return single("mapping", {{"source", Map{{"file", "in.csv"}}}});
        default:
            return single("notify", {{"to", "a@example.org"}, {"subject", "Hello"}});
        }
    }

    Part call()
    {
        m_calls = true;
        return single("connector", {{"workflow", "sub"}, {"mode", oneOf({"sync", "sync", "async"})}});
    }

    Part part(int size)
    {
        if (size <= 0)
            return leaf();
        if (m_isLikeBpmn && pick(8) == 0)
            return tangle();
        switch (pick(13)) {
        case 0:
        case 1: {
            const Part first = part(size / 2);
            const Part second = part(size - size / 2 - 1);
            flow(first.last, second.first);
            return {first.first, second.last};
        }
        case 2:
            return loop(size);
        case 3:
            return guarded(size);
        case 4:
            return scope(size);
        case 5:
            return genericBlock(size);
        default:
            return block(size);
        }
    }

    Part branch(int size, int count) { return part(pick(2) == 0 ? (size - 1) / count : size - count); }

    Part block(int size)
    {
        const std::string kind = oneOf(
            {"exclusive", "parallel", "parallel", "inclusive", "inclusive", "expression", "event", "split", "task"});
        const int count = pick(4) == 0 ? 3 : 2;
        const Map pair{{"pair", std::to_string(m_count)}};
        const std::string split = node(kind, kind == "split" ? pair : Map());
        const std::size_t place = m_nodes.size() - 1;
        std::string joinKind = kind == "expression" || kind == "task" ? "inclusive"
                               : kind == "event"                      ? "exclusive"
                                                                      : kind;
        if (pick(4) == 0)
            joinKind = oneOf({"exclusive", "parallel", "parallel", "inclusive"});
        const std::string join = kind == "split"
                                     ? node("join", Value(pair).with("missing", oneOf({"fail", "ignore"})).members())
                                     : node(joinKind);
        const bool hasConditions = kind == "inclusive" || (kind != "parallel" && kind != "event" && pick(3) > 0);
        List outputs;
        for (int i = 0; i < count; ++i) {
            Part inner = branch(size, count);
            Map keys;
            if (kind == "event") {
                const std::string wait = node("catch", event({"timer", "message", "signal"}));
                flow(wait, std::exchange(inner.first, wait));
            } else if (kind == "expression") {
                outputs.emplace_back(
                    Map{{"name", inner.first}, {"expression", i == count - 1 && pick(2) == 0 ? "" : condition(split)}});
                keys.set("out", inner.first);
            } else if (hasConditions) {
                keys = i == count - 1 && pick(3) > 0 ? Map{{"default", true}} : Map{{"when", condition(split)}};
            }
            flow(split, inner.first, keys);
            flow(inner.last, pick(10) == 0 ? end() : join);
        }
        if (kind == "expression") {
            m_nodes[place].set("outputs", outputs);
            m_nodes[place].set("exclusive", pick(2) == 0);
        }
        if (kind == "expression" && pick(4) == 0) {
            m_nodes[place].set("lookups", List{Value(Map{{"name", "rates"}})});
            flow(node("table", {{"rows", List()}}), split, {{"in", "rates"}});
        }
        return {split, join};
    }

    std::string generic(RoutingRules rules)
    {
        const std::string name = "profile" + std::to_string(m_profiles.size());
        for (std::size_t i = 0; i < rules.rules.size(); ++i)
            rules.rules[i].sequenceId = std::int64_t(i + 1);
        m_profiles.push_back(profileWithRules(Map{{"name", name}}, rules));
        return node("generic", {{"profile", name}});
    }

    RoutingCondition comparing(int input)
    {
        const std::string field = fieldOf("generic" + std::to_string(m_count + 1));
        return {input, RoutingCondition::Operation::Equal, {}, oneOf({"0", "1"}), DomField{m_fields[field], guidOf(0)}};
    }

    Part genericBlock(int size)
    {
        RoutingRules fan{pick(2) == 0};
        if (pick(2) == 0)
            fan.rules.push_back({.conditions = {comparing(1)}, .outputs = {11}, .tagsTokens = pick(2) == 0});
        fan.rules.push_back(
            {.conditions = {pick(4) == 0 ? comparing(1) : RoutingCondition()}, .tagsTokens = pick(2) == 0});
        const std::string split = generic(fan);
        RoutingRules merge{pick(2) == 0};
        if (pick(4) == 0)
            merge.rules.push_back({.conditions = {comparing(1)}});
        merge.rules.push_back({.conditions = {{1}, {2}}});
        const std::string join = generic(merge);
        for (const int lane : {0, 1}) {
            const Part inner = branch(size, 2);
            flow(split, inner.first, {{"out", 11 + lane}});
            flow(inner.last, join, {{"in", 1 + lane}});
        }
        return {split, join};
    }

    /// Two branches with a flow across, which is no block. Now and then one gateway is of the other kind.
    Part tangle()
    {
        const bool forks = pick(2) == 0;
        const auto gateway = [&] { return node(forks != (pick(10) == 0) ? "parallel" : "exclusive"); };
        const std::array ids{gateway(), gateway(), gateway(), gateway()};
        for (const auto& [from, to] : {std::pair(0, 1), {0, 2}, {1, 3}, {2, 3}})
            flow(ids[from], ids[to]);
        const Part across = leaf();
        flow(ids[1], across.first);
        flow(across.last, ids[2]);
        return {ids[0], ids[3]};
    }

    Part loop(int size)
    {
        const std::string merge = node("exclusive");
        const Part body = part(size - 1);
        const std::string again = node("exclusive");
        const std::string after = node("task");
        const bool asks = pick(2) == 0;
        flow(merge, body.first);
        flow(body.last, again);
        flow(again, merge, asks ? Map() : Map{{"when", condition(again)}});
        flow(again, after, asks ? Map() : Map{{"default", true}});
        return {merge, after};
    }

    Part scope(int size)
    {
        const std::string id = node("scope", m_isLikeBpmn && pick(3) == 0 ? Map{{"each", Map{{"times", "2"}}}} : Map());
        const std::string outer = std::exchange(m_scope, id);
        fill(size - 1);
        m_scope = outer;
        return {id, id};
    }

    Part guarded(int size)
    {
        const int type = pick(4);
        const Part host = type == 0                          ? single("manual")
                          : type == 1                        ? job()
                          : type == 2 && m_workflows.empty() ? call()
                                                             : scope(size);
        Map keys = event({"timer", "message", "signal", "error", "error"});
        const bool repeats = m_isLikeBpmn && pick(2) == 0;
        if (repeats)
            keys = repeatingEvent();
        keys.set("on", host.first);
        const bool interrupts = !repeats && (keys["event"].text() != "timer" || pick(2) == 0);
        keys.set("interrupting", interrupts);
        const std::string boundary = node("boundary", keys);
        const std::string merge = node("exclusive");
        flow(host.last, merge);
        flow(boundary, (interrupts || repeats) && pick(3) > 0 ? merge : end());
        return {host.first, merge};
    }

    void fill(int size)
    {
        const bool isSentFor = m_hasPools && m_workflows.size() == 1 && m_scope.empty() && pick(3) == 0;
        const std::string start = node("start", isSentFor ? Map{{"event", "message"}, {"ref", "begin"}} : Map());
        if (isSentFor)
            m_recipients[1].push_back(start);
        if (m_isLikeBpmn && pick(4) == 0)
            addHandler();
        const Part body = part(size);
        flow(start, body.first);
        flow(body.last, node("end"));
    }

    /// Leads a flow elsewhere, or adds one, which makes for overlapping blocks and loops.
    void spoil()
    {
        Map chosen = m_flows[pick(m_flows.size())];
        const auto source = std::ranges::find(m_nodes, chosen["from"], [](const Map& keys) { return keys["id"]; });
        const Map& target = m_nodes[pick(m_nodes.size())];
        if (target["parent"] != (*source)["parent"] || chosen.contains("in"))
            return;
        if (pick(2) == 0)
            std::erase(m_flows, chosen);
        else if (!chosen.contains("out"))
            chosen = {{"from", chosen["from"]}, {"when", pick(3) == 0 ? "" : condition(chosen["from"].text())}};
        chosen.set("to", target["id"]);
        m_flows.push_back(chosen);
    }

    void addWorkflow(const std::string& id, int size)
    {
        fill(size);
        for (int count = pick(4); count > 1; --count)
            spoil();
        m_workflows.emplace_back(Map{{"id", id},
                                     {"nodes", List(m_nodes.begin(), m_nodes.end())},
                                     {"flows", List(m_flows.begin(), m_flows.end())}});
        m_nodes.clear();
        m_flows.clear();
    }

    std::mt19937 m_random;
    bool m_sharesFields;
    /// With pools, event subprocesses, escalations and events that repeat.
    bool m_isLikeBpmn;
    bool m_hasPools = false;
    /// By pool.
    std::array<std::vector<std::string>, 2> m_senders;
    std::array<std::vector<std::string>, 2> m_recipients;
    bool m_calls = false;
    int m_count = 0;
    std::string m_scope;
    std::vector<Map> m_nodes;
    std::vector<Map> m_flows;
    std::map<std::string, std::string> m_fields;
    List m_profiles;
    List m_workflows;
};

} // namespace

Project randomProject(unsigned seed, bool sharesFields)
{
    return ProjectMaker(seed, sharesFields).make();
}

} // namespace sluice::testing
