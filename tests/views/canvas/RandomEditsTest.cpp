#include "tests/views/canvas/CanvasFixture.h"

#include "model/base/Text.h"
#include "model/edit/Add.h"
#include "model/edit/Arrange.h"
#include "model/edit/ChangeKind.h"
#include "model/edit/Clipboard.h"
#include "model/edit/Flows.h"
#include "model/edit/Keys.h"
#include "model/edit/Remove.h"

#include <QApplication>
#include <QRandomGenerator>

#include <set>

using namespace sluice;
using namespace sluice::testing;

class RandomEditsTest : public QObject {
    Q_OBJECT

    QRandomGenerator m_random;

    int below(std::size_t limit) { return m_random.bounded(int(limit)); }
    QPointF somePoint() { return {double(below(2400)), double(below(1600))}; }

    template <typename T>
    std::string oneOf(const Collection<T>& things)
    {
        return things.empty() ? "" : things[below(things.size())].id;
    }

    void editAtRandom(Project& project)
    {
        const Graph graph = mainOf(project);
        const Diagram diagram = project.diagramOf("main");
        const std::string node = oneOf(graph.nodes);
        const std::string flow = oneOf(graph.flows);
        const Ids some{node, oneOf(graph.nodes), oneOf(graph.nodes), oneOf(diagram.notes), oneOf(diagram.lanes)};
        const Kind kind = kinds()[below(kinds().size())].kind;
        const Stencil stencil = below(12) > 0 ? Stencil::blank(kind) : below(3) > 0 ? Stencil::note() : Stencil::lane();
        const Node* other = graph.nodes.find(some[1]);
        const Drop drop{somePoint(), other != nullptr && other->kind == Kind::Scope ? other->id : ""};
        const QPointF step = somePoint() / 8 - QPointF(150, 100);
        const std::vector<std::function<void()>> edits{
            [&] { removeElements(project, "main", some); },
            [&] { removeElements(project, "main", {flow}); },
            [&] { add(project, "main", stencil, drop); },
            [&] { add(project, "main", stencil, {.at = drop.at, .flow = flow}); },
            [&] { add(project, "main", Stencil::blank(Kind::Catch), {.at = drop.at, .host = node}); },
            [&] { append(project, "main", node, stencil); },
            [&] { append(project, "main", flow, other != nullptr ? Stencil::copyOf(graph, *other) : stencil); },
            [&] { connectNodes(project, "main", node, some[1]); },
            [&] { reconnect(project, "main", flow, Terminal(below(2)), node); },
            [&] { changeKind(project, "main", node, kind); },
            [&] { rename(project, "main", below(2) > 0 ? node : flow, "name " + std::to_string(below(9))); },
            [&] { setFlowKey(project, "main", flow, "default", true); },
            [&] { setBends(project, "main", flow, {drop.at, drop.at + QPointF(0, 64)}); },
            [&] { moveElements(project, "main", some, step); },
            [&] { putDown(project, "main", {node}, step, drop); },
            [&] { putDown(project, "main", {node}, step, {.host = some[1]}); },
            [&] { align(project, "main", some, Qt::AlignVCenter); },
            [&] { distribute(project, "main", some, Qt::Horizontal); },
            [&] { makeSpace(project, "main", below(2) > 0 ? Qt::Horizontal : Qt::Vertical, drop.at.x(), step.x()); },
            [&] { resize(project, "main", node, {placeOf(project, node).topLeft(), QSizeF(below(400), below(300))}); },
            [&] { setCollapsed(project, "main", node, below(2) > 0); },
            [&] { duplicate(project, "main", some); },
            [&] {
                if (const std::string text = copyText(project, "main", some); !text.empty())
                    paste(project, "main", text, drop);
            },
        };
        edits[graph.nodes.size() > 40 ? 0 : below(edits.size())]();
    }

