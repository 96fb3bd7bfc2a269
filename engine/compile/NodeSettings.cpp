#include "engine/compile/ConnectionCheck.h"
#include "engine/compile/UnitBuilder.h"
#include "model/schema/MappingKeys.h"

#include <ranges>

namespace sluice {
namespace {

using Code = Expression::Code;
using EventType = EventSettings::Type;

/// Compiles the keys of one node.
class NodeCompiler {
public:
    NodeCompiler(UnitBuilder& builder, NodeIndex index)
        : m_builder(builder), m_program(builder.program), m_index(index), m_node(m_program.nodes[index]),
          m_source(*m_node.source)
    {
    }

    void compile()
    {
        const KindDescription& kind = describe(m_node.kind);
        m_node.checksAccess = !m_source.keys["access"].items().empty() && m_node.kind != Kind::Manual;
        if (m_source.keys["each"].isMap() && findKey(kind.keys, "each") != nullptr)
            m_node.each = std::make_unique<Repetition>(repetition(m_source["each"]));
        else if (m_source.keys["loop"].isMap() && findKey(kind.keys, "loop") != nullptr)
            m_node.each = std::make_unique<Repetition>(loop(m_source["loop"]));
        if (m_source.keys["each"].isMap() && m_source.keys["loop"].isMap())
            badValue(Message::tr("It can run for each item, or in a loop, but not both."));
        checkExits();
        if (kind.figure == KindDescription::Figure::Event || m_node.kind == Kind::Boundary)
            keep(event());
        else if (m_node.kind == Kind::Manual || kind.isJob || (m_node.kind == Kind::Task && doesWork()))
            keep(task());
        else if (m_node.kind == Kind::Inclusive)
            keep(InclusiveSettings{m_source["defaultFlow"].text() == "always"});
        else if (m_node.kind == Kind::Expression)
            keep(compileExpressionGateway(m_builder, m_index));
        else if (m_node.kind == Kind::Generic)
            keep(compileGenericGateway(m_builder, m_index));
        else if (m_node.kind == Kind::Split || m_node.kind == Kind::Join)
            keep(PairSettings{none, policies(m_source["merge"]), m_source["missing"].text() == "ignore"});
        else if (m_node.kind == Kind::Connector)
            keep(connector());
        else if (m_node.kind == Kind::Table && !std::ranges::all_of(m_source["rows"].items(), &Value::isMap))
            badValue(Message::tr("Each of its rows must be a map from columns to values."));
    }

private:
    template <typename T>
    void keep(T settings)
    {
        m_node.settings = std::make_unique<Settings>(std::move(settings));
    }

    void badValue(const Message& message) const { m_builder.report("bad-value", message, {m_index}); }

    UnitBuilder::Site site(const Key& key) const { return {m_index, Message::tr("\"%1\"").arg(key.label)}; }
    UnitBuilder::Site site(std::string_view name) const { return site(*findKey(describe(m_node.kind).keys, name)); }

    UnitBuilder::Site site(std::string_view outer, std::string_view name) const
    {
        return site(*findKey(findKey(describe(m_node.kind).keys, outer)->members, name));
    }

    /// A key's value, unless the node's other keys leave it without effect.
    const Value& effective(std::string_view name) const
    {
        static const Value null;
        const Keys& keys = describe(m_node.kind).keys;
        const Key* key = findKey(keys, name);
        return key != nullptr && applies(*key, keys, m_source.keys) ? m_source[name] : null;
    }

    MaybeExpression expression(std::string_view key) const
    {
        return effective(key).isNull() ? std::nullopt : m_builder.expression(effective(key), site(key));
    }

    MaybeExpression textTemplate(std::string_view key) const
    {
        return effective(key).isNull() ? std::nullopt : m_builder.textTemplate(effective(key), site(key));
    }
    bool doesWork() const
    {
        return m_source.keys.contains("set") || m_source.keys.contains("duration") ||
               m_source.keys.contains("placeholder");
    }

    void checkExits()
    {
        const auto flows = m_node.exits | std::views::transform([&](FlowIndex exit) { return &m_program.flows[exit]; });
        if (std::ranges::count_if(flows, &CompiledFlow::isDefault) > 1)
            badValue(Message::tr("It has more than one default flow."));
        m_node.asksPerson |= m_node.kind == Kind::Exclusive && m_node.exits.size() > 1 &&
                             std::ranges::all_of(flows, [](const CompiledFlow* flow) {
                                 return isBlankExpression(sourceOf((*flow->source)["when"]));
                             });
        if (m_node.kind != Kind::Event)
            return;
        for (const CompiledFlow* flow : flows) {
            const Node& next = m_builder.source(flow->to);
            if (next.kind != Kind::Catch || next["event"].text() == "link")
                badValue(Message::tr("'%1' is not a timer, message or signal to wait for.").arg(next.label()));
        }
    }

