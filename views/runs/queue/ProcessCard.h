#pragma once

#include "engine/queue/Queue.h"

#include <QWidget>

namespace sluice {

class CellTree;
class MainWindow;
class QueueWork;

/// One stored process: what can be done to it, who has done what, and its record. It is made for one moment.
class ProcessCard : public QWidget {
    Q_OBJECT

public:
    ProcessCard(MainWindow& window, QueueWork& work, const ProcessDetails& details);
};

/// Opens it in the debugger.
void revisit(MainWindow& window, const ProcessDetails& details);
/// Its record and its variables, as tall as they need.
CellTree* recordList(const ProcessDetails& details);
/// A timer's is by the person's own clock.
QString entryText(const QueueEntry& entry);
/// In the person's own time zone.
QString momentText(Milliseconds time);

} // namespace sluice
