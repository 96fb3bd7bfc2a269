#pragma once

#include <QString>

namespace sluice {

/// The name under which the person who runs this program is logged in.
QString accountName();

} // namespace sluice
