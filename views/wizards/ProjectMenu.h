#pragma once

namespace sluice {

class MainWindow;

/// Gives a window its Project menu, and makes the repository's entries open their editors.
void addProjectCommands(MainWindow& window);

} // namespace sluice
