#pragma once

#include "model/base/Message.h"

namespace sluice {

/// For people: "45 s", "12 min 30 s", "2 d 4 h".
Message describeTime(double seconds);

} // namespace sluice
