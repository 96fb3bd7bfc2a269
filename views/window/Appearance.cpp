#include "views/window/Appearance.h"

#include <QAction>
#include <QMetaEnum>
#include <QSettings>

namespace sluice {

void restoreTheme()
{
    const int mode = QMetaEnum::fromType<Theme::Mode>().keyToValue(QSettings().value("theme").toByteArray());
    Theme::instance().install();
    Theme::instance().setMode(mode < 0 ? Theme::Mode::System : Theme::Mode(mode));
}

void chooseTheme(Theme::Mode mode)
{
    QSettings().setValue("theme", QMetaEnum::fromType<Theme::Mode>().valueToKey(int(mode)));
    Theme::instance().setMode(mode);
}

void rememberOption(QAction* option)
{
    const QString key = "view/" + option->objectName();
    option->setChecked(QSettings().value(key, option->isChecked()).toBool());
    QObject::connect(option, &QAction::toggled, [key](bool isOn) { QSettings().setValue(key, isOn); });
}

} // namespace sluice
