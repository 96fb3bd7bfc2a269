#include "engine/compile/UnitBuilder.h"
#include "model/value/Conversion.h"

namespace sluice {
namespace {

using Gateway = GenericGatewaySettings;

class RuleCompiler {
public:
    RuleCompiler(UnitBuilder& builder, NodeIndex index) : m_builder(builder), m_program(builder.program), m_index(index)
    {
        for (const FlowIndex entry : m_program.nodes[index].entries) {
            CompiledFlow& flow = m_program.flows[entry];
            flow.lane = portOf(flow, "in", ports::firstInput);
            m_usedLanes |= 1U << flow.lane;
        }
        for (const FlowIndex exit : m_program.nodes[index].exits)
            m_flowsOfOutput[portOf(m_program.flows[exit], "out", ports::firstOutput)].push_back(exit);
    }

    Gateway compile()
    {
        const RoutingRules rules = readProfile();
        Gateway gateway{rules.firesAllMatching};
        for (const RoutingRule& rule : rules.rules)
            gateway.rules.push_back(compileRule(rule));
        return gateway;
    }

private:
    void report(std::string_view code, const Message& message, const Flow* flow = nullptr) const
    {
        m_builder.report(code, message, {m_index}, flow);
    }

    /// From 0.
    Index portOf(const CompiledFlow& flow, std::string_view key, int first) const
    {
        const Value& value = (*flow.source)[key];
        const std::int64_t port =
            value.isNull() ? first : convert(value, Value::Type::Number).value_or(Value()).integer().value_or(0);
        if (port >= first && port < first + ports::count)
            return Index(port - first);
        report("bad-port",
               Message::tr("It has the ports %1 to %2 on that side, not %3.")
                   .arg(first, first + ports::count - 1, describeValue(value)),
               flow.source);
        return 0;
    }

    RoutingRules readProfile() const
    {
        const std::string& name = m_builder.source(m_index)["profile"].text();
        const Version* version = m_builder.unit().version;
        const Value* profile = version != nullptr ? &entryNamed(version->keys["profiles"], name) : nullptr;
        if (profile == nullptr || profile->isNull())
            profile = &m_builder.declarations.profile(name);
        if (profile->isNull()) {
            report("unknown-profile", name.empty() ? Message::tr("It has no profile yet.")
                                                   : Message::tr("There is no profile '%1'.").arg(name));
            return {};
        }
        try {
            return rulesOfProfile(*profile);
        } catch (const Error& error) {
            report("bad-rules", Message::tr("The profile '%1' cannot be read: %2").arg(name, error.message()));
            return {};
        }
    }

    Gateway::Rule compileRule(const RoutingRule& source)
    {
        Gateway::Rule rule{source.sequenceId, source.description};
        rule.tagsTokens = source.tagsTokens;
        rule.takesAnyInput = source.conditions.empty();
        for (const RoutingCondition& condition : source.conditions) {
            const Index lane = rule.conditions.emplace_back(compileCondition(source, condition)).lane;
            rule.takesAnyInput = rule.takesAnyInput || lane == none;
            if (lane == none || (rule.namedLanes & (1U << lane)) != 0)
                continue;
            rule.namedLanes |= 1U << lane;
            if ((m_usedLanes & (1U << lane)) == 0)
                report(
                    "bad-port",
                    Message::tr("Rule %1 names input %2, which no flow enters.").arg(rule.sequenceId, condition.input));
        }
        for (const int output : source.outputs) {
            const std::vector<FlowIndex>& flows = m_flowsOfOutput[output - ports::firstOutput];
            rule.flows.insert(rule.flows.end(), flows.begin(), flows.end());
            if (flows.empty())
                report("bad-port",
                       Message::tr("Rule %1 names output %2, which no flow leaves.").arg(rule.sequenceId, output));
        }
        if (source.outputs.empty()) {
            for (const std::vector<FlowIndex>& flows : m_flowsOfOutput)
                rule.flows.insert(rule.flows.end(), flows.begin(), flows.end());
        }
        return rule;
    }

