#include "views/wizards/ConnectorWizard.h"

#include "tests/views/editors/Driving.h"
#include "views/canvas/CanvasView.h"

#include <QtWidgets>

using namespace sluice;
using namespace sluice::driving;

class ConnectorWizardTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Document m_document;
    QPointer<ConnectorWizard> m_wizard;

    static std::string callee(const std::string& id, const std::string& keys = {}, const std::string& lastKind = "end");

    QStringList listed() const
    {
        QStringList names;
        for (QTreeWidgetItemIterator item(the<QTreeWidget>(m_wizard)); *item != nullptr; ++item)
            names << (*item)->text(0);
        return names;
    }

    void choose(const QString& name) const
    {
        auto* list = the<QTreeWidget>(m_wizard);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->topLevelItem(int(listed().indexOf(name)))).center());
    }

    void next() const
    {
        QTRY_VERIFY(the(m_wizard, "next")->isEnabled());
        click(m_wizard, "next");
    }

private Q_SLOTS:
    void init()
    {
        QSettings().remove("user/groups");
        saveProject(projectOf(R"("workflows": [)" + callee("common") + "]"), m_folder.filePath("common.sluice"));
        m_document.reset(
            projectOf(
                R"("libraries": ["common.sluice"], "workflows": [{"id": "main", "nodes": [{"id": "c", "kind": "connector"}]}, )" +
                callee("good") + "," + callee("endless", {}, "task") + "," + callee("secret", R"("access": ["hr"], )") +
                "]"),
            m_folder.filePath("main.sluice"));
        m_wizard = new ConnectorWizard(m_document, "main", "c", nullptr);
        present(*m_wizard, {980, 800});
    }

    void cleanup() { delete m_wizard; }

    void listsWhatTheGroupsMayUse()
    {
        QCOMPARE(listed(), QStringList({"main", "good", "endless"}));
        enter(the(m_wizard, "Add to Groups"), "hr");
        QVERIFY(listed().contains("secret"));
        the<QTabBar>(m_wizard)->setCurrentIndex(1);
        QCOMPARE(listed(), QStringList{"common"});
    }

    void refusesACalleeWithoutAnEnd()
    {
        QVERIFY(!the(m_wizard, "next")->isEnabled());
        choose("endless");
        QTRY_VERIFY(says(m_wizard, "no well-defined end"));
        m_wizard->goTo(3);
        QVERIFY(!the(m_wizard, "next")->isEnabled());
    }

    void setsUpACallInOneStep()
    {
        the<QTabBar>(m_wizard)->setCurrentIndex(1);
        choose("common");
        next();
        auto* modules = the<QComboBox>(m_wizard, "Target module");
        QCOMPARE(modules->currentIndex(), 0);
        QVERIFY(modules->itemText(0).startsWith("s") && modules->itemText(1).startsWith("add"));
        auto* canvas = the<CanvasView>(m_wizard);
        QTest::mouseClick(canvas, Qt::LeftButton, {},
                          canvas->toWidget().map(canvas->scene().bounds("z").center()).toPoint());
        QVERIFY(modules->currentText().startsWith("Zip"));
        next();
        QVERIFY(says(m_wizard, "the caller waits until"));
        click(m_wizard, "Error handling");
        QVERIFY(says(m_wizard, "both it and the callee"));
        next();
        click(m_wizard, "Add to Variables mapping");
        pick(the<QComboBox>(m_wizard, "Kind"), "Property");
        type(the(m_wizard, "value"), "'prod'");
        next();
        QCOMPARE(Value(nodeOf(m_document, "c").keys),
                 parseJson(R"({"workflow": "common", "module": "z", "errorHandling": true,
            "map": [{"property": "TagName", "value": "'prod'"}]})"));
        QCOMPARE(m_document.undoStack().count(), 1);
    }
};

std::string ConnectorWizardTest::callee(const std::string& id, const std::string& keys, const std::string& lastKind)
{
    return R"({"id": ")" + id + R"(", )" + keys +
           R"("flows": [{"from": "s", "to": "z"}, {"from": "z", "to": "a"}, {"from": "a", "to": "e"}],
            "nodes": [{"id": "z", "kind": "task", "name": "Zip"}, {"id": "a", "kind": "task", "name": "add"},
                      {"id": "s", "kind": "start"}, {"id": "e", "kind": ")" +
           lastKind + R"("}]})";
}

SLUICE_TEST(ConnectorWizardTest)
#include "ConnectorWizardTest.moc"
