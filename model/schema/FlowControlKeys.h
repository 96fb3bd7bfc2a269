#pragma once

#include "model/schema/Kind.h"

// Parts of nodeKeys: the keys of events, and those that repeat a node.

namespace sluice {

Keys operator+(Keys first, const Keys& second);

Keys eventKeys(Kind kind);
Key mergeKey();
Key eachKey(bool isAroundOneNode);
Key loopKey();

} // namespace sluice
