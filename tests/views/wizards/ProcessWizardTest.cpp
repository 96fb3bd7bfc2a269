#include "views/wizards/ProcessWizard.h"

#include "tests/views/editors/Driving.h"
#include "views/document/Workers.h"

#include <QtWidgets>

using namespace sluice;
using namespace sluice::driving;

class ProcessWizardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void walksToAVerdict()
    {
        Document document;
        document.reset(projectOf(
            R"("workflows": [{"id": "main", "nodes": [{"id": "s", "kind": "start"}, {"id": "g", "kind": "generic"},
            {"id": "done", "kind": "task", "duration": "1"}, {"id": "broken", "kind": "task", "duration": "1 +"}, {"id": "e", "kind": "end"}],
            "flows": [{"from": "s", "to": "g"}, {"from": "g", "to": "done"}, {"from": "done", "to": "broken"}, {"from": "broken", "to": "e"}]}])"));
        QWidget window;
        present(window, {200, 200});
        openProcessWizard(document, &window);
        openProcessWizard(document, &window);
        QTRY_VERIFY(!all<ProcessWizard>(&window).isEmpty());
        workers()->waitForDone();
        QCOMPARE(all<ProcessWizard>(&window).size(), 1);
        auto* wizard = the<ProcessWizard>(&window);
        QCOMPARE(the<QListWidget>(wizard, "Steps")->count(), 3);
        wizard->goTo(2);
        QTRY_VERIFY(says(wizard, "It cannot run yet."));

        wizard->goTo(0);
        pick(the<QComboBox>(wizard, "profile"), "New profile");
        click(wizard, "next");
        type(the(wizard, "duration"), "2");
        click(wizard, "next");
        QTRY_VERIFY(says(wizard, "the checker finds nothing"));
        QCOMPARE(document.undoStack().count(), 0);
        click(wizard, "next");
        QCOMPARE(document.undoStack().count(), 1);
        QVERIFY(check(Workspace(document.project())).findings.empty());
    }
};

SLUICE_TEST(ProcessWizardTest)
#include "ProcessWizardTest.moc"
