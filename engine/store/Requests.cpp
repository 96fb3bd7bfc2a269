#include "engine/store/Requests.h"

#include "engine/store/PackedValues.h"

namespace sluice {

std::int64_t addRequest(RunStore& store, RecordId record, const Value& action)
{
    store.writing().run("INSERT INTO requests (run, row, action) VALUES (?, ?, ?)", record.run, record.row,
                        packedText(action));
    return store.writing().lastRowId();
}

std::vector<Request> openRequests(RunStore& store)
{
    std::vector<Request> requests;
    sqlite::Query rows =
        store.reading().query("SELECT id, run, row, action FROM requests WHERE refusal IS NULL ORDER BY id");
    while (rows.next())
        requests.push_back({rows.integer(0), {rows.integer(1), rows.integer(2)}, unpackText(rows.text(3))});
    return requests;
}

void answerRequest(RunStore& store, std::int64_t id, const std::string& refusal)
{
    store.writing().run("UPDATE requests SET refusal = ? WHERE id = ?", refusal, id);
}

std::optional<std::string> withdrawRequest(RunStore& store, std::int64_t id)
{
    std::optional<std::string> answer;
    for (sqlite::Query row = store.writing().query("DELETE FROM requests WHERE id = ? RETURNING refusal", id);
         row.next();) {
        if (!row.isNull(0))
            answer = row.text(0);
    }
    return answer;
}

} // namespace sluice
