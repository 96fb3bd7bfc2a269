#include "engine/compile/ConnectionCheck.h"
#include "engine/compile/KeyCheck.h"
#include "engine/compile/UnitBuilder.h"
#include "model/schema/ProjectKeys.h"

#include <set>

namespace sluice {
namespace {

Finding projectFinding(std::string_view code, Message message)
{
    return {code, Finding::Severity::Invalid, std::move(message)};
}

void declareFields(Program& program, const std::vector<DeclaredField>& fields, bool isOwn)
{
    for (const DeclaredField& field : fields) {
        const Slot slot = program.vocabulary.fields.intern(field.name);
        if (slot == program.fieldTypes.size())
            program.fieldTypes.push_back(field.type);
        else if (isOwn)
            program.sharedFindings.push_back(
                projectFinding("duplicate-id", Message::tr("Two fields are called '%1'.").arg(field.name)));
    }
}

void readSharedKeys(Program& program)
{
    const Project& project = program.workspace.project();
    checkConnections(program);
    Map others = project.keys;
    if (others["connections"].isList())
        others.remove("connections");
    checkKeys(projectKeys(), others,
              [&](const Message& fault) { program.sharedFindings.push_back(projectFinding("bad-value", fault)); });
    const auto whole = [](std::string_view owner, const Value& entry, std::string_view key) {
        return valueOrDefault(findKey(projectKeys(), owner)->members, entry.members(), key).integer().value_or(0);
    };
    const auto limit = [&](std::string_view key) { return std::uint64_t(whole("limits", project["limits"], key)); };
    program.limits = {limit("steps"), limit("depth"), limit("tokens")};
    for (const Workspace::Member& member : program.workspace.members()) {
        for (const Value& team : member.project["teams"].items())
            program.teams.push_back({team["name"].text(), whole("teams", team, "workers")});
        if (!member.fault.isEmpty())
            program.sideFindings.push_back(
                projectFinding("bad-value", Message::tr("A library is missing: %1").arg(member.fault)));
    }
}

/// A profile that a gateway uses has its faults reported at that gateway.
void checkProfiles(Program& program)
{
    std::set<std::string> used;
    for (const CompiledNode& node : program.nodes) {
        const Unit& unit = program.units[node.unit];
        if (node.kind == Kind::Generic && unit.member == 0 && unit.version == nullptr)
            used.insert((*node.source)["profile"].text());
    }
    std::set<std::string> seen;
    for (const Value& profile : program.workspace.project()["profiles"].items()) {
        const std::string& name = profile["name"].text();
        if (!seen.insert(name).second)
            (used.contains(name) ? program.sharedFindings : program.sideFindings)
                .push_back(projectFinding("duplicate-id", Message::tr("Two profiles are called '%1'.").arg(name)));
        try {
            if (!used.contains(name))
                rulesOfProfile(profile);
        } catch (const Error& error) {
            program.sideFindings.push_back(projectFinding(
                "bad-rules", Message::tr("The profile '%1' cannot be read: %2").arg(name, error.message())));
        }
    }
}

void addUnits(Program& program)
{
    std::set<std::int64_t, std::greater<>> priorities;
    const auto priorityOf = [](const Workflow& workflow) { return workflow["priority"].integer().value_or(0); };
    for (std::size_t member = 0; member < program.workspace.members().size(); ++member) {
        for (const Workflow& workflow : program.workspace.members()[member].project.workflows) {
            priorities.insert(priorityOf(workflow));
            program.units.push_back({member, &workflow});
            for (const Version& version : workflow.versions)
                program.units.push_back({member, &workflow, &version});
        }
    }
    program.priorityRanks = Index(priorities.size());
    for (Unit& unit : program.units) {
        unit.priorityRank = Index(std::distance(priorities.begin(), priorities.find(priorityOf(*unit.workflow))));
        unit.isActive = (*unit.workflow)["active"].isTrue();
    }
}

void readUnitKeys(UnitBuilder& builder)
{
    Unit& unit = builder.unit();
    const Workflow& workflow = *unit.workflow;
    const Map& keys = unit.version != nullptr ? unit.version->keys : workflow.keys;
    checkKeys(unit.version != nullptr ? versionKeys() : workflowKeys(), keys,
              [&](const Message& fault) { builder.report("bad-value", fault); });
    for (const auto& [name, value] : keys["variables"].members())
        unit.variables.put(builder.program.vocabulary.variables.intern(name), value, false);
    if (unit.version != nullptr)
        return;
    if (builder.declarations.isRepeatedWorkflow(workflow.id))
        builder.report("duplicate-id", Message::tr("Two workflows have the id %1.").arg(workflow.id));
    std::set<std::string> tags;
    std::set<std::int64_t> numbers;
    for (const Version& version : workflow.versions) {
        if (!numbers.insert(version.number()).second)
            builder.report("duplicate-id", Message::tr("Two versions have the number %1.").arg(version.number()));
        for (const Value& tag : version.keys["tags"].items()) {
            if (!tags.insert(tag.text()).second)
                builder.report("bad-value", Message::tr("The tag '%1' names more than one version.").arg(tag.text()));
        }
    }
}

void findTriggeredStarts(Program& program)
{
    for (NodeIndex index = 0; index < program.nodes.size(); ++index) {
        const CompiledNode& node = program.nodes[index];
        if (node.kind != Kind::Start || node.parent != none || node.awaitsPool ||
            node.as<EventSettings>().type == EventSettings::Type::None)
            continue;
        const Unit& unit = program.units[node.unit];
        if (unit.member == 0 && unit.version == nullptr && unit.isActive && program.refusals(node.unit).empty())
            program.triggeredStarts.push_back(index);
    }
}

} // namespace

std::shared_ptr<const Program> compile(Workspace workspace)
{
    const auto program = std::make_shared<Program>(Program{std::move(workspace)});
    readSharedKeys(*program);
    std::vector<Declarations> declarations;
    for (const Workspace::Member& member : program->workspace.members()) {
        declarations.emplace_back(member.project);
        declareFields(*program, declarations.back().fields(), declarations.size() == 1);
    }
    addUnits(*program);
    std::vector<UnitBuilder> builders;
    std::vector<Paths> paths;
    for (UnitIndex index = 0; index < program->units.size(); ++index) {
        UnitBuilder& builder =
            builders.emplace_back(UnitBuilder{*program, index, declarations[program->units[index].member]});
        readUnitKeys(builder);
        wireGraph(builder);
        compileSettings(builder);
        pairSplits(builder);
        watchInclusiveJoins(builder, paths.emplace_back(*program, builder.unit()));
    }
    linkConnectors(builders, paths);
    linkPools(*program);
    std::ranges::for_each(builders, nameCaveats);
    checkProfiles(*program);
    findTriggeredStarts(*program);
    return program;
}

} // namespace sluice
