#include "model/usage/Demands.h"

#include "model/edit/Family.h"
#include "model/expression/Syntax.h"
#include "model/refactor/DataUse.h"
#include "model/schema/ProjectKeys.h"
#include "model/usage/Mentions.h"

namespace sluice {
namespace {

/// Something that reads or writes: a node, or else a flow.
struct DataUser {
    const Node* node;
    const Flow* flow = nullptr;
};

/// Each comes after all that lead to it, but for the way back of a loop. The last comes first.
std::vector<DataUser> usersBackwards(const Workflow& workflow)
{
    std::unordered_map<std::string_view, std::vector<DataUser>> next;
    for (const Node& node : workflow.nodes) {
        if (!holderOf(node).empty() || node.kind == Kind::Start)
            next[holderOf(node)].push_back({&node});
    }
    for (const Flow& flow : workflow.flows)
        next[flow.from].push_back({nullptr, &flow});

    std::vector<DataUser> finished;
    std::unordered_set<const Node*> seen{nullptr};
    // What a node holds is taken last, and so comes before what follows that node.
    for (std::vector<DataUser> open{{nullptr}}; !open.empty();) {
        const DataUser user = open.back();
        const Node* onward = user.flow != nullptr ? workflow.nodes.find(user.flow->to) : nullptr;
        std::vector<DataUser>& rest = next[user.node != nullptr ? std::string_view(user.node->id) : ""];
        if (seen.insert(onward).second) {
            open.push_back({onward});
        } else if (user.flow == nullptr && !rest.empty()) {
            const DataUser following = rest.back();
            rest.pop_back();
            if (following.flow != nullptr || seen.insert(following.node).second)
                open.push_back(following);
        } else {
            finished.push_back(user);
            open.pop_back();
        }
    }
    finished.pop_back();
    return finished;
}

class ValueTests {
public:
    void add(const std::string& source, bool isCondition)
    {
        try {
            const Syntax whole = parseExpression(source);
            if (isCondition)
                addCondition(whole.form == Syntax::Form::Sequence ? whole.parts.back() : whole);
            forEachPart(whole, [this](const Syntax& part) { addPart(part); });
        } catch (const SyntaxError&) { // NOLINT(bugprone-empty-catch): the checker tells of it.
        }
    }

    std::map<std::string, List> values;

private:
    void addPart(const Syntax& part)
    {
        using enum Operator;
        if (part.form == Syntax::Form::Call && part.function == Function::If && !part.parts.empty())
            addCondition(part.parts.front());
        if (part.form != Syntax::Form::Operation)
            return;
        for (const Syntax& operand : part.parts) {
            const Syntax& other = &operand == &part.parts.front() ? part.parts.back() : part.parts.front();
            if (part.operation == Not || part.operation == And || part.operation == Or)
                addCondition(operand);
            else if ((part.operation == Equal || part.operation == NotEqual) && other.form == Syntax::Form::Constant)
                addValue(operand, other.value);
        }
    }

    void addCondition(const Syntax& subject)
    {
        addValue(subject, true);
        addValue(subject, false);
    }

    void addValue(const Syntax& subject, const Value& value)
    {
        constexpr std::size_t mostValues = 50;
        const bool isOfInput = subject.form == Syntax::Form::Member && subject.parts.front().name == "in";
        if (value.isNull() || (subject.form != Syntax::Form::Name && !isOfInput))
            return;
        if (List& known = values[subject.name]; known.size() < mostValues && std::ranges::count(known, value) == 0)
            known.push_back(value);
    }
};

} // namespace

FieldDemands fieldDemands(const Project& project, const Workflow& workflow)
{
    FieldDemands demands;
    IdSet met;
    const auto meet = [&met](const refactor::DataNames& names, std::vector<std::string>& fields) {
        for (const std::string& name : names) {
            if (name != "*" && !name.starts_with('$') && !name.starts_with('!') && met.insert(name).second)
                fields.push_back(name);
        }
    };
    std::unordered_set<const Workflow*> seen{nullptr, &workflow};
    for (std::vector<DataUser> ahead = usersBackwards(workflow); !ahead.empty();) {
        const auto [node, flow] = ahead.back();
        ahead.pop_back();
        refactor::DataUse use;
        node != nullptr ? use.add(*node, project) : use.add(*flow);
        // A form is filled in before its task's rows read it.
        if (node != nullptr && node->kind == Kind::Manual)
            meet(use.writes, demands.computed);
        meet(use.reads, demands.given);
        meet(use.writes, demands.computed);
        const bool passesRecord = node != nullptr && node->kind == Kind::Connector && (*node)["pass"] == "all";
        if (const Workflow* callee = passesRecord ? project.workflows.find((*node)["workflow"].text()) : nullptr;
            seen.insert(callee).second)
            std::ranges::copy(usersBackwards(*callee), std::back_inserter(ahead));
    }
    return demands;
}

std::map<std::string, List> testedValues(const Project& project)
{
    ValueTests tests;
    const auto visit = [&tests](const KeyText& found) {
        if (!found.isName && found.key.type == Key::Type::Expression)
            tests.add(found.text, found.key.name == "when" || found.outer.name == "outputs");
    };
    for (const Workflow& workflow : project.workflows) {
        for (const Node& node : workflow.nodes)
            forEachText(describe(node.kind).keys, node.keys, visit);
        for (const Flow& flow : workflow.flows)
            forEachText(flowKeys(), flow.keys, visit);
    }
    return std::move(tests.values);
}

} // namespace sluice
