#include "engine/check/Reading.h"
#include "engine/check/lint/Lint.h"

// What is read before anything has set it.

namespace sluice {
namespace {

using Condition = GenericGatewaySettings::Condition;

/// Whether the variable can have a value by the time that a token first comes to the gateway.
bool isSetBeforehand(const Terrain& terrain, NodeIndex gateway, Slot variable)
{
    const Program& program = terrain.program;
    const std::string name = "$" + program.vocabulary.variables[variable];
    const UnitIndex own = program.nodes[gateway].unit;
    if (program.units[own].variables.find(variable) != nullptr)
        return true;
    std::vector<NodeIndex> setters;
    for (NodeIndex node = 0; node < program.nodes.size(); ++node) {
        std::set<std::string> written;
        addNamesWritten(program, node, written);
        const Unit& unit = program.units[program.nodes[node].unit];
        const bool isOtherWorkflow = unit.workflow != program.units[own].workflow;
        if (isOtherWorkflow && (written.contains(name) || unit.variables.find(variable) != nullptr))
            return true;
        for (NodeIndex at = node; at != none && node != gateway && written.contains(name);
             at = program.nodes[at].parent) {
            if (at == node || at != program.nodes[gateway].parent)
                setters.push_back(at);
        }
    }
    std::vector<bool> isAfter(program.nodes.size());
    terrain.markOnwards(std::move(setters), isAfter);
    return isAfter[gateway];
}

/// In the order in which they run: an assignment after what it is made from.
template <typename Visit>
void forEachVariable(const Expression& expression, const Visit& visit)
{
    for (const Expression& part : expression.parts)
        forEachVariable(part, visit);
    if (expression.code == Expression::Code::Variable || expression.code == Expression::Code::Assign)
        visit(expression);
}

/// By node: whether a token can leave it with the key, or with any key if there is no name.
std::vector<bool> keyBearers(const Program& program, const std::string& name)
{
    const auto sets = [&](const Rows& rows) {
        return std::ranges::any_of(
            rows, [&](const Row& row) { return row.target == Row::Target::Key && (name.empty() || row.name == name); });
    };
    std::vector<NodeIndex> pending;
    for (NodeIndex index = 0; index < program.nodes.size(); ++index) {
        const CompiledNode& node = program.nodes[index];
        const auto* connector = std::get_if<ConnectorSettings>(node.settings.get());
        if (connector != nullptr && sets(connector->map))
            std::ranges::copy(entriesInside(node), std::back_inserter(pending));
        if (!node.each &&
            (sets(rowsAt(node)) || (connector != nullptr && connector->returns && sets(*connector->returns))))
            pending.push_back(index);
    }
    std::vector<bool> bears(program.nodes.size());
    while (!pending.empty()) {
        const NodeIndex index = pending.back();
        pending.pop_back();
        if (bears[index])
            continue;
        bears[index] = true;
        const CompiledNode& node = program.nodes[index];
        // A Join gives back the token that its Split took, whatever the branches set.
        program.forEachSuccessor(index, [&](NodeIndex next) {
            if (program.nodes[next].kind != Kind::Join)
                pending.push_back(next);
        });
        if (node.kind == Kind::Split && node.as<PairSettings>().other != none)
            pending.push_back(node.as<PairSettings>().other);
        std::ranges::copy(entriesInside(node), std::back_inserter(pending));
    }
    return bears;
}

} // namespace

void lintAssignments(const Terrain& terrain, NodeIndex gateway, Reporter& reporter)
{
    const auto& outputs = terrain.program.nodes[gateway].as<ExpressionGatewaySettings>().outputs;
    std::map<Slot, std::size_t> firstReader;
    std::set<Slot> assigned;
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        if (!outputs[index].condition)
            continue;
        forEachVariable(*outputs[index].condition, [&](const Expression& part) {
            if (part.code == Expression::Code::Variable && !part.isOptional)
                firstReader.emplace(part.slot, index);
            if (part.code != Expression::Code::Assign || !assigned.insert(part.slot).second)
                return;
            const auto reader = firstReader.find(part.slot);
            if (reader == firstReader.end() || reader->second == index || isSetBeforehand(terrain, gateway, part.slot))
                return;
            const std::string& variable = terrain.program.vocabulary.variables[part.slot];
            const std::string& early = outputs[reader->second].name;
            const Message message =
                Message::tr("In '%1', the output '%2' reads $%3, which only the later output '%4' assigns.");
            reporter
                .warn("used-before-set", message.arg(reporter.label(gateway), early, variable, outputs[index].name),
                      {gateway})
                .fixes.push_back({Fix::Type::MoveAssignment, Message::tr("Move the assignment up"),
                                  reporter.id(gateway), outputs[index].name, early, variable});
        });
    }
}

void lintTokenKeys(const Terrain& terrain, const std::vector<UnitIndex>& units, Reporter& reporter)
{
    const Program& program = terrain.program;
    std::map<std::string, std::vector<bool>> bearersOf;
    const auto isSet = [&](NodeIndex gateway, const Condition& condition) {
        const std::string name = condition.test == Condition::Test::Key ? condition.name : "";
        const auto [bearers, isNew] = bearersOf.try_emplace(name);
        if (isNew)
            bearers->second = keyBearers(program, name);
        return std::ranges::any_of(program.nodes[gateway].entries, [&, &bears = bearers->second](FlowIndex entry) {
            const CompiledFlow& flow = program.flows[entry];
            return bears[flow.from] && (condition.lane == none || condition.lane == flow.lane);
        });
    };
    for (const UnitIndex unit : units) {
        for (NodeIndex node = program.units[unit].firstNode; node < program.units[unit].endNode; ++node) {
            if (program.nodes[node].kind != Kind::Generic || program.nodes[node].entries.empty())
                continue;
            for (const auto& rule : program.nodes[node].as<GenericGatewaySettings>().rules) {
                const auto unset = std::ranges::find_if(rule.conditions, [&](const Condition& condition) {
                    return (condition.test == Condition::Test::Key || condition.test == Condition::Test::AnyKey) &&
                           !isSet(node, condition);
                });
                if (unset == rule.conditions.end())
                    continue;
                reporter.warn("unset-key",
                              unset->test == Condition::Test::Key
                                  ? Message::tr("Rule %1 of '%2' tests the key '%3', which nothing before it sets.")
                                        .arg(rule.sequenceId, reporter.label(node), unset->name)
                                  : Message::tr("Rule %1 of '%2' looks for '%3' among the token's keys, but nothing "
                                                "before it sets a key. Was a field meant?")
                                        .arg(rule.sequenceId, reporter.label(node), unset->value.text()),
                              {node});
            }
        }
    }
}

} // namespace sluice
