#include "engine/check/lint/Lint.h"
#include "model/base/Text.h"

namespace sluice {
namespace {

class DecisionLint {
public:
    DecisionLint(const Program& program, NodeIndex index, const Decision& decision, Reporter& reporter)
        : m_program(program), m_index(index), m_node(program.nodes[index]), m_decision(decision), m_reporter(reporter)
    {
    }

    void reportGap(const Decision::Gap& gap)
    {
        Message message = Message::tr("No flow from '%1' is taken, so it fails");
        if (m_node.kind == Kind::Generic && m_node.entries.size() > 1)
            message = Message::tr("No rule of '%2' matches a token on input %1, so it fails");
        else if (m_node.kind == Kind::Generic)
            message = Message::tr("No rule of '%1' matches, so it fails");
        else if (m_node.kind == Kind::Expression)
            message = Message::tr("Nothing leaves '%1', so the record is dropped");
        if (m_node.kind == Kind::Generic && m_node.entries.size() > 1)
            message = message.arg(gap.lane + ports::firstInput);
        message = message.arg(m_reporter.label(m_index));

        std::vector<std::pair<std::string, Value>> data;
        const auto& subjects = m_decision.conditions().subjects();
        data.reserve(subjects.size());
        for (std::size_t i = 0; i < subjects.size(); ++i)
            data.emplace_back(joined(subjects[i].path, "."), gap.example[i]);
        if (data.empty())
            message = Message::tr("%1.").arg(message);
        else if (data.size() > 3 || std::ranges::count(data, "", &Map::Entry::first) > 0)
            message = Message::tr("%1, for some data.").arg(message);
        else
            message = Message::tr("%1, for example when %2.").arg(message, describeData(data));

        Finding& finding = m_reporter.warn("no-match", message, {m_index});
        const bool takesOneMore = m_node.kind == Kind::Generic
                                      ? m_decision.takesFirstOnly() && m_node.entries.size() < 2
                                  : m_node.kind == Kind::Expression ? gap.way == none
                                                                    : true;
        if (takesOneMore && m_node.kind != Kind::Split)
            finding.fixes.push_back({Fix::Type::AddDefault,
                                     m_node.kind == Kind::Generic      ? Message::tr("Add a default rule")
                                     : m_node.kind == Kind::Expression ? Message::tr("Add a default output")
                                                                       : Message::tr("Add a default flow"),
                                     m_reporter.id(m_index), meetingPoint()});
    }

    void reportShadow(Index index)
    {
        const Decision::Way& way = m_decision.ways()[index];
        const std::string& node = m_reporter.label(m_index);
        Message message = Message::tr("In '%1', %2 is never taken, since no data fits it.").arg(node, nameOf(index));
        if (way.isDefault)
            message = Message::tr("In '%1', the default flow is never taken, since another always is.").arg(node);
        else if (way.shadowedBy != none)
            message = Message::tr("In '%1', %2 is never taken, since %3 comes first and takes its data.")
                          .arg(node, nameOf(index), nameOf(way.shadowedBy));
        Finding& finding =
            m_reporter.warn("shadowed-rule", message, {m_index}, way.flows.size() == 1 ? way.flows[0] : none);
        if (way.isDefault && m_node.kind == Kind::Inclusive)
            finding.fixes.push_back(
                {Fix::Type::AlwaysDefault, Message::tr("Always take the default flow"), m_reporter.id(m_index)});
        else if (!way.isDefault && way.shadowedBy != none && keepsDataOfItsOwn(way.shadowedBy, way))
            finding.fixes.push_back({Fix::Type::MoveBefore,
                                     Message::tr("Try %1 before %2").arg(nameOf(index), nameOf(way.shadowedBy)),
                                     m_reporter.id(m_index), keyOf(index), keyOf(way.shadowedBy)});
    }

private:
    /// If not, exchanging the two only moves the shadow.
    bool keepsDataOfItsOwn(Index earlier, const Decision::Way& moved) const
    {
        Assumptions data(m_decision.conditions());
        return moved.needs != m_decision.ways()[earlier].needs ||
               (data.assume(moved.condition, false) && data.allows(m_decision.ways()[earlier].condition, true));
    }

    std::string keyOf(Index way) const
    {
        if (m_node.kind == Kind::Generic)
            return std::to_string(m_node.as<GenericGatewaySettings>().rules[way].sequenceId);
        if (m_node.kind == Kind::Expression)
            return m_node.as<ExpressionGatewaySettings>().outputs[way].name;
        return m_program.flows[m_decision.ways()[way].flows[0]].source->id;
    }

    Message nameOf(Index way) const
    {
        if (m_node.kind == Kind::Generic)
            return Message::tr("rule %1").arg(keyOf(way));
        if (m_node.kind == Kind::Expression)
            return Message::tr("the output '%1'").arg(keyOf(way));
        return Message::tr("the flow to '%1'")
            .arg(m_reporter.label(m_program.flows[m_decision.ways()[way].flows[0]].to));
    }

    /// The merge at which the node's plain branches all come together, if they do. A default belongs there too.
    std::string meetingPoint() const
    {
        std::set<NodeIndex> ends;
        for (const FlowIndex exit : m_node.exits) {
            NodeIndex at = m_program.flows[exit].to;
            while (at != m_index && m_program.nodes[at].entries.size() == 1 && m_program.nodes[at].exits.size() == 1)
                at = m_program.flows[m_program.nodes[at].exits[0]].to;
            ends.insert(at);
        }
        if (ends.size() != 1 || *ends.begin() == m_index)
            return {};
        const CompiledNode& merge = m_program.nodes[*ends.begin()];
        const bool takesAnother =
            merge.kind != Kind::Parallel && merge.kind != Kind::Generic && merge.kind != Kind::End;
        return takesAnother && merge.entries.size() > 1 ? merge.source->id : "";
    }

    const Program& m_program;
    NodeIndex m_index;
    const CompiledNode& m_node;
    const Decision& m_decision;
    Reporter& m_reporter;
};

} // namespace

void lintDecision(const Program& program, NodeIndex node, const Decision& decision, Reporter& reporter)
{
    DecisionLint lint(program, node, decision, reporter);
    if (decision.gap())
        lint.reportGap(*decision.gap());
    for (Index index = 0; index < decision.ways().size(); ++index) {
        // An output without a flow that is never true is there for its assignments.
        const Decision::Way& way = decision.ways()[index];
        if (!way.canBeTaken && (!way.flows.empty() || way.shadowedBy != none))
            lint.reportShadow(index);
    }
}

} // namespace sluice
