#pragma once

#include <QCoreApplication>

namespace sluice {

class CanvasView;

/// The commands that take a picture of a view's workflow out of the program.
class ExportDialogs {
    Q_DECLARE_TR_FUNCTIONS(ExportDialogs)

public:
    static void exportPicture(CanvasView& view);
    static void print(CanvasView& view);
    /// Of the selection, if that is several things.
    static void copyAsPicture(CanvasView& view);
};

} // namespace sluice
