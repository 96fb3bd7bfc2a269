#include "engine/preview/GatewayTrial.h"

#include "engine/check/Check.h"
#include "engine/run/Inputs.h"
#include "model/base/Error.h"
#include "model/base/Text.h"
#include "model/geometry/Metrics.h"
#include "model/rules/Profiles.h"
#include "model/value/Conversion.h"

namespace sluice {
namespace {

using Probe = GatewayTrial::Probe;
using Condition = GenericGatewaySettings::Condition;

const std::string trialId = "trial";
const std::string gatewayId = "gateway";

RoutingRules rulesNamed(const Project& project, const std::string& profile)
{
    return readableRules(entryNamed(project["profiles"], profile)).value_or(RoutingRules());
}

Wiring withNamedPorts(Wiring wiring, const RoutingRules& rules)
{
    for (const RoutingRule& rule : rules.rules) {
        for (const int output : rule.outputs)
            wiring.outputs.try_emplace(output);
        for (const RoutingCondition& condition : rule.conditions)
            wiring.inputs.try_emplace(condition.input);
    }
    wiring.inputs.erase(ports::anyInput);
    if (wiring.inputs.empty())
        wiring.inputs.try_emplace(ports::firstInput);
    if (wiring.outputs.empty())
        wiring.outputs.try_emplace(ports::firstOutput);
    return wiring;
}

/// A manual task keeps the process alive, and stands before each input. The home's own manual tasks lend their forms.
Project isolated(const Project& project, const Workflow& home, const std::string& profile, const Wiring& wiring)
{
    Workflow workflow{{}, trialId};
    workflow.nodes.put({"start", Kind::Start});
    workflow.nodes.put({"hold", Kind::Manual, {{"name", " "}}});
    workflow.nodes.put({gatewayId, Kind::Generic, {{"name", profile}, {"profile", profile}}});
    workflow.flows.put({"first", "start", "hold"});
    for (const auto& [port, name] : wiring.inputs)
        workflow.flows.put({std::to_string(port), "hold", gatewayId, {{"in", port}}});
    for (const auto& [port, name] : wiring.outputs) {
        workflow.nodes.put({"end " + std::to_string(port), Kind::End, {{"name", name}}});
        workflow.flows.put({std::to_string(port), gatewayId, "end " + std::to_string(port), {{"out", port}}});
    }
    for (const Node& node : home.nodes) {
        if (node.kind == Kind::Manual)
            workflow.nodes.put({"form " + node.id, Kind::Manual, {{"name", node.label()}}});
    }
    Project result{{{"sections", project["sections"]}, {"profiles", List{entryNamed(project["profiles"], profile)}}}};
    result.workflows.put(std::move(workflow));
    return result;
}

std::vector<Probe> probesOf(const Project& project, const RoutingRules& rules)
{
    const std::vector<DeclaredField> fields = declaredFields(project);
    std::vector<Probe> probes;
    for (const RoutingRule& rule : rules.rules) {
        for (const RoutingCondition& condition : rule.conditions) {
            const auto& ids = condition.field;
            const DeclaredField* field = ids ? findField(fields, ids->sectionId, ids->fieldId) : nullptr;
            if (condition.operation == RoutingCondition::Operation::Any || (ids && field == nullptr))
                continue;
            const Probe probe =
                ids ? Probe{ids->form.empty() ? Probe::Type::Field : Probe::Type::Form, field->name, ids->form}
                    : Probe{Probe::Type::Key, condition.testsAnyKey() ? "" : *condition.keyName};
            if (std::ranges::count(probes, probe) == 0)
                probes.push_back(probe);
        }
    }
    return probes;
}

Message describeTest(const Condition& condition, const Value* seen, bool holds)
{
    const Message subject = condition.test == Condition::Test::AnyKey ? Message::tr("its key")
                            : condition.test == Condition::Test::Key  ? Message::tr("the key %1").arg(condition.name)
                                                                      : Message::verbatim(condition.name);
    if (seen == nullptr || seen->isNull())
        return Message::tr("%1 has no value").arg(subject);
    return holds ? Message::tr("%1 is %2").arg(subject, describeValue(*seen))
                 : Message::tr("%1 is %2, not %3").arg(subject, describeValue(*seen), describeValue(condition.value));
}

} // namespace

class GatewayTrial::Run : public World, public Observer {
public:
    explicit Run(std::shared_ptr<const Program> compiled)
        : World(*compiled), m_compiled(std::move(compiled)), m_engine(program(), *this),
          m_gateway(unit().findNode(gatewayId))
    {
        if (!program().refusals(0).empty())
            return;
        startProcess(m_engine, {unit().start, Map()});
        m_context = m_engine.token(m_engine.nextToken()).context;
        m_engine.runUntilRest();
        m_engine.observer = this;
    }

    Outcome send(int input, const std::vector<Probe>& probes, const std::vector<std::string>& texts,
                 const Wiring& wiring)
    {
        if (const std::vector<Finding> refusals = program().refusals(0); !refusals.empty())
            return {refusals.front().message, true};
        const CompiledNode& gateway = program().nodes[m_gateway];
        m_outcome = {Message::tr("It waits at input %1 for the other tokens.").arg(input)};
        m_outcome.verdicts.assign(gateway.as<GenericGatewaySettings>().rules.size(),
                                  {false, Message::tr("not reached")});
        SharedMarks marks;
        try {
            marks = setUpData(probes, texts);
        } catch (const Error& error) {
            return {error.message(), true};
        }
        const auto entry = std::ranges::find(
            gateway.entries, input, [this](FlowIndex flow) { return inputPortOf(*program().flows[flow].source); });
        m_engine.send(m_engine.addToken(m_context, none, marks), *entry);
        m_engine.runUntilRest();
        std::vector<std::string> names;
        names.reserve(m_outcome.outputs.size());
        for (const int output : m_outcome.outputs)
            names.emplace_back(trimmed(std::to_string(output) + " " + wiring.outputs.at(output)));
        if (!names.empty())
            m_outcome.summary = Message::tr("It leaves by %1.").arg(sluice::joined(names, ", "));
        return m_outcome;
    }

