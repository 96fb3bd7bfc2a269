#include "model/edit/Placing.h"
#include "tests/views/editors/Driving.h"
#include "views/properties/PropertyPanel.h"

using namespace sluice;
using namespace sluice::driving;

class PlacementTest : public QObject {
    Q_OBJECT

    Document m_document;
    std::unique_ptr<PropertyPanel> m_panel;

    void choose(const Ids& selected, const QString& key, const QString& label)
    {
        m_document.select({"main", selected});
        pick(the<QComboBox>(m_panel.get(), key), label);
    }

    QRectF bounds(const std::string& id) const
    {
        return boundsIn(*m_document.currentWorkflow(), m_document.project().diagramOf("main"), id);
    }

private Q_SLOTS:
    void init()
    {
        m_document.reset(projectOf(R"("workflows": [{"id": "main", "name": "Main", "nodes": [
            {"id": "box", "kind": "scope", "name": "Box", "x": 0, "y": 400, "width": 300, "height": 160},
            {"id": "inner", "kind": "task", "name": "Inner", "parent": "box", "x": -60, "y": 400},
            {"id": "a", "kind": "task", "name": "First", "x": 0, "y": 0},
            {"id": "b", "kind": "task", "name": "Second", "x": 200, "y": 0},
            {"id": "late", "kind": "boundary", "on": "a", "event": "timer", "x": 30, "y": 28}],
            "flows": [{"from": "a", "to": "b"}]}])"));
        m_panel = std::make_unique<PropertyPanel>(m_document);
        present(*m_panel, {336, 1400});
    }

    void cleanup() { m_panel.reset(); }

    void movesNodesIntoAScopeAndOutAgain()
    {
        choose({"a", "b"}, "parent", "Box");
        for (const char* id : {"a", "b", "late"})
            QCOMPARE(nodeOf(m_document, id).parent(), "box");
        QVERIFY(bounds("box").contains(bounds("a") | bounds("b")));
        QVERIFY(!bounds("inner").intersects(bounds("a") | bounds("b")));
        choose({"a", "b"}, "parent", "Main");
        QCOMPARE(nodeOf(m_document, "late").parent(), "");
        QVERIFY(!bounds("box").intersects(bounds("a") | bounds("b")));
        QCOMPARE(m_document.undoStack().count(), 2);
    }

    void saysWhyAFlowKeepsANodeOut()
    {
        choose({"a"}, "parent", "Box");
        QVERIFY(says(m_panel.get(), "would cross the edge"));
        QCOMPARE(the<QComboBox>(m_panel.get(), "parent")->currentText(), "Main");
        QCOMPARE(m_document.undoStack().count(), 0);
    }

    void movesABoundaryEventToAnotherTask()
    {
        choose({"late"}, "on", "Inner");
        QCOMPARE(nodeOf(m_document, "late")["on"], Value("inner"));
        QCOMPARE(nodeOf(m_document, "late").parent(), "box");
        QVERIFY(bounds("late").intersects(bounds("inner")));
        m_document.undoStack().undo();
        QCOMPARE(the<QComboBox>(m_panel.get(), "on")->currentText(), "First");
    }
};

SLUICE_TEST(PlacementTest)
#include "PlacementTest.moc"
