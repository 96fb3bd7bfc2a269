#include "engine/store/Messages.h"

#include "engine/store/PackedValues.h"

namespace sluice {

MessageId postMessage(RunStore& store, const PostedMessage& posted)
{
    const KeptMessage& message = posted.message;
    const Channel channel(message.ref, message.key);
    sqlite::Database& database = store.writing();
    database.run("INSERT INTO messages (run, row, name, key, author, content) VALUES (nullif(?, 0), ?, ?, ?, ?, ?)",
                 posted.sender.run, posted.sender.row, channel.name, channel.key, posted.author,
                 packedText(Map{{"key", message.key}, {"with", message.payload}}));
    return database.lastRowId();
}

std::optional<PostedMessage> findMessage(RunStore& store, MessageId id)
{
    sqlite::Query row = store.reading().query("SELECT run, row, name, author, content FROM messages WHERE id = ?", id);
    if (!row.next())
        return std::nullopt;
    const Value content = unpackText(row.text(4));
    return PostedMessage{
        {row.integer(0), row.integer(1)},
        std::string(row.text(3)),
        {.ref = std::string(row.text(2)), .key = content["key"], .payload = content["with"].members()}};
}

void removeMessage(RunStore& store, MessageId id)
{
    store.writing().run("DELETE FROM messages WHERE id = ?", id);
}

std::vector<MessageId> messagesFor(RunStore& store, std::int64_t run)
{
    std::vector<MessageId> ids;
    sqlite::Query rows = store.reading().query("SELECT id FROM messages WHERE run = ? OR run IS NULL ORDER BY id", run);
    while (rows.next())
        ids.push_back(rows.integer(0));
    return ids;
}

std::optional<MessageId> oldestMessageFor(RunStore& store, std::int64_t run, const Channel& channel)
{
    return store.reading().integer(
        "SELECT min(id) FROM (SELECT min(id) AS id FROM messages WHERE name = ?1 AND key = ?2 AND run = ?3 "
        "UNION ALL SELECT min(id) FROM messages WHERE name = ?1 AND key = ?2 AND run IS NULL)",
        channel.name, channel.key, run);
}

std::optional<RecordId> nextWaiter(RunStore& store, const Channel& channel, RecordId after)
{
    const std::vector<RecordId> found = recordsIn(
        store.reading().query("SELECT run, row FROM waits INDEXED BY waits_by_name WHERE name = ? AND key = ? AND "
                              "(run, row) > (?, ?) ORDER BY run, row LIMIT 1",
                              channel.name, channel.key, after.run, after.row));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

} // namespace sluice
