#pragma once

#include "views/debugger/Debugger.h"

class QWidget;

// What a person can do to a token that cannot go on by itself. The run must be paused.

namespace sluice {

struct Remedy {
    QString label;
    QString icon;
    std::function<void()> apply;
    /// It opens a dialog, and so does nothing before the person agrees.
    bool asksFirst = false;
};

/// The likeliest first. They hold until the run changes. Dialogs open over `parent`.
std::vector<Remedy> remediesFor(Debugger& debugger, TokenId id, QWidget* parent);

/// `action` is "restart" or "skip".
void actOnToken(Debugger& debugger, std::string_view action, TokenId id);
void cancelRecord(Debugger& debugger, ProcessId process);

} // namespace sluice
