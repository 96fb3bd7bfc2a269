#pragma once

namespace sluice {

class MainWindow;

/// Adds the Project menu, and lets the repository's entries open their editors.
void addProjectEditors(MainWindow& window);

} // namespace sluice
