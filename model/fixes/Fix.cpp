#include "model/fixes/Fix.h"

#include "model/base/Text.h"
#include "model/edit/Add.h"
#include "model/edit/ChangeKind.h"
#include "model/edit/Draft.h"
#include "model/edit/Flows.h"
#include "model/edit/Keys.h"
#include "model/edit/Ports.h"
#include "model/edit/Workflows.h"
#include "model/expression/Lexer.h"
#include "model/expression/Syntax.h"
#include "model/rules/RoutingRules.h"

#include <set>

namespace sluice {
namespace {

/// Moves the item with one key in front of an earlier one with another.
template <typename Items, typename KeyOf>
void moveBefore(Items& items, const std::string& moved, const std::string& other, const KeyOf& keyOf)
{
    const auto from = std::ranges::find(items, moved, keyOf);
    const auto to = std::ranges::find(items, other, keyOf);
    if (from != items.end() && to < from)
        std::rotate(to, from, from + 1);
}

const std::string& nameOfOutput(const Value& output)
{
    return output["name"].text();
}

class Fixer {
public:
    Fixer(Project& project, const std::string& workflow, Node node, const Fix& fix)
        : m_project(project), m_workflow(workflow), m_node(std::move(node)), m_fix(fix)
    {
    }

    void apply()
    {
        switch (m_fix.type) {
        case Fix::Type::ChangeKind:
            return changeKind(m_project, m_workflow, m_node.id, kindNamed(m_fix.subject));
        case Fix::Type::AddDefault:
            return addDefault();
        case Fix::Type::MoveBefore:
            return reorder();
        case Fix::Type::MoveAssignment:
            return moveAssignment();
        case Fix::Type::SetMerge:
            if (m_node.kind == Kind::Join)
                return set("merge", m_node["merge"].with(m_fix.subject, m_fix.other));
            return set("each", m_node["each"].with("merge", m_node["each"]["merge"].with(m_fix.subject, m_fix.other)));
        case Fix::Type::AlwaysDefault:
            return set("defaultFlow", "always");
        case Fix::Type::AddCallee:
            if (m_node["workflow"].text().empty())
                set("workflow", addWorkflow(m_project, calleeNameFor(m_node)));
            return;
        case Fix::Type::Mute:
        case Fix::Type::Unmute:
            return setMuted(m_fix.type == Fix::Type::Mute);
        }
    }

private:
    void set(std::string_view key, const Value& value) { setNodeKey(m_project, m_workflow, m_node.id, key, value); }

    void setMuted(bool isMuted)
    {
        List codes = m_node["mute"].items();
        std::erase(codes, Value(m_fix.subject));
        if (isMuted)
            codes.emplace_back(m_fix.subject);
        set("mute", codes.empty() ? Value() : Value(codes));
    }

    void setOutputs(List outputs) { set("outputs", numbered(std::move(outputs))); }

    template <typename Change>
    void changeRules(const Change& change)
    {
        List profiles = m_project["profiles"].items();
        for (Value& profile : profiles) {
            if (profile["name"] != m_node["profile"])
                continue;
            RoutingRules rules = rulesOfProfile(profile);
            change(rules.rules);
            profile = profileWithRules(profile, rules);
        }
        m_project.keys.set("profiles", std::move(profiles));
    }

    /// Adds a flow to the node that the fix names, or else to a new end event. Null if that is refused.
    const Flow* addWay(const Value& port)
    {
        const Graph before = *m_project.workflows.find(m_workflow);
        if (m_fix.subject.empty() || connectNodes(m_project, m_workflow, m_node.id, m_fix.subject, port).empty())
            append(m_project, m_workflow, m_node.id,
                   {.kind = Kind::End, .keys = {{"name", Message::tr("Otherwise").translated().toStdString()}}}, {},
                   port);
        for (const Flow& flow : m_project.workflows.find(m_workflow)->flows) {
            if (flow.from == m_node.id && !before.flows.contains(flow.id))
                return &flow;
        }
        return nullptr;
    }

    void addDefault()
    {
        if (m_node.kind == Kind::Expression)
            return addDefaultOutput();
        const Flow* flow = addWay({});
        if (flow == nullptr)
            return;
        if (m_node.kind != Kind::Generic)
            return setFlowKey(m_project, m_workflow, std::string(flow->id), "default", true);
        const int port = int((*flow)["out"].integer().value_or(ports::firstOutput));
        std::set<int> connected;
        for (const Flow& other : m_project.workflows.find(m_workflow)->flows) {
            if (other.from == m_node.id && other.id != flow->id)
                connected.insert(int(other["out"].integer().value_or(ports::firstOutput)));
        }
        changeRules([&](std::vector<RoutingRule>& rules) {
            // "Every connected output" must go on meaning those that were.
            for (RoutingRule& rule : rules) {
                if (rule.outputs.empty())
                    rule.outputs.assign(connected.begin(), connected.end());
            }
            rules.push_back({rules.empty() ? 1 : rules.back().sequenceId + 1,
                             Message::tr("Otherwise").translated().toStdString(),
                             {RoutingCondition()},
                             {port}});
        });
    }

