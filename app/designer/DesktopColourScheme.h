#pragma once

#include <QDBusVariant>
#include <QObject>

namespace sluice {

/// Tells the theme whether the desktop prefers dark, now and whenever that changes.
/// Qt 6.4 has no way to ask, so this reads the freedesktop settings portal.
class DesktopColourScheme : public QObject {
    Q_OBJECT

public:
    DesktopColourScheme();

private Q_SLOTS:
    void take(const QString& group, const QString& key, const QDBusVariant& value);
};

} // namespace sluice
