#pragma once

#include "views/widgets/Surface.h"

class QToolButton;

namespace sluice {

class DebugActions;
class Debugger;

/// The strip under the canvas: the buttons that go back and forth, the track to scrub, and the speed.
class Timeline : public Surface {
    Q_OBJECT

public:
    Timeline(Debugger& debugger, const DebugActions& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    std::vector<QToolButton*> m_labelled;
};

} // namespace sluice
