#include "views/canvas/ExportDialogs.h"

#include "model/base/Error.h"
#include "model/base/Text.h"
#include "model/edit/Clipboard.h"
#include "model/format/ProjectFile.h"
#include "views/canvas/CanvasView.h"
#include "views/canvas/Export.h"
#include "views/document/Opening.h"
#include "views/document/Waiting.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPrintDialog>
#include <QPrinter>

namespace sluice {
namespace {

void reportingErrors(CanvasView& view, const QString& title, const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        QMessageBox box(QMessageBox::Warning, title, error.message().translated(), QMessageBox::Ok, &view);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

} // namespace

void ExportDialogs::exportPicture(CanvasView& view)
{
    const QStringList extensions{"png", "svg", "pdf"};
    const QStringList filters{tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)"), tr("PDF document (*.pdf)")};
    const QString project = view.document().path();
    QFileDialog dialog(&view, tr("Export picture"), isExample(project) ? QString() : QFileInfo(project).path());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(extensions.front());
    dialog.selectFile(qs(view.workflow()).replace('/', '-'));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(extensions.value(filters.indexOf(filter)));
    });
    if (dialog.exec() != QDialog::Accepted)
        return;
    reportingErrors(view, dialog.windowTitle(), [&] {
        const QString path = dialog.selectedFiles().value(0);
        waitFor(&view, tr("Drawing the picture…"),
                std::bind_front(sluice::exportPicture, view.shownProject(), view.workflow(), path));
        view.tell(tr("Exported to %1.").arg(QFileInfo(path).fileName()));
    });
}

void ExportDialogs::print(CanvasView& view)
{
    const QRectF extent = view.scene().extent();
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageOrientation(extent.width() > extent.height() ? QPageLayout::Landscape : QPageLayout::Portrait);
    printer.setDocName(qs(view.workflow()));
    if (QPrintDialog(&printer, &view).exec() == QDialog::Accepted)
        reportingErrors(view, tr("Print"), [&] {
            waitFor(&view, tr("Drawing the picture…"),
                    std::bind_front(printPicture, view.shownProject(), view.workflow(), std::ref(printer)));
        });
}

void ExportDialogs::copyAsPicture(CanvasView& view)
{
    reportingErrors(view, tr("Copy as picture"), [&] {
        const std::string part =
            view.selection().size() > 1 ? copyText(view.shownProject(), view.workflow(), view.selection()) : "";
        QImage picture;
        waitFor(&view, tr("Drawing the picture…"), [&, project = view.shownProject(), workflow = view.workflow()] {
            picture = pictureOf(part.empty() ? project : parseProject(part), workflow);
        });
        QGuiApplication::clipboard()->setImage(picture);
        view.tell(tr("Copied as a picture."));
    });
}

} // namespace sluice
