#include "app/cli/Guard.h"

#include "app/cli/Commands.h"

#include <csignal>
#include <cstdio>
#include <new>

namespace sluice::cli {
namespace {

std::string lackOfMemory; ///< Made ready while there is memory for it.

} // namespace

void guardProcess()
{
#ifdef Q_OS_UNIX
    // Unlike ignoring them, a handler is not passed on to the programs that jobs start.
    for (const int signal : {SIGPIPE, SIGXFSZ})
        std::signal(signal, [](int) {});
#endif
    lackOfMemory = Message::tr("There is not enough memory.").translated().toStdString() + '\n';
    std::set_new_handler(endForLackOfMemory);
}

void endForLackOfMemory()
{
    std::fputs(lackOfMemory.c_str(), stderr);
    std::_Exit(CouldNotRun);
}

} // namespace sluice::cli
