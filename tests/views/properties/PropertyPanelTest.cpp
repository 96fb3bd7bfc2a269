#include "views/properties/PropertyPanel.h"

#include "model/base/Files.h"
#include "model/edit/Keys.h"
#include "model/rules/Profiles.h"
#include "model/usage/Glossary.h"
#include "model/value/Conversion.h"
#include "tests/views/editors/Driving.h"
#include "views/widgets/CardList.h"
#include "views/widgets/TextArea.h"

#include <QtWidgets>

using namespace sluice;
using namespace sluice::driving;

namespace {

constexpr std::string_view panelProject = R"json(
"sections": [{"name": "Order", "fields": [{"name": "status", "type": "text"}, {"name": "amount", "type": "number"}]}],
"workflows": [{"id": "main", "variables": {"risk": 0},
  "nodes": [{"id": "s", "kind": "start"},
    {"id": "x", "kind": "expression", "name": "Decide", "lookups": [{"name": "limits"}], "outputs": [
      {"name": "small", "order": 2, "expression": "in.amount < limits.most"},
      {"name": "large", "order": 1, "expression": "in.amount > 100"}, {"name": "otherwise", "order": 3}]},
    {"id": "t", "kind": "table", "rows": [{"id": 1, "most": 5}]},
    {"id": "g", "kind": "generic", "name": "Route"}, {"id": "g2", "kind": "generic"},
    {"id": "split", "kind": "split", "marker": "RuleContext.SPLIT_RULE:main"}, {"id": "join", "kind": "join", "pair": "main"},
    {"id": "split2", "kind": "split", "pair": "other"},
    {"id": "call", "kind": "connector"}, {"id": "or", "kind": "exclusive"},
    {"id": "a", "kind": "task", "name": "Ship", "duration": "5"}, {"id": "b", "kind": "manual", "name": "Refund"},
    {"id": "web", "kind": "http"}],
  "flows": [{"id": "f1", "from": "s", "to": "x"}, {"id": "f2", "from": "x", "to": "g", "out": "large"},
    {"id": "f3", "from": "t", "to": "x", "in": "limits"}, {"id": "f4", "from": "g", "to": "a"},
    {"id": "f5", "from": "g", "to": "b", "out": 12}, {"id": "f6", "from": "or", "to": "a"}, {"id": "f7", "from": "or", "to": "b"}],
  "notes": [{"id": "n", "text": "Hello", "x": 0, "y": 0, "width": 100, "height": 40}]},
 {"id": "sub", "name": "Create account", "nodes": [{"id": "s", "kind": "start"}, {"id": "t", "kind": "task", "name": "Check"}]}])json";

} // namespace

class PropertyPanelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Document> m_document;
    std::unique_ptr<PropertyPanel> m_panel;

    PropertyPanel* select(std::vector<std::string> ids)
    {
        m_document->select({"main", std::move(ids)});
        return m_panel.get();
    }
    const Node& node(std::string_view id) const { return nodeOf(*m_document, id); }
    const Flow* flow(std::string_view id) const { return m_document->currentWorkflow()->flows.find(id); }
    int steps() const { return m_document->undoStack().index(); }
    QStringList outputNames() const
    {
        QStringList names;
        for (const Value& output : orderedOutputs(node("x")))
            names << QString::fromStdString(output["name"].text());
        return names;
    }

