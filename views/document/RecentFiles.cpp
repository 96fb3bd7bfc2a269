#include "views/document/RecentFiles.h"

#include <QFileInfo>
#include <QSettings>

namespace sluice {
namespace {

constexpr auto recentFilesKey = "recentFiles";
constexpr int recentFilesKept = 10;

} // namespace

QStringList recentFiles()
{
    QStringList paths = QSettings().value(recentFilesKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void noteRecentFile(const QString& path)
{
    QSettings settings;
    QStringList paths = settings.value(recentFilesKey).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    settings.setValue(recentFilesKey, paths.mid(0, recentFilesKept));
}

void clearRecentFiles()
{
    QSettings().remove(recentFilesKey);
}

} // namespace sluice
