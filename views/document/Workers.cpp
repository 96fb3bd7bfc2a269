#include "views/document/Workers.h"

#include <QCoreApplication>

namespace sluice {
namespace {

/// Work that nobody waits for must end while the static tables that it reads still stand.
void awaitWorkersAtTheEnd()
{
    qAddPostRoutine([] { workers()->waitForDone(); });
}

Q_COREAPP_STARTUP_FUNCTION(awaitWorkersAtTheEnd)

} // namespace
} // namespace sluice
