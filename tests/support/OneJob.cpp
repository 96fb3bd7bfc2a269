#include "tests/support/OneJob.h"

#include "engine/run/Inputs.h"

namespace sluice::testing {
namespace {

class InputsCatcher : public World {
public:
    using World::World;

    JobResult perform(NodeIndex /*job*/, std::uint64_t /*occurrence*/, const Value& given) override
    {
        inputs = given;
        return {JobResult::Outcome::Pending};
    }

    Value inputs;
};

} // namespace

OneJob::OneJob(const Value& keys, const List& connections)
{
    const Value workflow = Map{{"id", "main"},
                               {"nodes", List{json("{'id': 'start', 'kind': 'start'}"), keys.with("id", "job")}},
                               {"flows", json("[{'from': 'start', 'to': 'job'}]")}};
    m_program = compile(Workspace(projectOf({workflow}, Map{{"connections", connections}}), path("project.sluice")));
    m_node = m_program->units.front().findNode("job");
}

JobResult OneJob::perform(const Map& record, const std::stop_token& stop)
{
    InputsCatcher world(*m_program);
    Engine engine(*m_program, world);
    startProcess(engine, {m_program->units[runnableUnit(*m_program, {})].start, record});
    engine.runUntilRest();
    return performJob({*m_program, m_node, world.inputs, record, Map(), key, stop,
                       [this](const Message& message) { told.append(message.translated()); }});
}

} // namespace sluice::testing
