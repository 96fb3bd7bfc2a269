#pragma once

#include "views/debugger/Debugger.h"

class QWidget;

namespace sluice {

/// Asks for its condition and hit count, and for one on a change also for the field. It need not be set yet.
void editBreakpoint(Debugger& debugger, const Breakpoint& breakpoint, QWidget* parent);

} // namespace sluice
