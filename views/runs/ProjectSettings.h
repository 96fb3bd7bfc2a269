#pragma once

#include <QSettings>

namespace sluice {

/// What a person has chosen and allowed for running one project. It is theirs, so it stays out of the project file.
class ProjectSettings : public QSettings {
public:
    explicit ProjectSettings(const QString& projectPath);

    /// The run store's file.
    QString store() const;
    /// Empty for the user's own.
    void setStore(const QString& path) { setValue("store", path); }
    /// Whether the window fires the timers of stored processes by itself.
    bool firesTimers() const { return value("firesTimers", true).toBool(); }
    void setFiresTimers(bool fires) { setValue("firesTimers", fires); }
};

} // namespace sluice
