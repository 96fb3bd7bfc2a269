#include "views/editors/project/ProjectDialog.h"

#include "model/base/Files.h"
#include "model/edit/Keys.h"
#include "model/project/DeclaredFields.h"
#include "tests/views/editors/Driving.h"
#include "views/canvas/CanvasView.h"
#include "views/editors/UsagesDialog.h"
#include "views/editors/project/CompareDialog.h"
#include "views/editors/project/DataPages.h"

#include <QtWidgets>

using namespace sluice;
using namespace sluice::driving;

class ProjectDialogTest : public QObject {
    Q_OBJECT

    Document m_document;
    QPointer<ProjectDialog> m_dialog;

    ProjectDialog* page(std::string_view name) const
    {
        m_dialog->showPage(name);
        return m_dialog;
    }

    const std::vector<Version>& versions() const { return m_document.currentWorkflow()->versions; }

private Q_SLOTS:
    void init()
    {
        m_document.reset(projectOf(R"("sections": [{"name": "Order", "fields": [{"name": "amount"}, {"name": "tax"}]}],
            "workflows": [{"id": "main", "variables": {"rate": 1}, "nodes": [{"id": "t", "kind": "task", "duration": "amount * $rate"}]}])"));
        m_dialog = new ProjectDialog(m_document, nullptr);
        present(*page(""), {940, 800});
    }

    void cleanup() { delete m_dialog; }

    void aNameThatALibraryUsesIsRenamedOnlyAfterAWarning()
    {
        const QTemporaryDir folder;
        saveProject(projectOf(R"("workflows": [
            {"id": "pay", "nodes": [{"id": "c", "kind": "connector", "workflow": "fee"}]},
            {"id": "fee", "nodes": [{"id": "add", "kind": "task", "duration": "amount * $rate"}]},
            {"id": "uncalled", "nodes": [{"id": "t", "kind": "task", "duration": "tax"}]}])"),
                    folder.filePath("common.sluice"));
        m_document.setPath(folder.filePath("shop.sluice"));
        m_document.edit({}, [](Project& project) {
            project.keys.set("libraries", List{"common.sluice"});
            project.workflows.change(
                "main", [](Workflow& main) { main.nodes.put({"c", Kind::Connector, {{"workflow", "pay"}}}); });
        });
        enter(the(page("variables"), "Name"), "factor");
        QWidget* amount = the(the(page("sections"), "fields"), "Name");
        type(amount, "net");
        QVERIFY(amount->accessibleDescription().contains("common.sluice › fee › add"));
        enter(amount, "net");
        QCOMPARE(m_document.undoStack().count(), 1);
        enter(the(the(m_dialog, "fields"), "Name", 1), "duty");
        QCOMPARE(m_document.undoStack().count(), 2);

        showUsages(m_document, Symbol{Symbol::Type::Field, "amount"}, m_dialog);
        auto* usages = the<UsagesDialog>(m_dialog);
        QVERIFY(says(usages, "keep the old name"));
        type(the(usages, "New name"), "net");
        click(usages, "Rename in this project");
        QCOMPARE(nodeOf(m_document, "t")["duration"], Value("net * $rate"));
    }

    void anEmptyPageSaysWhatGoesOnIt()
    {
        QVERIFY(says(page("teams"), "Add a team"));
        click(m_dialog, "Add to Teams");
        QVERIFY(!says(m_dialog, "Add a team"));
        QVERIFY(says(page("versions"), "frozen copy"));
    }

    void renamingUpdatesExpressions()
    {
        enter(the(the(page("sections"), "fields"), "Name"), "tax");
        QCOMPARE(m_document.undoStack().count(), 0);
        enter(the(the(m_dialog, "fields"), "Name"), "net");
        enter(the(page("variables"), "Name"), "factor");
        QCOMPARE(nodeOf(m_document, "t")["duration"], Value("net * $factor"));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(nodeOf(m_document, "t")["duration"], Value("net * $rate"));
    }

    void takesFieldsFromAFile_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fields");
        QTest::newRow("csv") << "a.csv" << "amount,zip,due,ok,n\n1,007,2030-01-31,true,\n2,12,2030-02-01,false,2.5\n"
                             << "zip:text due:date ok:boolean n:number";
        QTest::newRow("header only") << "a.csv" << "x,y\n" << "x: y:";
        QTest::newRow("json") << "a.json" << R"({"lines": [1], "to": {}, "tax": 1})" << "lines:list to:map";
    }

    void takesFieldsFromAFile()
    {
        QFETCH(QString, name);
        QFETCH(QString, text);
        const QTemporaryDir folder;
        writeFile(folder.filePath(name), text.toStdString());
        the<FieldsPage>(page("sections"))->takeFieldsFrom(folder.filePath(name));
        QTRY_COMPARE(m_document.undoStack().count(), 1);
        QStringList fields;
        for (const Value& field : m_document.project()["sections"].items().at(1)["fields"].items())
            fields << QString::fromStdString(field["name"].text() + ":" + field["type"].text());
        QTEST(fields.join(' '), "fields");
    }

    void saysWhyAFileGivesNoFields()
    {
        the<FieldsPage>(page("sections"))->takeFieldsFrom("missing.csv");
        QTRY_VERIFY(says(m_dialog, "missing.csv"));
        QCOMPARE(m_document.undoStack().count(), 0);
    }

    void publishesTagsComparesAndRestores()
    {
        click(page("versions"), "Publish a version");
        enter(the(m_dialog, "Add to Tags"), "prod");
        click(m_dialog, "Publish a version");
        enter(the(m_dialog, "Add to Tags"), "prod");
        QVERIFY(!versions().at(0).hasTag("prod") && versions().at(1).hasTag("prod"));
        click(m_dialog, "Active");
        QVERIFY(!(*m_document.currentWorkflow())["active"].isTrue());

        m_document.edit({}, [](Project& project) { setNodeKey(project, "main", "t", "duration", "5"); });
        click(m_dialog, "Compare…");
        auto* comparison = the<CompareDialog>(m_dialog);
        QCOMPARE(all<CanvasView>(comparison).size(), 2);
        QCOMPARE(the<QListWidget>(comparison)->item(0)->text(), "Changed: t (Duration)");
        click(comparison, "Close");
        click(m_dialog, "Restore as the working copy");
        QCOMPARE(nodeOf(m_document, "t")["duration"], Value("amount * $rate"));
    }

    void usagesLeadToTheirNode()
    {
        showUsages(m_document, {}, m_dialog);
        auto* usages = the<UsagesDialog>(m_dialog);
        pick(the<QComboBox>(usages), "Variable $rate");
        type(the(usages, "New name"), "factor");
        click(usages, "Rename everywhere");
        auto* list = the<QTreeWidget>(usages);
        QCOMPARE(list->topLevelItem(1)->text(1), "amount * $factor");
        list->setCurrentItem(list->topLevelItem(1));
        QTest::keyClick(list, Qt::Key_Return);
        QCOMPARE(m_document.selection().ids, std::vector<std::string>{"t"});
    }
};

SLUICE_TEST(ProjectDialogTest)
#include "ProjectDialogTest.moc"