    std::map<int, int> parkedTokens() const
    {
        std::map<int, int> counts;
        for (TokenId id = m_context == none ? none : m_engine.state.contexts[m_context].firstToken; id != none;) {
            const Token& token = m_engine.state.tokens[id];
            if (token.status == Token::Status::Parked)
                ++counts[inputPortOf(*program().flows[token.via].source)];
            id = token.next;
        }
        return counts;
    }

private:
    const Unit& unit() const { return program().units.front(); }

    /// Writes the record and the forms, which the tokens of a process share, and gives the new token's own keys.
    SharedMarks setUpData(const std::vector<Probe>& probes, const std::vector<std::string>& texts)
    {
        SharedMarks marks;
        Map fields;
        std::map<std::string, Map> forms;
        for (std::size_t at = 0; at < probes.size(); ++at) {
            const Probe& probe = probes[at];
            const Value text = texts[at].empty() ? Value() : Value(texts[at]);
            const auto type = program().typeOf(program().vocabulary.fields.find(probe.name));
            const Value value = type || text.isNull() ? text : plainValue(text.text());
            if (probe.type == Probe::Type::Key)
                marks = withKey(marks, probe.name, text);
            else if (probe.type == Probe::Type::Field)
                fields.set(probe.name, value);
            else
                forms[probe.form].set(probe.name, convert(value, type.value_or(value.type())).value_or(value));
        }
        const Context context = m_engine.state.contexts[m_context];
        for (const CompiledNode& node : program().nodes) {
            if (node.kind == Kind::Manual && forms.contains(node.source->label()))
                m_engine.writeField(context.record, node.as<TaskSettings>().form, forms[node.source->label()]);
        }
        setData(m_engine, context.record, fields, context.variables, {});
        return marks;
    }

    JobResult perform(NodeIndex /*job*/, std::uint64_t /*occurrence*/, const Value& /*inputs*/) override { return {}; }

    void testedCondition(TokenId /*token*/, const Condition& condition, const Value* seen, bool holds) override
    {
        const Message test = describeTest(condition, seen, holds);
        m_tests = m_tests.isEmpty() || !holds ? test : Message::tr("%1, and %2").arg(m_tests, test);
    }

    void testedRule(NodeIndex /*gateway*/, Index rule, RuleOutcome outcome, Index lane) override
    {
        Message why = std::exchange(m_tests, {});
        if (outcome == RuleOutcome::OtherInput)
            why = Message::tr("it is about another input");
        else if (outcome == RuleOutcome::LacksToken)
            why = Message::tr("input %1 has no token yet").arg(lane + ports::firstInput);
        else if (why.isEmpty())
            why = Message::tr("every input that it names has a token");
        m_outcome.verdicts[rule] = {outcome == RuleOutcome::Matched, why};
    }

    void moved(TokenId /*token*/, FlowIndex flow) override
    {
        if (program().flows[flow].from == m_gateway)
            m_outcome.outputs.push_back(outputPortOf(*program().flows[flow].source));
    }

    void failed(TokenId /*token*/, const Failure& failure) override
    {
        m_outcome.summary = failure.message;
        m_outcome.isFailure = true;
    }

    std::shared_ptr<const Program> m_compiled;
    Engine m_engine;
    NodeIndex m_gateway;
    ContextId m_context = none;
    Outcome m_outcome;
    Message m_tests;
};

std::vector<Finding> checkRules(const Project& project, const Workflow& home, const std::string& profile,
                                const Wiring& wiring)
{
    const Wiring ports = wiring == Wiring() ? withNamedPorts({}, rulesNamed(project, profile)) : wiring;
    std::vector<Finding> findings = check(Workspace(isolated(project, home, profile, ports))).findings;
    // The others depend on what comes before and after the real gateway.
    static const std::set<std::string_view> own{"no-match", "shadowed-rule", "bad-port", "bad-rules", "unknown-field"};
    std::erase_if(findings, [](const Finding& finding) {
        return !own.contains(finding.code) || finding.nodes.empty() || finding.nodes.front() != gatewayId;
    });
    return findings;
}

GatewayTrial::GatewayTrial(const Project& project, const Workflow& home, const std::string& profile,
                           const Wiring& wiring)
    : m_wiring(withNamedPorts(wiring, rulesNamed(project, profile))),
      m_probes(probesOf(project, rulesNamed(project, profile))),
      m_run(std::make_unique<Run>(compile(Workspace(isolated(project, home, profile, m_wiring)))))
{
}

GatewayTrial::~GatewayTrial() = default;

GatewayTrial::Outcome GatewayTrial::send(int input, const std::vector<std::string>& texts)
{
    return m_run->send(input, m_probes, texts, m_wiring);
}

std::map<int, int> GatewayTrial::parked() const
{
    return m_run->parkedTokens();
}

} // namespace sluice
