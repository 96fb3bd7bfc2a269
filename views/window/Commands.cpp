#include "views/window/Commands.h"

#include <QMenu>

namespace sluice {

std::vector<MenuCommand> commandsIn(const QWidget& menus)
{
    std::vector<MenuCommand> commands;
    for (QAction* action : menus.actions()) {
        if (action->isSeparator() || !action->isVisible())
            continue;
        // A copy has no short text of its own for toolbars, so it gives the menu's text without its mnemonic.
        const QString text = QAction(action->text()).iconText().remove(u'…');
        if (action->menu() == nullptr) {
            commands.push_back({action, text, {}, action->shortcut().toString(QKeySequence::NativeText)});
        } else if (action->isEnabled()) {
            for (MenuCommand& inner : commandsIn(*action->menu())) {
                inner.menu = inner.menu.isEmpty() ? text : text + " › " + inner.menu;
                commands.push_back(std::move(inner));
            }
        }
    }
    return commands;
}

} // namespace sluice
