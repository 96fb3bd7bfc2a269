#include "model/base/Files.h"
#include "model/base/Text.h"
#include "model/edit/Keys.h"
#include "tests/support/Bpmn.h"
#include "tests/views/window/WindowFixture.h"
#include "views/problems/Checker.h"

#include <QAction>
#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QWindow>

using namespace sluice;
using testing::WindowFixture;

class DroppedBpmnTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itOpensWithItsWarningsAndSavesAsBpmn()
    {
        WindowFixture app(WindowFixture::Start::Empty);
        QString text = qs(testing::drawnCollaboration()).remove("<di:waypoint x='118' y='100'/>");
        writeFile(app.path("deal.bpmn"), text.toStdString());
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(app.path("deal.bpmn"))});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(app.window().windowHandle(), &enter);
        QApplication::sendEvent(app.window().windowHandle(), &drop);
        QTRY_VERIFY(app.document().project().workflows.contains("seller"));
        QTRY_COMPARE(std::ranges::count(app.window().checker().findings(), "bpmn-file", &Finding::code), 1);

        app.document().edit("Rename", [](Project& project) { rename(project, "buyer", "ask", "Beg"); });
        app.window().files().save();
        QTRY_COMPARE(qs(readFile(app.path("deal.bpmn"))), QString(text).replace("name='Ask'", "name='Beg'"));
    }

    void itOpensOnAProcessThatNoneCalls()
    {
        WindowFixture app(WindowFixture::Start::Empty);
        writeFile(app.path("a.bpmn"),
                  testing::bpmnDocument("<process id='empty'/><process id='inner'><startEvent id='s'/></process>"
                                        "<process id='outer'><callActivity id='c' calledElement='inner'/></process>"));
        app.window().files().open(app.path("a.bpmn"));
        QTRY_COMPARE(app.document().selection().workflow, "outer");
    }
};

SLUICE_TEST(DroppedBpmnTest)
#include "DroppedBpmnTest.moc"
