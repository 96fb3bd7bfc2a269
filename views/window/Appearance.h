#pragma once

#include "views/theme/Theme.h"

class QAction;

namespace sluice {

/// Installs the theme, in the mode that was last chosen.
void restoreTheme();
/// Switches to this mode, and remembers it.
void chooseTheme(Theme::Mode mode);
/// Gives a checkable action the state that it was last left in, by its object name, and remembers its changes.
void rememberOption(QAction* option);

} // namespace sluice
