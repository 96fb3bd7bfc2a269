#pragma once

class QMainWindow;

namespace sluice {

/// Lists each command of the window's menus that has a key.
void showShortcuts(QMainWindow& window);
void showAbout(QMainWindow& window);

} // namespace sluice
