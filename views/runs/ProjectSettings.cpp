#include "views/runs/ProjectSettings.h"

#include "engine/store/Runs.h"

#include <QCryptographicHash>

namespace sluice {

ProjectSettings::ProjectSettings(const QString& projectPath)
{
    beginGroup("runs/" +
               QCryptographicHash::hash(storedPath(projectPath).toUtf8(), QCryptographicHash::Sha256).toHex());
}

QString ProjectSettings::store() const
{
    return RunStore(value("store").toString()).path();
}

} // namespace sluice
