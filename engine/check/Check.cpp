#include "engine/check/Check.h"

#include "engine/check/Behaviour.h"
#include "engine/check/Tangles.h"
#include "engine/check/lint/Lint.h"

namespace sluice {
namespace {

/// All that the search of one workflow depends on. A project shares what an edit left alone, so comparing is quick.
struct Premises {
    std::vector<Workflow> workflows;
    Map projectKeys;
    std::set<std::string> modules;

    bool operator==(const Premises& other) const
    {
        const auto isSameGraph = [](const Graph& a, const Graph& b) {
            return a.nodes.isSharedWith(b.nodes) && a.flows.isSharedWith(b.flows);
        };
        const auto isSameVersion = [&](const Version& a, const Version& b) {
            return isSameGraph(a, b) && a.keys == b.keys;
        };
        return modules == other.modules && projectKeys == other.projectKeys &&
               std::ranges::equal(workflows, other.workflows, [&](const Workflow& a, const Workflow& b) {
                   return isSameGraph(a, b) && a.keys == b.keys &&
                          std::ranges::equal(a.versions, b.versions, isSameVersion);
               });
    }
};

Premises premisesOf(const Terrain& terrain, UnitIndex unit)
{
    const Program& program = terrain.program;
    Premises premises{.projectKeys = withoutProse(program.workspace.project().keys)};
    for (const UnitIndex used : program.unitsUsedBy(unit))
        premises.workflows.push_back(*program.units[used].workflow);
    // A signal can start any workflow.
    if (terrain.hasTalk())
        std::ranges::copy(program.workspace.project().workflows, std::back_inserter(premises.workflows));
    for (const NodeIndex module : terrain.modules())
        premises.modules.insert(program.nodes[module].source->id);
    return premises;
}

void addCompilerFindings(const Program& program, std::vector<Finding>& findings)
{
    findings = program.sharedFindings;
    std::ranges::copy(program.sideFindings, std::back_inserter(findings));
    const bool hasLibraries = program.workspace.members().size() > 1;
    std::set<UnitIndex> units;
    for (UnitIndex unit = 0; unit < program.units.size() && program.units[unit].member == 0; ++unit) {
        units.insert(unit);
        if (hasLibraries)
            std::ranges::copy(program.unitsUsedBy(unit), std::inserter(units, units.end()));
    }
    for (const UnitIndex unit : units) {
        std::ranges::copy(program.units[unit].findings, std::back_inserter(findings));
        std::ranges::copy(program.units[unit].caveats, std::back_inserter(findings));
    }
}

/// The project's working copies that are not invalid.
std::vector<UnitIndex> unitsToCheck(const Program& program)
{
    std::vector<UnitIndex> units;
    for (UnitIndex index = 0; index < program.units.size(); ++index) {
        const Unit& unit = program.units[index];
        if (unit.member == 0 && unit.version == nullptr && unit.findings.empty())
            units.push_back(index);
    }
    return units;
}

/// False if it was cut short.
bool lint(const Terrain& terrain, const std::vector<UnitIndex>& units, std::int64_t effort,
          std::vector<Finding>& findings)
{
    const Program& program = terrain.program;
    Reporter reporter(program, findings);
    for (const UnitIndex unit : units) {
        for (NodeIndex node = program.units[unit].firstNode; node < program.units[unit].endNode; ++node) {
            if (const Decision* decision = terrain.decision(node))
                lintDecision(program, node, *decision, reporter);
            if (program.nodes[node].kind == Kind::Expression)
                lintAssignments(terrain, node, reporter);
        }
        lintItemVariables(terrain, unit, reporter);
    }
    const bool isComplete = lintWrites(terrain, units, effort, reporter);
    lintTokenKeys(terrain, units, reporter);
    lintNames(program, units, reporter);
    lintFileKeys(program.workspace.project(), findings);
    return isComplete;
}

/// Several searches can pass through one workflow. The gravest telling of a fault stands for all.
void dropRepeats(std::vector<Finding>& findings)
{
    std::ranges::stable_sort(
        findings, {}, [](const Finding& finding) { return std::pair(finding.severity, finding.scenario.isNull()); });
    std::set<std::tuple<std::string_view, std::string, std::optional<std::int64_t>, std::string>> seen;
    std::erase_if(findings, [&](const Finding& finding) {
        return !seen.emplace(finding.code, finding.workflow, finding.version, finding.nodes.front()).second;
    });
}

/// Takes out the muted warnings, and leaves cures only on what can be edited.
void applyMutes(const Project& project, CheckResult& result)
{
    std::vector<Finding> all = std::exchange(result.findings, {});
    for (Finding& finding : all) {
        const Workflow* workflow = finding.version ? nullptr : project.workflows.find(finding.workflow);
        const Node* node =
            workflow == nullptr || finding.nodes.empty() ? nullptr : workflow->nodes.find(finding.nodes.front());
        if (node == nullptr)
            finding.fixes.clear();
        const bool canBeMuted = node != nullptr && finding.severity == Finding::Severity::Warning;
        const bool isMuted =
            canBeMuted && std::ranges::count(node->keys["mute"].items(), finding.code, &Value::text) > 0;
        if (isMuted)
            finding.fixes = {{Fix::Type::Unmute, Message::tr("Unmute"), node->id, std::string(finding.code)}};
        else if (canBeMuted)
            finding.fixes.push_back(
                {Fix::Type::Mute, Message::tr("Mute on '%1'").arg(node->label()), node->id, std::string(finding.code)});
        (isMuted ? result.muted : result.findings).push_back(std::move(finding));
    }
}

} // namespace

struct CheckMemory::Entries {
    /// By workflow.
    std::map<std::string, std::pair<Premises, BehaviourReport>> reports;
    std::map<std::string, SearchMemory> searches;
    Tangles tangles;
    /// The project's key `bpmn`, and what is wrong with its text.
    Value source;
    std::vector<BpmnWarning> sourceWarnings;
};

CheckMemory::CheckMemory() : m_entries(std::make_unique<Entries>()) {}
CheckMemory::~CheckMemory() = default;

CheckResult check(const Workspace& workspace, const CheckOptions& options)
{
    const auto program = compile(workspace);
    const Terrain terrain(*program);
    const std::vector<UnitIndex> units = unitsToCheck(*program);
    CheckResult result;
    addCompilerFindings(*program, result.findings);

    std::optional<BehaviourChecker> checker;
    CheckMemory::Entries forgetful;
    CheckMemory::Entries& memory = options.memory != nullptr ? options.memory->entries() : forgetful;
    decltype(memory.reports) kept;
    std::vector<Finding> ofRuns;
    for (const UnitIndex unit : units) {
        if (!program->refusals(unit).empty())
            continue;
        const std::string& id = program->units[unit].workflow->id;
        auto& [premises, report] = kept[id];
        premises = options.memory != nullptr ? premisesOf(terrain, unit) : Premises();
        if (options.memory != nullptr && memory.reports[id].first == premises) {
            report = memory.reports[id].second;
        } else {
            if (!checker)
                checker.emplace(program, terrain,
                                memory.tangles.reduce(terrain, options.effort, options.stop, result.states),
                                options.effort, options.stop);
            report = checker->check(unit, options.memory != nullptr ? &memory.searches[id] : nullptr);
            result.states += report.states;
        }
        result.complete = result.complete && report.isComplete;
        std::ranges::copy(report.findings, std::back_inserter(ofRuns));
    }
    if (options.stop.stop_requested())
        result.complete = false;
    else
        memory.reports = std::move(kept);
    std::erase_if(memory.searches,
                  [&](const auto& entry) { return !workspace.project().workflows.contains(entry.first); });

    // What a frozen version or a library could do better is not this project's to mend.
    std::erase_if(ofRuns, [&](const Finding& finding) {
        return (finding.version || !workspace.project().workflows.contains(finding.workflow)) &&
               finding.code != "deadlock" && finding.code != "no-completion" && finding.code != "unchecked";
    });
    dropRepeats(ofRuns);
    std::ranges::move(ofRuns, std::back_inserter(result.findings));
    result.complete = lint(terrain, units, options.effort, result.findings) && result.complete;
    if (const Value& source = workspace.project().keys["bpmn"]; std::exchange(memory.source, source) != source)
        memory.sourceWarnings = sourceWarnings(workspace.project());
    lintSource(workspace.project(), memory.sourceWarnings, result.findings);
    std::ranges::stable_sort(result.findings, {}, &Finding::severity);
    applyMutes(workspace.project(), result);
    result.complete = result.complete && std::ranges::count(result.findings, "unchecked", &Finding::code) == 0;
    return result;
}

} // namespace sluice