    void addDefaultOutput()
    {
        List outputs = orderedOutputs(m_node);
        std::string name = "otherwise";
        for (int number = 2; std::ranges::count(outputs, name, nameOfOutput) > 0; ++number)
            name = "otherwise" + std::to_string(number);
        // Where every true output is taken, the last must say that no other was.
        std::vector<std::string> others;
        for (const Value& output : outputs) {
            const bool hasFlow =
                std::ranges::any_of(m_project.workflows.find(m_workflow)->flows, [&](const Flow& flow) {
                    return flow.from == m_node.id && flow["out"] == output["name"];
                });
            const std::string source = sourceOf(output["expression"]);
            if (m_node["exclusive"].isTrue() || !hasFlow || isBlankExpression(source))
                continue;
            const Syntax whole = parseExpression(source);
            const Syntax& last = whole.form == Syntax::Form::Sequence ? whole.parts.back() : whole;
            others.push_back("!(" + source.substr(last.begin, last.end - last.begin) + ")");
        }
        Map added{{"name", name}};
        if (!others.empty())
            added.set("expression", joined(others, " && "));
        outputs.emplace_back(std::move(added));
        setOutputs(std::move(outputs));
        addWay(name);
    }

    void reorder()
    {
        if (m_node.kind == Kind::Expression) {
            List outputs = orderedOutputs(m_node);
            moveBefore(outputs, m_fix.subject, m_fix.other, nameOfOutput);
            setOutputs(std::move(outputs));
        } else if (m_node.kind == Kind::Generic) {
            changeRules([&](std::vector<RoutingRule>& rules) {
                const std::vector<RoutingRule> before = rules;
                moveBefore(rules, m_fix.subject, m_fix.other,
                           [](const RoutingRule& rule) { return std::to_string(rule.sequenceId); });
                for (std::size_t i = 0; i < rules.size(); ++i)
                    rules[i].sequenceId = before[i].sequenceId;
            });
        } else {
            Draft draft(m_project, m_workflow);
            std::vector flows(draft.flows.begin(), draft.flows.end());
            moveBefore(flows, m_fix.subject, m_fix.other, &Flow::id);
            draft.flows = Collection(std::move(flows));
        }
    }

    /// The statements before the assignment go with it, since it may be made from them.
    void moveAssignment()
    {
        List outputs = orderedOutputs(m_node);
        const auto maker = std::ranges::find(outputs, m_fix.subject, nameOfOutput);
        const auto reader = std::ranges::find(outputs, m_fix.other, nameOfOutput);
        if (maker == outputs.end() || reader == outputs.end())
            return;
        const std::string source = sourceOf((*maker)["expression"]);
        const Syntax whole = parseExpression(source);
        const auto assignment = std::ranges::find_if(whole.parts, [&](const Syntax& statement) {
            return statement.form == Syntax::Form::Assign && statement.name == m_fix.variable;
        });
        if (whole.form != Syntax::Form::Sequence || assignment == whole.parts.end())
            return reorder();
        std::string moved;
        for (auto statement = whole.parts.begin(); statement <= assignment; ++statement)
            moved += source.substr(statement->begin, statement->end - statement->begin) + "; ";
        // A statement's own range leaves out the brackets around it, so the rest begins behind the separator.
        Lexeme separator = lexAt(source, assignment->end);
        while (separator.type == Lexeme::Type::Comment)
            separator = lexAt(source, separator.end);
        const std::string rest = source.substr(0, whole.begin) + source.substr(lexAt(source, separator.end).begin);
        *maker = maker->with("expression", rest);
        *reader = reader->with("expression", moved + sourceOf((*reader)["expression"]));
        setOutputs(std::move(outputs));
    }

    Project& m_project;
    const std::string& m_workflow;
    Node m_node;
    const Fix& m_fix;
};

} // namespace

void applyFix(Project& project, const std::string& workflow, const Fix& fix)
{
    const Workflow* graph = project.workflows.find(workflow);
    const Node* node = graph != nullptr ? graph->nodes.find(fix.node) : nullptr;
    if (node == nullptr)
        return;
    // The node may have been edited since the check, and what was sound then may not be read now.
    Project changed = project;
    try {
        Fixer(changed, workflow, *node, fix).apply();
    } catch (const Error&) {
        return;
    }
    project = std::move(changed);
}

} // namespace sluice