    MergePolicies policies(const Value& merge) const
    {
        using Policy = MergePolicies::Policy;
        constexpr std::array<std::string_view, 6> names{"", "first", "last", "sum", "collect", "discard"};
        MergePolicies result;
        for (const auto& [field, name] : merge.members()) {
            const auto policy = Policy((std::ranges::find(names, name.text()) - names.begin()) % names.size());
            if (field != "*")
                result.named.emplace_back(m_program.vocabulary.fields.intern(field), policy);
            else if (policy == Policy::Sum)
                badValue(Message::tr("\"*\" cannot be added up. Name the fields to add."));
            else
                result.others = policy;
        }
        std::ranges::sort(result.named);
        return result;
    }

    Repetition repetition(const Value& each) const
    {
        Repetition result;
        result.isCount = !each["times"].isNull();
        const Message subject =
            result.isCount ? Message::tr("The count of For each") : Message::tr("The list of For each");
        result.items = m_builder.requiredExpression(each[result.isCount ? "times" : "in"], {m_index, subject});
        if (!each["as"].text().empty())
            result.itemField = m_program.vocabulary.fields.intern(each["as"].text());
        if (m_node.kind != Kind::Split) {
            result.isSequential = each["sequential"].isTrue();
            result.until = m_builder.expression(each["until"], site("each", "until"), {.locals = {"_done", "_total"}});
            result.merge = policies(each["merge"]);
            result.givesCounters = each["counters"].isTrue();
        }
        return result;
    }

    Repetition loop(const Value& loop) const
    {
        return {.items = {.value = loop["max"].integer().value_or(INT64_MAX)},
                .isCount = true,
                .isSequential = true,
                .givesCounters = true,
                .whileHolds = m_builder.expression(loop["while"], site("loop", "while")),
                .testsFirst = loop["testFirst"].isTrue()};
    }

    EventSettings event() const
    {
        constexpr std::array<std::string_view, 9> names{"none",   "error", "terminate",  "timer",    "message",
                                                        "signal", "link",  "escalation", "condition"};
        if (m_node.isUnsupported)
            return {};
        EventSettings result{
            .type = EventType((std::ranges::find(names, m_source["event"].text()) - names.begin()) % names.size()),
            .ref = effective("ref").text(),
            .code = effective("code").text(),
            .message = textTemplate("message"),
            .after = textTemplate("after"),
            .at = textTemplate("at"),
            .every = textTemplate("every"),
            .correlate = expression("correlate"),
            .when = expression("when"),
            .isInterrupting = effective("interrupting") != Value(false),
            .endsWholeProcess = effective("wholeProcess").isTrue(),
        };
        if (unsupportedPartOf(m_builder, m_source) == unsupported::trigger)
            return {.type = EventType::Message, .ref = m_source.id, .isInterrupting = result.isInterrupting};
        m_program.hasConditionalEvents |= result.type == EventType::Condition;
        if (result.type == EventType::Condition && !result.when)
            badValue(Message::tr("It needs a condition."));
        if (result.type == EventType::Timer && !result.after && !result.at && !result.every)
            badValue(Message::tr("The timer needs a duration or a date."));
        if (result.after && result.at)
            badValue(Message::tr("The timer takes a duration or a date, not both."));
        return result;
    }

    TaskSettings task() const
    {
        TaskSettings result;
        const NameScope scope = m_node.kind == Kind::Task ? NameScope() : NameScope{.locals = {"out"}};
        result.rows = m_builder.rows(m_source["set"], m_index, scope);
        result.duration = expression("duration");
        if (m_node.kind == Kind::Manual) {
            result.exclude = expression("exclude");
            result.sample = m_builder.rows(m_source["sample"], m_index);
            result.form = m_program.vocabulary.fields.addHidden(m_source.label());
            result.writesRecord = m_source["writeTo"].text() != "form";
            const auto team = std::ranges::find(m_program.teams, m_source["team"].text(), &Program::Team::name);
            result.team = team == m_program.teams.end() ? none : Index(team - m_program.teams.begin());
        } else if (m_node.kind == Kind::Task) {
            result.isPlaceholder = result.rows.empty() && m_source["placeholder"].text() != "none";
            result.inputs.value = Map();
        } else {
            result.inputs = jobInputs();
            const Value& retry = m_source["retry"];
            result.retries = retry["times"].integer().value_or(0);
            result.firstPause = Duration::parse(retry["after"].text()).value_or(Duration());
            result.pauseFactor = retry["factor"].isNumber() ? retry["factor"].number() : 1;
            checkHadoopCounts(result.rows);
            if (m_node.kind == Kind::Mapping)
                checkMapping();
        }
        return result;
    }

    static void addMember(Expression& map, std::string_view name, Expression value)
    {
        List names = map.value.items();
        names.emplace_back(name);
        map.value = std::move(names);
        map.parts.push_back(std::move(value));
    }

    Expression jobInput(const Key& key, const Value& value) const
    {
        if (key.type == Key::Type::Expression)
            return m_builder.requiredExpression(value, site(key));
        if (key.type != Key::Type::Template)
            return {.value = value};
        Expression text = m_builder.textTemplate(value, site(key)).value_or(Expression{.value = ""});
        if (key.name == "url" && holdsPassword(sourceOf(value)))
            badValue(Message::tr("The URL holds a password. Use a connection, which takes it from the environment."));
        if (key.name == "url" && text.code == Code::Template)
            text.code = Code::UrlTemplate;
        return text;
    }

