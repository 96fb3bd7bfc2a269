#include "engine/check/Reading.h"
#include "engine/check/lint/Lint.h"
#include "model/base/Error.h"
#include "model/base/Text.h"
#include "model/configure/Fields.h"
#include "model/project/DeclaredFields.h"
#include "model/schema/ProjectKeys.h"

#include <QFileInfo>
#include <numeric>

// Keys and names that mean nothing, most likely by a slip of the keyboard.

namespace sluice {
namespace {

/// The letters to add, drop, change or exchange. Case does not count.
std::size_t editDistance(std::string_view a, std::string_view b)
{
    const auto same = [&](std::size_t i, std::size_t j) { return equalsIgnoringCase(a.substr(i, 1), b.substr(j, 1)); };
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> twoAbove = row;
    for (std::size_t i = 0; i < a.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i + 1;
        for (std::size_t j = 0; j < b.size(); ++j) {
            row[j + 1] = std::min({row[j] + 1, above[j + 1] + 1, above[j] + (same(i, j) ? 0 : 1)});
            if (i > 0 && j > 0 && same(i, j - 1) && same(i - 1, j))
                row[j + 1] = std::min(row[j + 1], twoAbove[j - 1] + 1);
        }
    }
    return row.back();
}

/// Adds the nearest of the known names, if one is near.
template <typename Known>
Message withSuggestion(const Message& message, std::string_view name, const Known& known)
{
    constexpr std::size_t longest = 80;
    std::size_t best = name.size() > longest ? 0 : name.size() / 3 + 2;
    best = std::min(best, std::max<std::size_t>(name.size() - 1, 1));
    std::string_view nearest;
    for (const std::string_view candidate : known) {
        if (std::max(name.size(), candidate.size()) - std::min(name.size(), candidate.size()) >= best ||
            candidate.starts_with('@'))
            continue;
        if (const std::size_t distance = editDistance(name, candidate); distance < best)
            std::tie(best, nearest) = std::tie(distance, candidate);
    }
    return nearest.empty() ? message : Message::tr("%1 Did you mean %2?").arg(message, nearest);
}

template <typename Report>
void findUnknownKeys(const Keys& keys, const Map& values, const std::string& prefix, const Report& report)
{
    for (const auto& [name, value] : values) {
        const Key* key = findKey(keys, name);
        if (key == nullptr) {
            std::vector<std::string_view> known;
            std::ranges::transform(keys, std::back_inserter(known), &Key::name);
            report(withSuggestion(Message::tr("The key \"%1\" means nothing here.").arg(prefix + name), name, known));
        } else if (key->type == Key::Type::Object && key->count == Key::Count::One) {
            findUnknownKeys(key->members, value.members(), prefix + name + ".", report);
        } else if (key->type == Key::Type::Object) {
            for (const Value& item : value.items())
                findUnknownKeys(key->members, item.members(), prefix + name + ".", report);
        }
    }
}

/// The names in the records, answers and variables of the project's scenarios.
void addSampleNames(const Project& project, std::set<std::string>& names)
{
    const auto add = [&](const Value& record, const std::string& prefix) {
        for (const auto& [name, value] : record.members())
            names.insert(prefix + name);
    };
    for (const Value& scenario : project["scenarios"].items()) {
        for (const Value& step : scenario["steps"].items()) {
            for (const Value& record : step["start"].items())
                add(record, "");
            for (const std::string_view key : {"start", "with", "set"})
                add(step[key], "");
            add(step["variables"], "$");
        }
    }
}

/// The names in the records that lie beside the project under its own name, as `orders.csv` beside `orders.sluice`.
void addNamesOfSampleFiles(const QString& projectPath, std::set<std::string>& names)
{
    const QFileInfo project(projectPath);
    for (const QString ending : {".csv", ".tsv", ".json", ".jsonl"}) {
        const QString path = project.path() + u'/' + project.completeBaseName() + ending;
        if (projectPath.isEmpty() || path == project.filePath() || !QFileInfo(path).isFile())
            continue;
        try {
            for (const Value& record : firstRecords(path)) {
                for (const auto& [name, value] : record.members())
                    names.insert(name);
            }
        } catch (const Error&) {
            continue; // A file that holds no records is no sample.
        }
    }
}

/// Their names, each with its gateway. One that also reads a field of that name knows that the record has it.
std::map<std::string, NodeIndex> lookupsIn(const Program& program, UnitIndex unit)
{
    std::map<std::string, NodeIndex> lookups;
    for (NodeIndex node = program.units[unit].firstNode; node < program.units[unit].endNode; ++node) {
        const auto* gateway = std::get_if<ExpressionGatewaySettings>(program.nodes[node].settings.get());
        if (gateway == nullptr)
            continue;
        std::set<std::string> read;
        addNamesRead(program, node, read);
        for (const auto& lookup : gateway->lookups) {
            if (!read.contains(lookup.name))
                lookups.emplace(lookup.name, node);
        }
    }
    return lookups;
}

bool readsMemberOf(const Program& program, NodeIndex node, const std::string& field)
{
    bool reads = false;
    forEachExpression(program, node, [&](const Expression& expression) {
        forEachPart(expression, [&](const Expression& part) {
            reads =
                reads || (part.code == Expression::Code::Member && part.parts.front().code == Expression::Code::Field &&
                          program.vocabulary.fields[part.parts.front().slot] == field);
        });
    });
    return reads;
}

} // namespace

void lintFileKeys(const Project& project, std::vector<Finding>& findings)
{
    const auto lint = [&](const Keys& keys, const Map& values, const std::string& workflow, const Node* node,
                          const Flow* flow) {
        findUnknownKeys(keys, values, {}, [&](const Message& message) {
            Finding& finding =
                findings.emplace_back(Finding{"unknown-key", Finding::Severity::Warning, message, workflow});
            if (node != nullptr) {
                finding.message = Message::tr("'%1': %2").arg(node->label(), message);
                finding.nodes = {node->id};
            }
            if (flow != nullptr) {
                finding.message = Message::tr("The flow %1: %2").arg(flow->id, message);
                finding.nodes = {flow->from};
                finding.flow = flow->id;
            }
        });
    };
    lint(projectKeys(), project.keys, {}, nullptr, nullptr);
    for (const Workflow& workflow : project.workflows) {
        lint(workflowKeys(), workflow.keys, workflow.id, nullptr, nullptr);
        for (const Version& version : workflow.versions)
            lint(versionKeys(), version.keys, workflow.id, nullptr, nullptr);
        for (const Node& node : workflow.nodes) {
            if (node.kind != Kind::Unknown)
                lint(describe(node.kind).keys, node.keys, workflow.id, &node, nullptr);
        }
        for (const Flow& flow : workflow.flows)
            lint(flowKeys(), flow.keys, workflow.id, nullptr, &flow);
    }
}

void lintNames(const Program& program, const std::vector<UnitIndex>& units, Reporter& reporter)
{
    std::set<std::string> provided;
    addSampleNames(program.workspace.project(), provided);
    addNamesOfSampleFiles(program.workspace.members().front().path, provided);
    for (const DeclaredField& field : declaredFields(program.workspace.project()))
        provided.insert(field.name);
    const bool knowsRecords = !provided.empty();
    if (!knowsRecords && std::ranges::count(program.nodes, Kind::Expression, &CompiledNode::kind) == 0)
        return;
    provided.insert({"$ISErrorKey", "$ISErrorString", "$ISErrorOutputs"});
    for (Slot field = 0; field < program.fieldTypes.size(); ++field)
        provided.insert(program.vocabulary.fields[field]);
    for (const Unit& unit : program.units) {
        for (const Store::Entry& variable : unit.variables.changes())
            provided.insert("$" + program.vocabulary.variables[variable.slot]);
    }
    for (NodeIndex node = 0; node < program.nodes.size(); ++node) {
        addNamesWritten(program, node, provided);
        if (const auto* task = std::get_if<TaskSettings>(program.nodes[node].settings.get()))
            std::ranges::transform(task->sample, std::inserter(provided, provided.end()), nameWrittenBy);
    }
    std::map<std::string, Message> faults;
    for (const UnitIndex unit : units) {
        const std::map<std::string, NodeIndex> lookups = lookupsIn(program, unit);
        for (NodeIndex node = program.units[unit].firstNode; node < program.units[unit].endNode; ++node) {
            std::set<std::string> read;
            addNamesRead(program, node, read);
            for (const std::string& name : read) {
                if (provided.contains(name) || name.starts_with('@'))
                    continue;
                if (const auto lookup = lookups.find(name);
                    lookup != lookups.end() && readsMemberOf(program, node, name)) {
                    const Message message = Message::tr("'%1' reads %2, a lookup that only '%3' can see. Copy what is "
                                                        "needed to the record, under that gateway's Writes.");
                    reporter.warn("unknown-name",
                                  message.arg(reporter.label(node), name, reporter.label(lookup->second)),
                                  {node, lookup->second});
                    continue;
                }
                if (!knowsRecords)
                    continue;
                const auto [fault, isNew] = faults.try_emplace(name);
                if (isNew)
                    fault->second = withSuggestion(
                        Message::tr("No section, row or sample record provides %1.").arg(name), name, provided);
                reporter.warn("unknown-name", Message::tr("'%1': %2").arg(reporter.label(node), fault->second), {node});
            }
        }
    }
}

} // namespace sluice