private Q_SLOTS:
    void init()
    {
        m_document = std::make_unique<Document>();
        m_document->reset(projectOf(panelProject));
        m_panel = std::make_unique<PropertyPanel>(*m_document);
        present(*m_panel, {336, 1400});
    }

    void findingsMoveNoField()
    {
        const QWidget* name = the(select({"a"}), "name");
        const QPoint before = name->mapTo(m_panel.get(), QPoint());
        Finding finding;
        finding.workflow = "main";
        finding.nodes = {"a"};
        finding.message = Message::verbatim("Something is amiss.");
        m_panel->setFindings({finding});
        QVERIFY(says(m_panel.get(), "Something is amiss."));
        QCOMPARE(name->mapTo(m_panel.get(), QPoint()), before);
    }

    void aNodeStaysSelectedUnderItsNewId()
    {
        the<QTabBar>(select({"a"}))->setCurrentIndex(1);
        enter(the(m_panel.get(), "Id"), "ship");
        QCOMPARE(flow("f4")->to, "ship");
        QCOMPARE(m_document->selection().ids, std::vector<std::string>{"ship"});
        QCOMPARE(steps(), 1);
    }

    void offersToAddATeamThatTheProjectLacks()
    {
        type(the(select({"b"}), "team"), "Clerks");
        click(m_panel.get(), "Add it…");
        QCOMPARE(m_document->project()["teams"].items().at(0)["name"], Value("Clerks"));
        delete the<QDialog>(m_panel.get());
        QVERIFY(!says(m_panel.get(), "none of this name"));
    }

    void aConnectorMakesItsCallee()
    {
        type(the(select({"call"}), "name"), "Assess claim");
        pick(the<QComboBox>(the(m_panel.get(), "workflow")), "New workflow “Assess claim”");
        QCOMPARE(m_document->project().workflows.find(node("call")["workflow"].text())->label(), "Assess claim");
        m_document->undoStack().undo();
        QCOMPARE(m_document->project().workflows.size(), 2U);
        QVERIFY(node("call")["workflow"].text().empty() && node("call")["name"] == "Assess claim");
    }

    void aDurationCanBeTypedInWords()
    {
        QWidget* timeout = the(select({"web"}), "timeout");
        type(timeout, "1 hour 30 min");
        QCOMPARE(node("web")["timeout"], Value("PT1H30M"));
        QCOMPARE(the<TextArea>(timeout)->text(), "1 hour 30 min");
        QVERIFY(says(timeout, "PT1H30M is 1 hour 30 minutes."));
    }

    void aNameLosesItsSpacesAndIsNotOfferedToItself()
    {
        click(select({"a"}), "Add to Writes");
        auto* field = the<QLineEdit>(the(m_panel.get(), "field"));
        type(field, "status");
        QTRY_VERIFY(!field->completer()->popup()->isVisible());
        type(field, "paid ");
        QCOMPARE(node("a")["set"].items().at(0)["field"], Value("paid"));
    }

    void aFormsFieldsCanBeGivenTypes()
    {
        the<QAbstractButton>(select({"b"}), "Form", 1)->click();
        enter(the(m_panel.get(), "Add to Form"), "fraud");
        QTest::keyClick(the(m_panel.get(), "Give them types…"), Qt::Key_Return);
        QCOMPARE(m_document->project()["sections"].items().at(0)["fields"].items().back()["name"], Value("fraud"));
        QCOMPARE(the<QDialog>(m_panel.get())->windowTitle(), "Project");
    }

    void aLookupGetsItsTableWhichShowsItsFile()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("p.csv"), "sku,price\nA,3\nB,4\n");
        click(select({"x"}), "Lookup");
        click(m_panel.get(), "Add its table");
        QCOMPARE(tableOfLookup(*m_document->currentWorkflow(), "x", "lookup")->id, m_document->selection().ids.at(0));
        QCOMPARE(steps(), 2);
        type(the(m_panel.get(), "file"), folder.filePath("p.csv"));
        QVERIFY(says(m_panel.get(), "Rows: 2\nThe first of them:\nsku: 'A'\nprice: 3"));
    }

    void whatACalleeWritesIsKnownToTheCaller()
    {
        m_document->edit({}, [](Project& project) {
            setNodeKey(project, "sub", "t", "set", List{Map{{"field", "payout"}, {"value", "1"}}});
        });
        type(the(select({"a"}), "duration"), "payout");
        QVERIFY(says(m_panel.get(), "On the sample record: null"));
    }

    void tellsOfAColumnThatTheTableLacks()
    {
        click(select({"x"}), "Add to Where");
        type(the(m_panel.get(), "column"), "idd");
        QVERIFY(says(m_panel.get(), "no such column"));
        type(the(m_panel.get(), "column"), "most");
        QVERIFY(!says(m_panel.get(), "no such column"));
    }

    void aNewValueThatIsPlainlyANumberBecomesOne()
    {
        for (const Value& typed : List{Value(25), Value("007"), Value(true)}) {
            click(select({}), "Add to Variables");
            enter(all<QLineEdit>(m_panel.get(), "Value").back(), QString::fromStdString(toText(typed)));
            QCOMPARE(std::prev((*m_document->currentWorkflow())["variables"].members().end())->second, typed);
            QVERIFY(all<Card>(m_panel.get()).back()->isAncestorOf(QApplication::focusWidget()));
        }
    }

    void callsAnUnnamedJoinAfterItsPair()
    {
        m_document->edit({}, [](Project& project) {
            project.workflows.change("main", [](Workflow& main) { main.flows.put({"f1", "join", "x"}); });
        });
        QVERIFY(says(select({"x"}), "from Join main"));
        QVERIFY(says(select({"f1"}), "Join main → Decide"));
    }

    void aLookupFollowsItsTablesNameUntilItIsUsed()
    {
        type(the(select({"t"}), "name"), "Caps");
        QCOMPARE((*flow("f3"))["in"], Value("limits"));
        m_document->edit({}, [](Project& project) {
            project.workflows.change("main", [](Workflow& main) {
                main.nodes.put({"x", Kind::Expression, {{"lookups", List{Map{{"name", "caps"}}}}}});
                main.flows.put({"f3", "t", "x", {{"in", "caps"}}});
            });
        });
        type(the(m_panel.get(), "name"), "Invoice caps");
        QCOMPARE((*flow("f3"))["in"], Value("invoice_caps"));
        QCOMPARE(node("x")["lookups"].items()[0]["name"], Value("invoice_caps"));
    }

    /// Whatever a test did can be undone, while the panel follows.
    void cleanup()
    {
        m_document->undoStack().setIndex(0);
        QCOMPARE(projectText(m_document->project()), projectText(projectOf(panelProject)));
        m_panel.reset();
    }

    void showingChangesNothing()
    {
        for (const Node& each : m_document->currentWorkflow()->nodes) {
            the(select({each.id}), "name")->setFocus();
            settle();
        }
        QCOMPARE(m_document->undoStack().count(), 0);
    }

    void typingIsOneStepForEachField()
    {
        type(the(select({"a"}), "name"), "Deliver");
        type(the(m_panel.get(), "description"), "By road");
        QCOMPARE(steps(), 2);
        type(the(m_panel.get(), "name"), "Send");
        QCOMPARE(steps(), 3);
        m_document->undoStack().undo();
        QCOMPARE(the<QLineEdit>(m_panel.get(), "Name")->text(), "Deliver");
        QCOMPARE(node("a")["description"], Value("By road"));
    }

    void refreshingLeavesTheCaretAlone()
    {
        auto* text = the<TextArea>(select({"x"}), "Expression of large");
        text->setFocus();
        text->moveCursor(QTextCursor::Start);
        QTest::keyClicks(text, "1 + ");
        QCOMPARE(text->textCursor().position(), 4);
        QCOMPARE(orderedOutputs(node("x"))[0]["expression"], Value("1 + in.amount > 100"));
        QCOMPARE(steps(), 1);
    }

    void aDefaultCanBeTypedThrough()
    {
        type(the(select({"web"}), "method"), "GETS");
        QCOMPARE(node("web")["method"], Value("GETS"));
    }

    void aBadNumberNeverReachesTheProject()
    {
        type(the(select({}), "priority"), "3x");
        QVERIFY(says(m_panel.get(), "whole number"));
        QCOMPARE((*m_document->currentWorkflow())["priority"], Value(3));
    }

    void outputsAreAddedRenamedMovedAndDeleted()
    {
        QWidget* outputs = the(select({"x"}), "outputs");
        click(outputs, "Output");
        QCOMPARE(outputNames(), QStringList({"large", "small", "output", "otherwise"}));
        enter(the(outputs, "Name"), "big");
        QCOMPARE((*flow("f2"))["out"], Value("big"));
        enter(the(outputs, "Name"), "small");
        dragCard(outputs, 2, 0);
        QCOMPARE(outputNames(), QStringList({"output", "big", "small", "otherwise"}));
        chooseFromMenu(the<QToolButton>(outputs, "Move or delete", 1), "Delete");
        QCOMPARE(outputNames(), QStringList({"output", "small", "otherwise"}));
        QVERIFY(flow("f2") == nullptr);
        QCOMPARE(steps(), 4);
    }

    void aDoubleClickOpensAnOutput()
    {
        QTest::mouseDClick(the<Card>(the(select({"x"}), "outputs")), Qt::LeftButton, {}, {3, 3});
        auto* dialog = the<QDialog>(m_panel.get());
        type(the(dialog, "order"), "2.5");
        type(the(dialog, "name"), "huge");
        click(dialog, "Apply");
        QCOMPARE(outputNames(), QStringList({"small", "huge", "otherwise"}));
        QCOMPARE((*flow("f2"))["out"], Value("huge"));
        QCOMPARE(steps(), 1);
    }

    void renamingInputsRewritesExpressions()
    {
        enter(the(select({"x"}), "input"), "order");
        enter(the(the(m_panel.get(), "lookups"), "Name"), "caps");
        QCOMPARE(orderedOutputs(node("x"))[1]["expression"], Value("order.amount < caps.most"));
        QCOMPARE((*flow("f3"))["in"], Value("caps"));
    }

    void onlyOutputsInViewHaveWidgets()
    {
        m_document->edit({}, [](Project& project) {
            List outputs;
            for (int number = 0; number < 500; ++number)
                outputs.emplace_back(Map{{"name", "o" + std::to_string(number)}, {"order", number}});
            project.workflows.change("main", [&](Workflow& workflow) {
                workflow.nodes.change("x", [&](Node& gateway) { gateway.keys.set("outputs", outputs); });
            });
        });
        QScrollBar* bar = the<QScrollArea>(select({"x"}))->verticalScrollBar();
        settle();
        bar->setValue(bar->maximum());
        type(the(m_panel.get(), "Expression of o499"), "true");
        QCOMPARE(orderedOutputs(node("x"))[499]["expression"], Value("true"));
        QVERIFY(m_panel->findChildren<Card*>().size() < 60);
    }

    void routingRulesAreEditedInPlace()
    {
        pick(the<QComboBox>(select({"g"}), "profile"), "New profile");
        pick(the<QComboBox>(m_panel.get(), "What to test"), "status");
        type(the(m_panel.get(), "Value"), "OK");
        dragCard(m_panel.get(), 1, 0);
        const RoutingRules rules = rulesOfProfile(entryNamed(m_document->project()["profiles"], "Route"));
        QCOMPARE(rules.rules.size(), 2U);
        QCOMPARE(rules.rules[1].outputs, std::vector{11});
        QCOMPARE(rules.rules[1].conditions[0].value, "OK");
        QVERIFY(unknownFields(m_document->project(), rules).empty());
        QCOMPARE(steps(), 4);
    }

    void aSharedProfileOffersACopy()
    {
        pick(the<QComboBox>(select({"g"}), "profile"), "New profile");
        pick(the<QComboBox>(select({"g2"}), "profile"), "Route");
        QVERIFY(says(m_panel.get(), "main › Route, main › g2"));
        QVERIFY(!the(m_panel.get(), "Add rule")->isEnabled());
        click(m_panel.get(), "Edit a copy");
        QCOMPARE(node("g2")["profile"], Value("Route 2"));
        QVERIFY(the(m_panel.get(), "Add rule")->isEnabled());
    }

    void rulesFollowTheNameOfAForm()
    {
        pick(the<QComboBox>(select({"g"}), "profile"), "New profile");
        pick(the<QComboBox>(m_panel.get(), "What to test"), "status");
        pick(the<QComboBox>(m_panel.get(), "Where to read it"), "Refund");
        enter(the(select({"b"}), "name"), "Pay back");
        const RoutingRules rules = rulesOfProfile(entryNamed(m_document->project()["profiles"], "Route"));
        QCOMPARE(rules.rules[0].conditions[0].field->form, "Pay back");
    }

    void aPairIsRenamedAsOne()
    {
        QCOMPARE(the<QLineEdit>(select({"split"}), "Pair")->text(), "main");
        enter(the(m_panel.get(), "pair"), "other");
        QCOMPARE(steps(), 0);
        enter(the(m_panel.get(), "pair"), "checks");
        QCOMPARE(pairName(node("split")), "checks");
        QCOMPARE(pairName(node("join")), "checks");
    }

    void aNameBeingTypedStaysWithItsNode()
    {
        type(the(select({"split"}), "pair"), "checks");
        select({"split2"});
        QCOMPARE(pairName(node("split")), "checks");
        QCOMPARE(the<QLineEdit>(m_panel.get(), "Pair")->text(), "other");
    }

    void aConnectorShowsOnlyItsModesOptions()
    {
        pick(the<QComboBox>(select({"call"}), "Workflow"), "Create account");
        pick(the<QComboBox>(m_panel.get(), "Begin at"), "Check");
        QVERIFY(all(m_panel.get(), "newProcessId").isEmpty());
        pick(the<QComboBox>(m_panel.get(), "Mode"), "Asynchronous");
        click(m_panel.get(), "New process id");
        QVERIFY(all(m_panel.get(), "errorHandling").isEmpty());
        QCOMPARE(Value(node("call").keys),
                 parseJson(R"({"workflow": "sub", "module": "t", "mode": "async", "newProcessId": true})"));
        pick(the<QComboBox>(m_panel.get(), "Workflow"), "main");
        QCOMPARE(node("call")["module"], Value(""));
    }

    void rowsAreAddedAndRetargeted()
    {
        QWidget* rows = the(select({"a"}), "set");
        click(rows, "Add");
        type(the(rows, "field"), "total");
        type(the(rows, "value"), "amount * 2");
        pick(the<QComboBox>(rows, "Kind"), "Variable");
        QCOMPARE(node("a")["set"], parseJson(R"([{"variable": "total", "value": "amount * 2"}])"));
    }

    void exitsAreEditedAtTheirGateway()
    {
        type(the(select({"or"}), "Condition for Refund"), "amount < 0");
        click(m_panel.get(), "Default");
        dragCard(m_panel.get(), 1, 0);
        QCOMPARE((*flow("f7"))["when"], Value("amount < 0"));
        QVERIFY((*flow("f6"))["default"].isTrue());
        const auto& flows = m_document->currentWorkflow()->flows;
        QVERIFY(flows.positionOf("f7") < flows.positionOf("f6"));
    }

    void flowsAndNotesHaveTheirKeys()
    {
        pick(the<QComboBox>(select({"f2"}), "in"), "3");
        QVERIFY(all(m_panel.get(), "when").isEmpty());
        QCOMPARE((*flow("f2"))["in"], Value(3));
        type(the(select({"f1"}), "when"), "true");
        QCOMPARE((*flow("f1"))["when"], Value("true"));
        type(the(select({"n"}), "text"), "Bye");
        QCOMPARE(m_document->project().diagramOf("main").notes[0].keys["text"], Value("Bye"));
    }

    void severalNodesShareTheirKeys()
    {
        QVERIFY(says(select({"a", "b"}), "differ"));
        QVERIFY(all(m_panel.get(), "team").isEmpty());
        type(the(m_panel.get(), "duration"), "60");
        the<QTabBar>(m_panel.get())->setCurrentIndex(1);
        enter(the(m_panel.get(), "access"), "clerks");
        for (const char* id : {"a", "b"}) {
            QCOMPARE(node(id)["duration"], Value("60"));
            QCOMPARE(node(id)["access"], Value(List{"clerks"}));
        }
        QCOMPARE(steps(), 2);
    }

    void aTableTakesAPaste()
    {
        QApplication::clipboard()->setText("2\t007\tx\n3\t\"a\tb\"\n");
        click(select({"t"}), "Paste");
        QCOMPARE(node("t")["rows"], parseJson(R"([{"id": 1, "most": 5, "column": null},
            {"id": 2, "most": "007", "column": "x"}, {"id": 3, "most": "a\tb", "column": null}])"));
    }
};

SLUICE_TEST(PropertyPanelTest)
#include "PropertyPanelTest.moc"