    Gateway::Condition compileCondition(const RoutingRule& rule, const RoutingCondition& source) const
    {
        using Test = Gateway::Condition::Test;
        Gateway::Condition condition{source.input == ports::anyInput ? none : Index(source.input - ports::firstInput)};
        if (source.operation == RoutingCondition::Operation::Any)
            return condition;
        condition.value = source.value ? Value(*source.value) : Value();
        if (!source.field) {
            condition.test = source.testsAnyKey() ? Test::AnyKey : Test::Key;
            condition.name = source.keyName.value_or("");
            return condition;
        }
        const DeclaredField* field = m_builder.declarations.field(source.field->sectionId, source.field->fieldId);
        if (field == nullptr) {
            report("unknown-field", Message::tr("Rule %1 reads the field %2, which section %3 does not have.")
                                        .arg(rule.sequenceId, source.field->fieldId, source.field->sectionId));
            return condition;
        }
        condition.name = field->name;
        condition.test = source.field->form.empty() ? Test::Field : Test::Form;
        condition.slot = source.field->form.empty() ? m_program.vocabulary.fields.intern(field->name)
                                                    : formOf(rule, source.field->form);
        return condition;
    }

    Slot formOf(const RoutingRule& rule, const std::string& name) const
    {
        const auto& forms = m_builder.forms ? *m_builder.forms : m_builder.forms.emplace(formsByLabel());
        const auto [first, end] = forms.equal_range(name);
        if (first == end || std::next(first) != end)
            report("unknown-field",
                   Message::tr("Rule %1 reads the form of '%2', which is not the name of exactly one manual task.")
                       .arg(rule.sequenceId, name));
        return first == end ? none : first->second;
    }

    std::multimap<std::string, Slot> formsByLabel() const
    {
        std::multimap<std::string, Slot> forms;
        for (NodeIndex index = m_builder.unit().firstNode; index < m_builder.unit().endNode; ++index) {
            if (const CompiledNode& node = m_program.nodes[index]; node.kind == Kind::Manual)
                forms.emplace(node.source->label(), node.as<TaskSettings>().form);
        }
        return forms;
    }

    UnitBuilder& m_builder;
    Program& m_program;
    NodeIndex m_index;
    unsigned m_usedLanes = 0;
    std::array<std::vector<FlowIndex>, ports::count> m_flowsOfOutput;
};

void addPartners(UnitBuilder& builder, const Paths::Dominance& dominance)
{
    struct Upstream {
        NodeIndex entry = none;
        NodeIndex tagger = none;
    };
    std::vector<CompiledNode>& nodes = builder.program.nodes;
    const NodeIndex first = builder.unit().firstNode;
    std::vector<Upstream> upstream(dominance.dominator.size());
    for (const NodeIndex node : dominance.order) {
        const NodeIndex above = dominance.dominator[node - first];
        Upstream& own = upstream[node - first] = above == none ? Upstream{node} : upstream[above - first];
        if (above != none && nodes[above].kind == Kind::Generic &&
            std::ranges::any_of(nodes[above].as<Gateway>().rules, &Gateway::Rule::tagsTokens))
            own.tagger = above;
        if (nodes[node].kind == Kind::Generic && own.tagger != none)
            nodes[node].as<Gateway>().partners.emplace_back(own.entry, own.tagger);
    }
}

} // namespace

GenericGatewaySettings compileGenericGateway(UnitBuilder& builder, NodeIndex node)
{
    return RuleCompiler(builder, node).compile();
}

void findPartners(UnitBuilder& builder, const Paths& paths, const std::vector<NodeIndex>& entries)
{
    // No path leads from one scope to another, so one search serves an entry of each.
    std::vector<std::vector<NodeIndex>> rounds;
    std::map<NodeIndex, std::size_t> roundsOfScope;
    for (const NodeIndex entry : entries) {
        const std::size_t round = roundsOfScope[builder.program.nodes[entry].parent]++;
        rounds.resize(std::max(rounds.size(), round + 1));
        rounds[round].push_back(entry);
    }
    for (const std::vector<NodeIndex>& round : rounds)
        addPartners(builder, paths.dominance(round));
}

} // namespace sluice
