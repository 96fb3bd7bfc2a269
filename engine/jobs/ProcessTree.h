#pragma once

#include <QProcess>

// All that running a program needs from the operating system, beyond what Qt offers.

namespace sluice {

/// Call it before the process starts.
void makeRootOfProcessTree(QProcess& process);

/// Asks the process and all that it started to end, and after two seconds kills those that have not.
void endProcessTree(qint64 root);

} // namespace sluice
