#include "engine/results/Updating.h"

#include "engine/live/Desk.h"
#include "engine/live/Outcome.h"
#include "engine/live/Standing.h"

namespace sluice {

std::shared_ptr<ResultLog> updatedResults(const ResultLog& log, std::int64_t run, const RunControl& control)
{
    Desk desk(control);
    const std::vector<RecordId> stored = recordsAfter(desk.store, {run, 0});
    auto updated = std::make_shared<ResultLog>();
    bool hasMoved = false;
    for (std::size_t index = 0; index < log.count(); ++index) {
        if (desk.isStopped())
            return nullptr;
        RecordResult result = log.at(index);
        const RecordId id{run, result.id.row};
        if (isOpen(result.status) && std::ranges::binary_search(stored, id)) {
            // Nothing moves a record without adding to its history.
            if (std::vector<RecordEvent> history = eventsOf(desk.store, id);
                history.size() > result.replay.history.size()) {
                result = resultOf(*desk.read(id));
                result.replay.history = std::move(history);
                hasMoved = true;
            }
        }
        updated->add(result);
    }
    return hasMoved ? updated : nullptr;
}

} // namespace sluice
