#pragma once

#include "engine/store/RunStore.h"
#include "model/value/Value.h"

// Only its holder may change a record. Another program that wants something done to it leaves a request.

namespace sluice {

struct Request {
    std::int64_t id = 0;
    RecordId record;
    Value action;
};

std::int64_t addRequest(RunStore& store, RecordId record, const Value& action);
std::vector<Request> openRequests(RunStore& store);
/// `refusal` is empty if it was done.
void answerRequest(RunStore& store, std::int64_t id, const std::string& refusal);
/// Takes the request back, and gives its answer if it has one.
std::optional<std::string> withdrawRequest(RunStore& store, std::int64_t id);

} // namespace sluice