    /// A map of what the job is given: its own keys, with their expressions and templates filled in.
    Expression jobInputs() const
    {
        Expression inputs{Code::Map};
        const Keys& keys = describe(m_node.kind).keys;
        for (const Key* key = findKey(keys, "parent") + 1; key->name != "retry"; ++key) {
            const Value& value = m_source[key->name];
            if (key->name == "filter" || key->name == "columns" || value.isNull() || value == Value(""))
                continue;
            Expression input{key->count == Key::Count::List ? Code::List : Code::Map};
            if (key->count == Key::Count::One)
                input = jobInput(*key, value);
            else if (key->count == Key::Count::List)
                std::ranges::transform(value.items(), std::back_inserter(input.parts),
                                       [&](const Value& item) { return jobInput(*key, item); });
            else
                for (const auto& [name, member] : value.members())
                    addMember(input, name, jobInput(*key, member));
            addMember(inputs, key->name, std::move(input));
        }
        return inputs;
    }

    /// The job evaluates these itself. Here they are compiled for their findings.
    void checkMapping() const
    {
        const NameScope scope{.locals = {std::string(processRecordName)}};
        m_builder.textTemplate(m_source["source"]["query"], site("source", "query"));
        m_builder.expression(m_source["filter"], site("filter"), scope);
        for (const Value& column : m_source["columns"].items())
            m_builder.requiredExpression(column["value"],
                                         {m_index, Message::tr("The value of %1").arg(column["name"].text())}, scope);
    }

    void checkHadoopCounts(const Rows& rows) const
    {
        if (effective("runOn").text() != "hadoop")
            return;
        for (const Row& row : rows) {
            bool readsOutputs = false;
            forEachPart(row.value, [&](const Expression& part) {
                readsOutputs = readsOutputs || (part.code == Code::Local && part.slot == 0);
            });
            if (readsOutputs)
                m_builder.report(
                    "hadoop-counts",
                    Message::tr("%1 is made from a row count, and on Hadoop every count is 0.").arg(row.name),
                    {m_index});
        }
    }

    ConnectorSettings connector() const
    {
        ConnectorSettings result{
            .map = m_builder.rows(m_source["map"], m_index),
            .isAsync = m_source["mode"].text() == "async",
            .startsProcess = effective("newProcessId").isTrue(),
            .passesAll = m_source["pass"].text() != "mapped",
            .returnsAll = effective("returnsAll").isTrue(),
            .overridesPriority = m_source["overridePriority"].isTrue(),
            .handlesErrors = m_source["errorHandling"].isTrue(),
            .mindsCallStack = m_source["mindCallStack"].isTrue(),
            .keepsInputOnError = m_source["useInputMessageInErrorBranch"].isTrue(),
        };
        if (!effective("returns").isNull())
            result.returns = m_builder.rows(m_source["returns"], m_index);
        return result;
    }

    UnitBuilder& m_builder;
    Program& m_program;
    NodeIndex m_index;
    CompiledNode& m_node;
    const Node& m_source;
};

void resolveLinks(UnitBuilder& builder)
{
    std::vector<CompiledNode>& nodes = builder.program.nodes;
    std::map<std::pair<NodeIndex, std::string>, NodeIndex> landings;
    std::vector<NodeIndex> jumps;
    for (NodeIndex index = builder.unit().firstNode; index < builder.unit().endNode; ++index) {
        const CompiledNode& node = nodes[index];
        if ((node.kind != Kind::Catch && node.kind != Kind::Throw) || node.as<EventSettings>().type != EventType::Link)
            continue;
        const std::string& ref = node.as<EventSettings>().ref;
        if (node.kind == Kind::Throw)
            jumps.push_back(index);
        else if (!landings.emplace(std::pair(node.parent, ref), index).second)
            builder.report("bad-value", Message::tr("Another event catches the link '%1' too.").arg(ref), {index});
    }
    for (const NodeIndex index : jumps) {
        const std::string& ref = nodes[index].as<EventSettings>().ref;
        const auto landing = landings.find({nodes[index].parent, ref});
        if (landing != landings.end())
            nodes[index].linkTarget = landing->second;
        else if (!ref.empty())
            builder.report("bad-value", Message::tr("No event in the same scope catches the link '%1'.").arg(ref),
                           {index});
    }
}

} // namespace

void compileSettings(UnitBuilder& builder)
{
    // Routing rules read the forms of manual tasks, so generic gateways come last.
    for (const bool isGenericTurn : {false, true}) {
        for (NodeIndex index = builder.unit().firstNode; index < builder.unit().endNode; ++index) {
            if ((builder.program.nodes[index].kind == Kind::Generic) == isGenericTurn)
                NodeCompiler(builder, index).compile();
        }
    }
    resolveLinks(builder);
}

} // namespace sluice
