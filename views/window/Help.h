#pragma once

class QMainWindow;

namespace sluice {

class MainWindow;

/// Opens the manual at the panel that has the keyboard, or else at what is selected.
void showHelpInContext(MainWindow& window);
/// Lists each command of the window's menus that has a key.
void showShortcuts(QMainWindow& window);
void showAbout(QMainWindow& window);

} // namespace sluice
