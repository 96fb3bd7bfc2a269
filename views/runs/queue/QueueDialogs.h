#pragma once

#include "views/debugger/Remedies.h"
#include "views/runs/queue/QueueWork.h"

namespace sluice {

/// What a person can do to a stored process, the likeliest first. Dialogs open over `parent`.
std::vector<Remedy> remediesFor(QueueWork& work, const ProcessDetails& details, QWidget* parent);

/// For a run that was interrupted.
void askToGiveUp(QueueWork& work, std::int64_t run, QWidget* parent);
/// It proposes the run's own output file.
void askToExport(QueueWork& work, std::int64_t run, QWidget* parent);
/// For whichever of the project's processes wait for it.
void askToSendToStore(QueueWork& work, const Project& project, const QStringList& names, QWidget* parent);

} // namespace sluice
