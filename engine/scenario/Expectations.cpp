#include "engine/scenario/Expectations.h"

#include "engine/scenario/Shape.h"
#include "model/value/Comparison.h"

namespace sluice {
namespace {

/// JSON has no dates, so text may stand for one. Nothing else is converted.
bool isSame(const Value& actual, const Value& expected)
{
    if (actual.isDate())
        return equals(actual, expected);
    if (actual.isList() && expected.isList())
        return std::ranges::equal(actual.items(), expected.items(), isSame);
    if (!actual.isMap() || !expected.isMap())
        return actual == expected;
    return actual.members().size() == expected.members().size() &&
           std::ranges::all_of(actual.members(), [&](const Map::Entry& entry) {
               const Value* wanted = expected.members().find(entry.first);
               return wanted != nullptr && isSame(entry.second, *wanted);
           });
}

/// The members of `all` that `given` names.
Value onlyGiven(const Value& all, const Value& given)
{
    Map some;
    for (const auto& [name, value] : given.members()) {
        if (const Value* member = all.members().find(name))
            some.set(name, *member);
    }
    return some;
}

template <typename Make>
List mapped(const List& items, const Make& make)
{
    List results;
    for (const Value& item : items)
        results.push_back(make(item, results.size()));
    return results;
}

Value itemOrNull(const Value& list, std::size_t index)
{
    return index < list.items().size() ? list.items()[index] : Value();
}

/// One of a snapshot's lists, as `expect` spells it.
List listedUnder(const Value& snapshot, std::string_view key)
{
    return mapped(snapshot[key].items(), [](const Value& item, auto) {
        return item.isMap() ? Value(item["node"].text() + ":" + item["code"].text()) : item;
    });
}

class Judge {
public:
    Judge(const Value& snapshot, const NodeNames& names)
        : m_snapshot(snapshot), m_names(names), m_first(itemOrNull(snapshot["processes"], 0))
    {
    }

    Expectation judge(const std::string& key, const Value& expected) const
    {
        if (key == "waiting" || key == "parked" || key == "dropped" || key == "incidents")
            return inAnyOrder(key, expected);
        const Value actual = actualFor(key, expected);
        return {key, expected, actual, isSame(actual, expected)};
    }

private:
    std::string fullName(const std::string& node) const
    {
        return m_names.nameOf(m_names.findInOneWorkflow(node).front());
    }

    Expectation inAnyOrder(const std::string& key, const Value& expected) const
    {
        List actual = listedUnder(m_snapshot, key);
        List wanted = mapped(expected.items(), [&](const Value& item, auto) -> Value {
            if (std::ranges::count(actual, item) > 0)
                return item;
            const std::size_t colon =
                std::min(key == "incidents" ? item.text().rfind(':') : SIZE_MAX, item.text().size());
            return fullName(item.text().substr(0, colon)) + item.text().substr(colon);
        });
        std::ranges::sort(actual, {}, &Value::text);
        std::ranges::sort(wanted, {}, &Value::text);
        return {key, expected, actual, actual == wanted};
    }

    Value actualFor(const std::string& key, const Value& expected) const
    {
        const List& processes = m_snapshot["processes"].items();
        if (key == "status")
            return m_first[key];
        if (key == "record" || key == "variables")
            return onlyGiven(m_first[key], expected);
        if (key == "statuses")
            return mapped(processes, [](const Value& process, auto) { return process["status"]; });
        if (key == "records")
            return mapped(processes, [&](const Value& process, auto i) {
                return onlyGiven(process["record"], itemOrNull(expected, i));
            });
        if (key == "absent")
            return stillAbsent(expected);
        if (key == "visits")
            return visits(expected);
        if (key == "order")
            return foundInOrder(expected);
        if (key == "jobs")
            return mapped(m_snapshot[key].items(),
                          [&](const Value& job, auto i) { return jobAsGiven(job, itemOrNull(expected, i)); });
        return m_snapshot[key];
    }

    Value stillAbsent(const Value& names) const
    {
        List absent = names.items();
        std::erase_if(absent, [&](const Value& name) {
            const bool isVariable = name.text().starts_with('$');
            return m_first[isVariable ? "variables" : "record"].members().contains(
                name.text().substr(isVariable ? 1 : 0));
        });
        return absent;
    }

    Value visits(const Value& expected) const
    {
        Map counts;
        for (const auto& [node, count] : expected.members())
            counts.set(node, m_snapshot["visits"][fullName(node)].number());
        return counts;
    }

    /// Those of the nodes that do follow one another in the trace.
    Value foundInOrder(const Value& expected) const
    {
        const List& trace = m_snapshot["trace"].items();
        List found;
        auto rest = trace.begin();
        for (const Value& node : expected.items()) {
            if (const auto at = std::find(rest, trace.end(), Value(fullName(node.text()))); at != trace.end()) {
                found.push_back(node);
                rest = at + 1;
            }
        }
        return found;
    }

    Value jobAsGiven(const Value& job, const Value& given) const
    {
        if (given.isNull())
            return job;
        if (!given.isText())
            allowKeys(given, {"node", "inputs"});
        const Value& node = given.isText() ? given : given["node"];
        const Value& name = node.isText() && fullName(node.text()) == job["node"].text() ? node : job["node"];
        return given.isText()
                   ? name
                   : onlyGiven(Map{{"node", name}, {"inputs", onlyGiven(job["inputs"], given["inputs"])}}, given);
    }

    const Value& m_snapshot;
    const NodeNames& m_names;
    Value m_first;
};

} // namespace

std::vector<Expectation> judge(const Value& expect, const Value& snapshot, const NodeNames& names)
{
    if (expect.isNull())
        return {};
    allowKeys(expect, {"status", "record", "variables", "absent", "statuses", "records", "finished", "time", "waiting",
                       "parked", "dropped", "incidents", "visits", "order", "jobs"});
    for (const std::string_view key : {"waiting", "parked", "dropped", "incidents"})
        typedMember(expect, key, Value::Type::List);
    std::vector<Expectation> all;
    for (const auto& [key, expected] : expect.members())
        all.push_back(Judge(snapshot, names).judge(key, expected));
    return all;
}

std::vector<Mismatch> mismatchesIn(const Expectation& unmet)
{
    std::vector<Mismatch> mismatches;
    for (const auto& [name, expected] : unmet.expected.members()) {
        const Value* actual = unmet.actual.members().find(name);
        if (actual == nullptr || !isSame(*actual, expected))
            mismatches.push_back({name, expected, actual != nullptr ? std::optional(*actual) : std::nullopt});
    }
    if (mismatches.empty())
        mismatches.push_back({{}, unmet.expected, unmet.actual});
    return mismatches;
}

Value expectationsFor(const Value& snapshot, bool isLast)
{
    const List& processes = snapshot["processes"].items();
    Map expect;
    const auto add = [&](std::string_view key, std::string_view plural) {
        const List all = mapped(processes, [&](const Value& process, auto) { return process[key]; });
        expect.set(all.size() == 1 ? key : plural, all.size() == 1 ? all.front() : Value(all));
    };
    add("status", "statuses");
    for (const std::string_view key : {"waiting", "parked", "dropped", "incidents"}) {
        if (const List nodes = listedUnder(snapshot, key); !nodes.empty())
            expect.set(key, nodes);
    }
    if (isLast) {
        add("record", "records");
        expect.set("visits", snapshot["visits"]);
    }
    return expect;
}

} // namespace sluice
