#include "model/base/Account.h"

#ifdef Q_OS_UNIX
#include <pwd.h>
#include <unistd.h>
#endif

namespace sluice {

QString accountName()
{
#ifdef Q_OS_UNIX
    static const QString name = [] {
        const passwd* account = getpwuid(getuid());
        return account != nullptr ? QString::fromLocal8Bit(account->pw_name) : QString::number(getuid());
    }();
    return name;
#else
    return qEnvironmentVariable("USERNAME");
#endif
}

} // namespace sluice
