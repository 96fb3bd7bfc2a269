#pragma once

#include <QString>

// Each project has a window of its own.

namespace sluice {

class MainWindow;

/// It is not yet shown, and deletes itself when it is closed.
MainWindow& newWindow();
/// A new one, shown.
MainWindow& windowBeside(const MainWindow& other);
/// `preferred` if it holds nothing that would be missed; otherwise a new one, shown.
MainWindow& vacantWindow(MainWindow& preferred);

/// Raises the window that has this file open, or else opens it in a vacant one. `workflow` is the one to show.
void openInWindow(const QString& path, MainWindow& preferred, const std::string& workflow = {});
/// Asks which files to open.
void askAndOpen(MainWindow& window);
/// Offers back the unsaved changes of programs that ended without closing their projects.
void offerRecovery(MainWindow& window);

} // namespace sluice
