#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace sluice {

/// Does `work` on another thread, and returns when it is done or throws what it threw. For what a person must wait
/// for, such as saving: the window goes on painting, takes no input, and shows `activity` if the wait gets long.
/// Timers still run, so `work` must hold its own copy of the project.
void waitFor(QWidget* window, const QString& activity, const std::function<void()>& work);

} // namespace sluice
