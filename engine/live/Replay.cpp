#include "engine/expression/Operations.h"
#include "engine/live/Control.h"
#include "engine/scenario/NodeNames.h"

namespace sluice {
namespace {

/// One find may hold like rows, but two finds that share a row must not double it.
void addFind(List& rows, const Value& found)
{
    const auto earlier = std::ptrdiff_t(rows.size());
    for (const Value& row : itemsOf(found)) {
        if (std::find(rows.begin(), rows.begin() + earlier, row) == rows.begin() + earlier)
            rows.push_back(row);
    }
}

} // namespace

Value scenarioOf(const Program& program, UnitIndex unit, std::uint64_t seed, const Replay& replay)
{
    const NodeNames names(program, unit);
    Map mocks;
    for (NodeIndex node = 0; node < program.nodes.size(); ++node) {
        if (program.nodes[node].isJob())
            mocks.set(names.nameOf(node), Map{{"wait", true}});
    }
    List steps{Value(Map{{"start", replay.input}, {"row", replay.row}})};
    std::map<std::string, std::vector<Value>> finds;
    Map force;
    for (const RecordEvent& event : replay.history) {
        if (event.step["table"].isText()) {
            addFind(finds[event.step["table"].text()], event.step["rows"]);
        } else if (event.step["lost"].isNull()) {
            steps.push_back(event.step);
        } else if (!event.step["ranAway"].isTrue() || &event != &replay.history.back()) {
            // Until something else is done to a record that ran away, it is better to show how it did.
            steps.resize(1);
            force.set(event.step["lost"].text(), List{Value(Map{{"fail", event.step["code"]}})});
        }
    }
    for (auto& [table, rows] : finds)
        mocks.set(table, Map{{"rows", std::move(rows)}});
    return Map{{"name", Message::tr("Process %1").arg(replay.row).translated().toStdString()},
               {"workflow", program.units[unit].workflow->id},
               {"clock", Date{replay.began}.toText()},
               {"seed", seed},
               {"mocks", std::move(mocks)},
               {"force", std::move(force)},
               {"steps", std::move(steps)}};
}

} // namespace sluice
