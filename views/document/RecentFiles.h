#pragma once

#include <QStringList>

namespace sluice {

/// The projects that were last opened or saved and are still there, the latest first.
QStringList recentFiles();
void noteRecentFile(const QString& path);
void clearRecentFiles();

} // namespace sluice
