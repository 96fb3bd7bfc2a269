#include "engine/scenario/Stage.h"

#include "engine/run/Inputs.h"
#include "engine/scenario/Shape.h"
#include "engine/scenario/Steps.h"
#include "model/value/Conversion.h"

namespace sluice {
namespace {

const std::string& workflowOf(const Value& scenario)
{
    allowKeys(scenario,
              {"name", "description", "workflow", "simulate", "clock", "seed", "mocks", "force", "schedule", "steps"});
    return typedMember(scenario, "workflow", Value::Type::Text).text();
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
    : m_program(std::move(program)), m_names(*m_program, runnableUnit(*m_program, workflowOf(scenario))),
      m_world(*m_program, m_names, scenario), m_engine(*m_program, m_world, optionsOf(scenario))
{
    armTimerStarts(m_engine, m_names.mainUnit());
}

void Stage::perform(const Value& step)
{
    performStep(m_engine, m_names, step);
}

} // namespace sluice
