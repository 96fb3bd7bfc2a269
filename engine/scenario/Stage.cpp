#include "engine/scenario/Stage.h"

#include "engine/run/Inputs.h"
#include "engine/scenario/Shape.h"
#include "engine/scenario/Steps.h"
#include "model/value/Conversion.h"

namespace sluice {
namespace {

UnitIndex runnableUnit(const Program& program, const Value& scenario)
{
    allowKeys(scenario, {"name", "description", "workflow", "simulate", "clock", "seed", "mocks", "force", "steps"});
    const UnitIndex unit = unitOfScenario(program, scenario);
    if (const std::vector<Finding> refusals = program.refusals(unit); !refusals.empty())
        throw Error(Message::tr("The workflow cannot run: %1").arg(refusals.front().message));
    return unit;
}

RunOptions optionsOf(const Value& scenario)
{
    const auto clock = convert(scenario["clock"], Value::Type::Date);
    if (!clock)
        throw Error(Message::tr("\"%1\" must be %2, not %3.")
                        .arg("clock", describeType(Value::Type::Date), describeValue(scenario["clock"])));
    return {countMember(scenario, "seed", 0).value_or(1), clock->date(),
            typedMember(scenario, "simulate", Value::Type::Boolean).isTrue()};
}

} // namespace

Stage::Stage(std::shared_ptr<const Program> program, const Value& scenario)
    : m_program(std::move(program)), m_names(*m_program, runnableUnit(*m_program, scenario)),
      m_world(*m_program, m_names, scenario), m_engine(*m_program, m_world, optionsOf(scenario))
{
    armTimerStarts(m_engine, m_names.mainUnit());
}

void Stage::perform(const Value& step)
{
    performStep(m_engine, m_names, step);
}

UnitIndex unitOfScenario(const Program& program, const Value& scenario)
{
    const Value& id = typedMember(scenario, "workflow", Value::Type::Text);
    const Collection<Workflow>& workflows = program.workspace.project().workflows;
    if (workflows.empty())
        throw Error(Message::tr("The project has no workflow."));
    const UnitIndex unit = program.findUnit(id.isNull() ? workflows[0].id : id.text());
    if (unit == none)
        throw Error(Message::tr("There is no workflow '%1'.").arg(id.text()));
    return unit;
}

} // namespace sluice
