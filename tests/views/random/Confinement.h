#pragma once

#include <QString>

namespace sluice::testing {

/// From now on this thread, and those that it starts, can start no program, open no socket, and change no file outside
/// `folder`. False where the system cannot promise that.
bool confineTo(const QString& folder);

} // namespace sluice::testing
