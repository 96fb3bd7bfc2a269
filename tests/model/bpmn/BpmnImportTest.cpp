#include "model/base/Text.h"
#include "model/bpmn/expressions/Translate.h"
#include "model/edit/Remove.h"
#include "model/format/ProjectFile.h"
#include "model/geometry/Drawing.h"
#include "tests/support/Bpmn.h"

#include <QStringEncoder>
#include <QTemporaryFile>

using namespace sluice;
using testing::bpmnDocument;

class BpmnImportTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const std::string& bytes)
    {
        try {
            parseBpmn(bytes);
        } catch (const Error& error) {
            return error.message().translated();
        }
        return {};
    }

private Q_SLOTS:
    void putsAllWhereTheFileDoes()
    {
        const Project project = parseBpmn(testing::drawnCollaboration()).project;
        const Workflow& buyer = project.workflows[0];
        const Diagram& diagram = project.diagramOf("buyer");
        QCOMPARE(Value(buyer.nodes[1].keys),
                 parseJson(R"({"name": "Ask", "description": "Politely.", "fill": "#bbdefb"})"));
        QCOMPARE(boundsOf(buyer, diagram, "ask"), QRectF(200, 60, 100, 80));
        QCOMPARE(Drawing(buyer, diagram).flow("s-ask")->path, (Path{{118, 100}, {200, 80}}));
        QCOMPARE(diagram.lanes.find("desk")->bounds, QRectF(30, 0, 570, 200));
        QCOMPARE(Value(diagram.notes.find("early")->keys), parseJson(R"({"kind": "group", "text": "Early"})"));
        QCOMPARE(Value(diagram.notes.find("list")->keys), parseJson(R"({"kind": "data", "text": "List"})"));
        QCOMPARE(diagram.notes.find("hint")->keys["text"], Value("Soon"));
        QCOMPARE(project.diagramOf("seller").notes.find("sellerPool")->bounds, QRectF(0, 260, 600, 160));
        QCOMPARE(buyer["associations"].items().at(0)["to"], Value("list"));
        QCOMPARE(
            project["collaborations"].items().at(0)["messageFlows"],
            parseJson(
                R"([{"id": "order", "from": "buyer/ask", "to": "seller/asked", "name": "Order", "points": [[250, 140], [250, 322]]}])"));
    }

    void aCollapsedSubprocessLiesOverItsContents()
    {
        const Project project = parseBpmn(testing::drawnCollaboration()).project;
        const Diagram& diagram = project.diagramOf("seller");
        const Shape& pack = *diagram.shapes.find("pack");
        QVERIFY(pack.isCollapsed);
        QCOMPARE(boundsOf(Kind::Scope, pack), QRectF(350, 300, 100, 80));
        QVERIFY(centredAt(pack.centre, pack.size).contains(boundsOf(project.workflows[1], diagram, "inner")));
    }

    void readsAnyEncoding_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = qs(bpmnDocument("<process id='p'><task id='t' name='Café &amp; crème €'/></process>"));
        QTest::newRow("UTF-8") << text.toUtf8();
        QTest::newRow("marked UTF-8, CRLF") << "\xEF\xBB\xBF" + text.toUtf8().replace("\n", "\r\n");
        QTest::newRow("Windows-1252")
            << QString(text).replace("UTF-8", "windows-1252").replace(u'€', QChar(0x80)).toLatin1();
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("UTF-16") << QByteArray(utf16(QString(text).replace("UTF-8", "UTF-16")));
    }

    void readsAnyEncoding()
    {
        QFETCH(QByteArray, bytes);
        Project project = parseProject(projectText(parseBpmn(bytes.toStdString()).project));
        QCOMPARE(project.workflows[0].nodes[0].label(), "Café & crème €");
        QCOMPARE(QByteArray::fromStdString(bpmnText(project)), bytes);
        project.workflows.change(
            "p", [](Workflow& p) { p.nodes.change("t", [](Node& t) { t.keys.set("name", "Ω <'\"\n"); }); });
        QCOMPARE(parseBpmn(bpmnText(project)).project.workflows[0].nodes[0].label(), "Ω <'\"\n");
    }

    void opensAFaultyFileWithWarnings()
    {
        const std::string text =
            bpmnDocument("<process id='p'><task id='t'/>\n<task id='t' name='Twin'/>\n"
                         "<sequenceFlow id='f' sourceRef='t' targetRef='gone'/><bogus/></process>");
        const BpmnProject read = parseBpmn(text);
        QCOMPARE(read.project.workflows[0].nodes.size(), 2);
        QCOMPARE(read.warnings.size(), 3);
        QVERIFY(read.warnings[0].message.translated().contains("line 7"));
        QVERIFY(read.warnings[1].message.translated().contains("<bogus>"));
        QVERIFY(read.warnings[2].message.translated().contains("'gone'"));
        QCOMPARE(bpmnText(parseProject(projectText(read.project))), text);
    }

    void warnsOfWhatTheSchemaForbids_data()
    {
        QTest::addColumn<QString>("xml");
        QTest::addColumn<QString>("warning");
        for (const auto& [xml, warning] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"<task id='t' vendor:any='1'><extensionElements><vendor:x id='2 b'/></extensionElements></task>", ""},
                 {"<task id='tâche'><incoming>f</incoming><potentialOwner/></task>", ""},
                 {"<task id='2 hours'/>", "line 6: BPMN's schema does not allow '2 hours' for the \"id\" of <task>."},
                 {"<task colour='red'/>", "line 6: BPMN's schema gives <task> no attribute \"colour\"."},
                 {"<subProcess triggeredByEvent='yes'/>",
                  "line 6: BPMN's schema does not allow 'yes' for the \"triggeredByEvent\" of <subProcess>."},
                 {"<boundaryEvent/>",
                  "line 6: <boundaryEvent> lacks the attribute \"attachedToRef\", which BPMN's schema requires."},
                 {"<task><dataInputAssociation/></task>",
                  "line 6: <dataInputAssociation> lacks <targetRef>, which BPMN's schema requires."},
                 {"<group/><task/>", "line 6: BPMN's schema does not allow <task> at this place in <process>."},
                 {"<vendor:task/>", "line 6: BPMN's schema does not allow <task> at this place in <process>."}})
            QTest::newRow(xml) << xml << warning;
    }

    void warnsOfWhatTheSchemaForbids()
    {
        QFETCH(QString, xml);
        QFETCH(QString, warning);
        QStringList warnings;
        for (const BpmnWarning& each : parseBpmn(bpmnDocument("<process>" + xml.toStdString() + "</process>")).warnings)
            warnings << each.message.translated();
        QCOMPARE(warnings.join('\n'), warning);
    }

    void warnsOfAnExtensionInADiagram()
    {
        const auto warnings = parseBpmn(bpmnDocument("<bpmndi:BPMNDiagram><bpmndi:BPMNPlane><di:extension><vendor:x/></"
                                                     "di:extension></bpmndi:BPMNPlane></bpmndi:BPMNDiagram>"))
                                  .warnings;
        QCOMPARE(warnings.size(), 1U);
        QVERIFY(warnings[0].message.translated().endsWith("does not allow <x> at this place in <extension>."));
    }

    void linesMayEndInReturns()
    {
        const auto withReturns = [](const std::string& contents) {
            return qs(bpmnDocument(contents)).replace('\n', '\r').toStdString();
        };
        const std::string text = withReturns("<process id='p'>\n<task id='t' colour='red'/>\n</process>");
        const BpmnProject read = parseBpmn(text);
        QVERIFY(read.warnings.at(0).message.translated().startsWith("line 7: "));
        QCOMPARE(bpmnText(read.project), text);
        try {
            parseBpmn(withReturns("<process>\n<task id=t/>\n</process>"));
            QFAIL("It was read.");
        } catch (const Error& error) {
            QCOMPARE(error.position().line, 7U);
        }
    }

    void anEdgeThatShowsNoElementIsAnAssociation()
    {
        const std::string text =
            qs(testing::drawnCollaboration())
                .replace(
                    "<bpmndi:BPMNEdge id='order_di'",
                    "<bpmndi:BPMNEdge id='tie' sourceElement='list_di' targetElement='s-ask_di'><di:waypoint x='380' "
                    "y='30'/><di:waypoint x='159' y='90'/></bpmndi:BPMNEdge><bpmndi:BPMNEdge id='order_di'")
                .toStdString();
        Project project = parseBpmn(text).project;
        QCOMPARE(project.workflows[0]["associations"].items().back(),
                 parseJson(R"({"id": "tie", "from": "list", "to": "s-ask", "points": [[380, 30], [159, 90]]})"));
        QCOMPARE(bpmnText(project), text);
        removeElements(project, "buyer", {"list"});
        QVERIFY(!qs(bpmnText(project)).contains("'tie'"));
    }

    void aFlowWithoutWaypointsFindsItsWay()
    {
        const QString text = qs(testing::drawnCollaboration()).remove("<di:waypoint x='118' y='100'/>");
        const BpmnProject read = parseBpmn(text.toStdString());
        QVERIFY(read.warnings.at(0).message.translated().contains("waypoints"));
        QCOMPARE(Drawing(read.project.workflows[0], read.project.diagrams[0]).flow("s-ask")->path,
                 (Path{{118, 100}, {200, 100}}));
    }

    void refusesWhatIsNotBpmn()
    {
        QVERIFY(refusalOf(bpmnDocument("<process>\n<task name='a & b'/></process>"))
                    .contains(QRegularExpression("line 7.*well-formed")));
        QVERIFY(refusalOf(bpmnDocument("<process name='\xE9'/>")).contains(QRegularExpression("line 6.*UTF-8")));
        QVERIFY(refusalOf("<html/>").contains("<html>"));
        QVERIFY(refusalOf("").contains("empty"));
        const std::string whole = testing::drawnCollaboration();
        for (std::size_t length = 1; length + 1 < whole.size(); length += 13)
            QVERIFY(refusalOf(whole.substr(0, length)).contains("line"));
    }

    void fetchesNothing()
    {
        QTemporaryFile outside;
        QVERIFY(outside.open() && outside.write("<not well-formed") > 0 && outside.flush());
        const auto withDoctype = [](const QString& doctype) {
            return qs(bpmnDocument("")).replace("?>", "?>" + doctype).toStdString();
        };
        QCOMPARE(refusalOf(withDoctype("<!DOCTYPE definitions SYSTEM '" + outside.fileName() + "'>")), "");
        QVERIFY(refusalOf(withDoctype("<!DOCTYPE definitions [<!ENTITY e SYSTEM '" + outside.fileName() + "'>]>"))
                    .contains("declares an entity"));
    }

    void translates_data()
    {
        QTest::addColumn<QString>("foreign");
        QTest::addColumn<QString>("own");
        for (const auto& [foreign, own] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"${a eq 1 or not b}", "a == 1 || !b"},
                 {"#{(a + 1) div 2 ge c.d}", "(a + 1) / 2 >= c.d"},
                 {"${a - (b - c)}", "a - (b - c)"},
                 {"${list[0] == \"it's\" ? 1 : 2}", "if((list[1] == 'it\\'s'), 1, 2)"},
                 {"${execution.getVariable('a').equals('x')}", "(ifNull(a, null) == 'x')"},
                 {"= not(approved)", "!approved"},
                 {"Net amount = 3", "`Net amount` == 3"},
                 {"= n in [1..5)", "(n >= 1 && n < 5)"},
                 {"= some r in risks satisfies r = \"red\"", "(countElements(filter($r, risks, ($r == 'red'))) > 0)"},
                 {"bpmn:getDataObject('ok') = 'no'", "ok == 'no'"},
                 {"${bean.decide(a)}", ""},
                 {"${a = 1}", ""},
                 {"${a} ${b}", ""},
                 {"Approved", ""},
                 {"the order is large", ""}})
            QTest::newRow(foreign) << foreign << own;
    }

    void translates()
    {
        QFETCH(QString, foreign);
        QFETCH(QString, own);
        QCOMPARE(qs(translateExpression(foreign.toStdString()).value_or("")), own);
    }

    void keepsTheOriginalCondition()
    {
        const Project project =
            parseBpmn(bpmnDocument("<process id='p'><task id='a'/><sequenceFlow id='f' sourceRef='a' targetRef='a'>"
                                   "<conditionExpression>${n lt 2}</conditionExpression></sequenceFlow></process>"))
                .project;
        QCOMPARE(Value(project.workflows[0].flows[0].keys), parseJson(R"({"when": "n < 2", "original": "${n lt 2}"})"));
    }
};

SLUICE_TEST(BpmnImportTest)
#include "BpmnImportTest.moc"
