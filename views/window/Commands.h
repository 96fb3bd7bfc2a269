#pragma once

#include <QString>

#include <vector>

class QAction;
class QWidget;

namespace sluice {

struct MenuCommand {
    QAction* action;
    QString text; ///< Without its mnemonic.
    QString menu; ///< "View › Theme"
    QString keys;
};

/// All that can be chosen from a menu or menu bar, at any depth, whether it is enabled or not.
std::vector<MenuCommand> commandsIn(const QWidget& menus);

} // namespace sluice
