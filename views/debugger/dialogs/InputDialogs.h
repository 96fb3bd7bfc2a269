#pragma once

#include "views/debugger/Debugger.h"

class QWidget;

// The dialogs by which a person plays the outside world. Each needs a paused session.

namespace sluice {

/// A manual task's form, or the outputs of a job that waits.
void askForAnswer(Debugger& debugger, TokenId id, QWidget* parent);
void askToFailWait(Debugger& debugger, TokenId id, QWidget* parent);
void askToFailNextJob(Debugger& debugger, NodeIndex job, QWidget* parent);
void askForMessage(Debugger& debugger, const KeptMessage& suggested, QWidget* parent);
void askToMoveClock(Debugger& debugger, QWidget* parent);
/// For the node's next visit.
void askToForce(Debugger& debugger, NodeIndex node, QWidget* parent);
/// The run is then played again with them.
void askForMocks(Debugger& debugger, QWidget* parent);
void askToSaveScenario(Debugger& debugger, QWidget* parent);

} // namespace sluice
