#pragma once

#include <QCoreApplication>

namespace sluice {

class CanvasView;

/// Each of these acts on the view's selection as one undo step, or else says why it cannot.
class Refactoring {
    Q_DECLARE_TR_FUNCTIONS(Refactoring)

public:
    /// Asks for the new workflow's name.
    static void extract(CanvasView& view);
    static void inlineCallee(CanvasView& view);
};

} // namespace sluice
