#pragma once

#include "views/debugger/cells/Cell.h"

namespace sluice {

/// Room for any status of a process, with its icon, in the language in use.
inline int statusColumnWidth()
{
    constexpr int iconAndMargins = 38;
    int widest = 0;
    for (int status = 0; status <= int(Process::Status::Completed); ++status)
        widest = std::max(widest, widthOf(Cell::ofStatus(Process::Status(status)).words));
    return widest + iconAndMargins;
}

} // namespace sluice
