#include "engine/check/Check.h"

#include "engine/program/Program.h"

#include <set>

namespace sluice {

CheckResult check(const Workspace& workspace)
{
    const auto program = compile(workspace);
    CheckResult result{program->sharedFindings};
    std::ranges::copy(program->sideFindings, std::back_inserter(result.findings));
    const bool hasLibraries = workspace.members().size() > 1;
    std::set<UnitIndex> units;
    for (UnitIndex unit = 0; unit < program->units.size() && program->units[unit].member == 0; ++unit) {
        units.insert(unit);
        if (hasLibraries)
            std::ranges::copy(program->unitsUsedBy(unit), std::inserter(units, units.end()));
    }
    for (const UnitIndex unit : units)
        std::ranges::copy(program->units[unit].findings, std::back_inserter(result.findings));
    for (const UnitIndex unit : units)
        std::ranges::copy(program->units[unit].caveats, std::back_inserter(result.findings));
    return result;
}

} // namespace sluice
