#include "views/canvas/Refactoring.h"

#include "model/refactor/Refactor.h"
#include "views/canvas/CanvasView.h"
#include "views/document/Waiting.h"

#include <QInputDialog>
#include <QMessageBox>

namespace sluice {
namespace {

/// A reason is too long for a remark in passing, so it stays until it is read.
template <typename Attempt>
void explainRefusal(CanvasView& view, const QString& headline, const Attempt& attempt)
{
    try {
        attempt();
    } catch (const Error& error) {
        auto* box =
            new QMessageBox(QMessageBox::Information, headline, error.cause().translated(), QMessageBox::Ok, &view);
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    }
}

/// As `CanvasView::create`, with the work done on another thread.
void restructure(CanvasView& view, const QString& text, const std::function<Ids(Project&)>& make)
{
    const Project before = view.shownProject();
    Project after = before;
    Ids made;
    waitFor(&view, text, [&] { made = make(after); });
    const Project& now = view.shownProject();
    if (!now.workflows.isSharedWith(before.workflows) || now.keys != before.keys)
        throw Error(Message::tr("The project changed in the meantime. Try again."));
    view.create(text, [&](Project& project) {
        project = after;
        return made;
    });
}

} // namespace

void Refactoring::extract(CanvasView& view)
{
    const QString refused = tr("Cannot extract this selection");
    const auto extractAs = [workflow = view.workflow(), ids = view.selection()](const QString& name, Project& project) {
        const QString given = name.trimmed().isEmpty() ? tr("Sub-workflow") : name.trimmed();
        return Ids{extractWorkflow(project, workflow, ids, given.toStdString()).connector};
    };
    explainRefusal(view, refused, [&] {
        // Nobody should think of a name only to be refused.
        Project trial = view.shownProject();
        waitFor(&view, tr("Extract to sub-workflow"), [&] { extractAs({}, trial); });

        auto* dialog = new QInputDialog(&view);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Extract to sub-workflow"));
        dialog->setLabelText(tr("&Name of the new workflow:"));
        dialog->setTextValue(tr("Sub-workflow"));
        dialog->setOkButtonText(tr("Extract"));
        QObject::connect(dialog, &QInputDialog::textValueSelected, &view, [=, &view](const QString& name) {
            explainRefusal(view, refused, [&] {
                restructure(view, tr("Extract to sub-workflow"),
                            [&](Project& project) { return extractAs(name, project); });
            });
        });
        dialog->open();
    });
}

void Refactoring::inlineCallee(CanvasView& view)
{
    explainRefusal(view, tr("Cannot inline this sub-workflow"), [&] {
        restructure(view, tr("Inline sub-workflow"),
                    [workflow = view.workflow(), id = view.soleSelection()](Project& project) {
                        return inlineConnector(project, workflow, id);
                    });
    });
}

} // namespace sluice
