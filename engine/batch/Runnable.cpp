#include "engine/batch/Runnable.h"

#include "engine/jobs/Job.h"
#include "model/base/Text.h"
#include "model/usage/DateUse.h"

namespace sluice {

RecordHints recordHints(const Program& program)
{
    RecordHints hints;
    const Names& fields = program.vocabulary.fields;
    for (Slot slot = 0; slot < fields.size(); ++slot) {
        if (!fields.isHidden(slot))
            hints.names.push_back(fields[slot]);
        if (const auto type = program.typeOf(slot))
            hints.types.emplace(fields[slot], *type);
    }
    DateUse dates;
    for (const Workspace::Member& member : program.workspace.members())
        dates.add(member.project);
    hints.mayBeDates = dates.names();
    hints.leavesOutTotals = true;
    return hints;
}

RecordHints inputHints(const Program& program, char decimalMark, RecordHints::DateOrder dateOrder)
{
    RecordHints hints = recordHints(program);
    hints.decimalMark = decimalMark;
    hints.dateOrder = dateOrder;
    hints.leavesOtherColumns = true;
    return hints;
}

namespace {

Message whyOnlyForDebugging(const Program& program, const std::vector<UnitIndex>& units)
{
    std::vector<std::string> idle;
    for (const UnitIndex used : units) {
        const Unit& unit = program.units[used];
        if (const auto caveat = std::ranges::find(unit.caveats, "unsupported", &Finding::code);
            caveat != unit.caveats.end())
            return Message::tr("%1 Use 'sluice test' or the debugger.").arg(caveat->message);
        for (NodeIndex node = unit.firstNode; node < unit.endNode; ++node) {
            if (program.nodes[node].kind == Kind::Task && program.nodes[node].isJob())
                idle.push_back("'" + program.nodes[node].source->label() + "'");
        }
    }
    if (idle.empty())
        return {};
    return Message::tr("These tasks have not been given work, so they can only be mocked: %1. Give each something to "
                       "write, or make it a command or HTTP task.")
        .arg(joined(idle, ", "));
}

} // namespace

std::vector<UnitIndex> unitsInPlay(const Program& program, UnitIndex unit)
{
    std::vector<UnitIndex> units = program.unitsUsedBy(unit);
    for (const NodeIndex start : program.triggeredStarts) {
        if (program.nodes[start].as<EventSettings>().type == EventSettings::Type::Signal)
            std::ranges::copy(program.unitsUsedBy(program.nodes[start].unit), std::back_inserter(units));
    }
    std::ranges::sort(units);
    units.erase(std::ranges::unique(units).begin(), units.end());
    return units;
}

std::vector<NodeIndex> jobsOf(const Program& program, UnitIndex unit)
{
    std::vector<NodeIndex> jobs;
    for (const UnitIndex used : unitsInPlay(program, unit)) {
        for (NodeIndex node = program.units[used].firstNode; node < program.units[used].endNode; ++node) {
            if (program.nodes[node].isJob())
                jobs.push_back(node);
        }
    }
    return jobs;
}

Message whyNotRunnable(const Program& program, UnitIndex unit)
{
    if (Message reason = whyOnlyForDebugging(program, unitsInPlay(program, unit)); !reason.isEmpty())
        return reason;
    for (const NodeIndex job : jobsOf(program, unit)) {
        if (const Message reason = whyJobCannotRun(program, job); !reason.isEmpty())
            return Message::tr("'%1' in '%2' cannot run: %3")
                .arg(program.nodes[job].source->label(), program.units[program.nodes[job].unit].workflow->label(),
                     reason);
    }
    return {};
}

} // namespace sluice
