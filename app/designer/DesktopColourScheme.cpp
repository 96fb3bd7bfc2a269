#include "app/designer/DesktopColourScheme.h"

#include "views/theme/Theme.h"

#include <QDBusConnection>
#include <QDBusPendingReply>

namespace sluice {
namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalSettings = "org.freedesktop.portal.Settings";
constexpr auto schemeGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";
constexpr uint prefersDark = 1;

} // namespace

DesktopColourScheme::DesktopColourScheme()
{
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portalService, portalPath, portalSettings, "SettingChanged", this,
                SLOT(take(QString, QString, QDBusVariant)));

    QDBusMessage question = QDBusMessage::createMethodCall(portalService, portalPath, portalSettings, "Read");
    question << QString(schemeGroup) << QString(schemeKey);
    auto* answer = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
    connect(answer, &QDBusPendingCallWatcher::finished, this, [this, answer] {
        // `Read` wraps the value once more than the signal does.
        if (const QDBusPendingReply<QDBusVariant> reply = *answer; reply.isValid())
            take(schemeGroup, schemeKey, reply.value().variant().value<QDBusVariant>());
    });
}

void DesktopColourScheme::take(const QString& group, const QString& key, const QDBusVariant& value)
{
    if (group == schemeGroup && key == schemeKey)
        Theme::instance().setSystemDark(value.variant().toUInt() == prefersDark);
}

} // namespace sluice
