#pragma once

#include "engine/program/Program.h"

namespace sluice {

class MainWindow;

/// Opens what a process has been through in the debugger, at its end, on the program that it ran on. If the window's
/// project is no longer that one, a copy of the earlier one opens in a window of its own.
void revisit(MainWindow& window, const std::shared_ptr<const Program>& program, const Value& scenario);

} // namespace sluice