    /// What no edit may bring about; empty if all is well.
    static std::string faultIn(const Project& project)
    {
        const Workflow& graph = mainOf(project);
        std::set<std::string> defaults;
        for (const Flow& flow : graph.flows) {
            if (!graph.nodes.contains(flow.from) || !graph.nodes.contains(flow.to))
                return flow.id + " dangles";
            if (const Refusal refusal = refuseEnds(graph, nodeOf(project, flow.from), nodeOf(project, flow.to)))
                return flow.id + ": " + refusal->english();
            if (flow["default"].isTrue() && !defaults.insert(flow.from).second)
                return flow.id + " is a second default";
            for (const Terminal end : {Terminal::Source, Terminal::Target}) {
                const List all = portsFor(graph, flow, end);
                if (all.empty() ? !flow[portKey(end)].isNull() : std::ranges::count(all, flow[portKey(end)]) != 1)
                    return flow.id + " has a bad port";
            }
        }
        for (const Node& node : graph.nodes) {
            if (!holderOf(node).empty() && !graph.nodes.contains(holderOf(node)))
                return node.id + " has lost its holder";
            if (node.kind == Kind::Boundary && node.parent() != scopeOf(graph, node))
                return node.id + " is not in its activity's scope";
            if (isHalfOfPair(node) &&
                (otherHalf(graph, node) == nullptr || otherHalf(graph, *otherHalf(graph, node)) != &node))
                return node.id + " is not one of a pair";
        }
        return project.diagramOf("main").shapes.size() == graph.nodes.size() ? "" : "shapes and nodes differ";
    }

private Q_SLOTS:
    void thousandsOfEditsUndoAndRedoToTheSameBytes()
    {
        m_random.seed(7);
        Document document;
        document.reset(richSketch());
        document.setAuthor("ann");
        const CanvasView view(document, "main");
        std::vector<std::string> texts{projectText(document.project())};
        while (texts.size() <= 3000) {
            document.edit("Edit", [this](Project& project) { editAtRandom(project); });
            if (document.undoStack().count() < std::ssize(texts))
                continue;
            texts.push_back(projectText(document.project()));
            QCOMPARE(faultIn(document.project()).c_str(), "");
        }
        QCOMPARE(projectText(parseProject(texts.back())), texts.back());
        for (std::size_t i = texts.size() - 1; i-- > 0;) {
            document.undoStack().undo();
            QCOMPARE(projectText(document.project()), texts[i]);
        }
        QCOMPARE(view.scene().nodes().size(), mainOf(richSketch()).nodes.size());
        for (std::size_t i = 1; i < texts.size(); ++i) {
            document.undoStack().redo();
            QCOMPARE(projectText(document.project()), texts[i]);
        }
    }

    void aimlessHandLeavesASoundProject()
    {
        m_random.seed(11);
        CanvasFixture canvas(richSketch());
        const QStringList keys{"Tab, Down, Return",
                               "K, Return",
                               "C, Return",
                               "Del",
                               "Right",
                               "Alt+Left",
                               "Up",
                               "Return",
                               "Ctrl+D",
                               "S",
                               "E",
                               "J",
                               "Esc",
                               "Ctrl+L",
                               "Shift+Left",
                               "Alt+Shift+Right"};
        const auto somewhere = [&] {
            const Scene& scene = canvas.view.scene();
            const QRectF near = scene.bounds(below(3) > 0 ? oneOf(scene.graph().nodes) : oneOf(scene.graph().flows));
            return below(4) > 0 ? near.center() : near.bottomRight() + QPointF(below(12), below(12));
        };
        for (int round = 0; round < 500; ++round) {
            const int act = below(6);
            if (act == 0)
                canvas.drop(Stencil::blank(kinds()[below(kinds().size())].kind), somewhere());
            else if (act == 1)
                canvas.drag(canvas.padButton(ContextPad::Button::Connect), somewhere());
            else if (act == 2)
                canvas.click(somewhere());
            else if (const QPointF from = somewhere(); act == 3)
                canvas.drag(from, somewhere());
            else
                canvas.press(QKeySequence(keys[below(keys.size())]));
            if (QWidget* popup = QApplication::activePopupWidget())
                popup->close();
            QCOMPARE(faultIn(canvas.project()).c_str(), "");
        }
        QVERIFY(canvas.document.undoStack().count() > 100);
        QVERIFY(canvas.undoes(canvas.document.undoStack().count()));
    }
};

SLUICE_TEST(RandomEditsTest)
#include "RandomEditsTest.moc"
