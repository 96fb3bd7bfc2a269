#pragma once

#include "model/schema/Key.h"

// The keys that are not a node's. Ids, and what holds nodes, flows and geometry, are not among them.

namespace sluice {

const Keys& projectKeys();
const Keys& workflowKeys();
const Keys& versionKeys();
const Keys& flowKeys();

} // namespace sluice
