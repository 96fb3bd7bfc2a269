#pragma once

#include "model/project/Project.h"

namespace sluice::testing {

/// A small project of every kind of node: well-formed blocks, some of them then spoilt by a changed gateway or flow.
/// Conditions compare a field with 0, 1 or 2. With `sharesFields` they use the same two; otherwise each node has its
/// own. Every third has what only BPMN files have, such as pools. It may be invalid.
Project randomProject(unsigned seed, bool sharesFields);

} // namespace sluice::testing
