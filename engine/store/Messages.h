#pragma once

#include "engine/run/State.h"
#include "engine/store/Records.h"

namespace sluice {

/// A message with a key that nobody has taken yet. One that a record threw is only for records of the same run.
struct PostedMessage {
    /// Its run is 0 if a person sent it.
    RecordId sender;
    std::string author;
    KeptMessage message;
};
using MessageId = std::int64_t;

MessageId postMessage(RunStore& store, const PostedMessage& posted);
std::optional<PostedMessage> findMessage(RunStore& store, MessageId id);
void removeMessage(RunStore& store, MessageId id);

/// Those that a record of the run could take, oldest first.
std::vector<MessageId> messagesFor(RunStore& store, std::int64_t run);
std::optional<MessageId> oldestMessageFor(RunStore& store, std::int64_t run, const Channel& channel);

/// The first record after `after` that may wait for a message or signal.
std::optional<RecordId> nextWaiter(RunStore& store, const Channel& channel, RecordId after);

} // namespace sluice
