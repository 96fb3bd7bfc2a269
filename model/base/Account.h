#pragma once

#include <QDir>

namespace sluice {

/// The name under which the person who runs this program is logged in.
inline QString accountName()
{
    return qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", QDir::home().dirName()));
}

} // namespace sluice
