#include "tests/views/canvas/CanvasFixture.h"

#include "model/base/Files.h"
#include "model/edit/Keys.h"
#include "tests/support/Cases.h"
#include "views/canvas/CanvasCommands.h"
#include "views/canvas/Export.h"
#include "views/canvas/Minimap.h"
#include "views/canvas/layers/FindingBadges.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>
#include <QPdfWriter>
#include <QTemporaryDir>
#include <QToolTip>
#include <QXmlStreamReader>

using namespace sluice;
using namespace sluice::testing;

class CanvasLookTest : public QObject {
    Q_OBJECT

    /// The texts that are written in an SVG picture of the project.
    static QStringList textsOf(const Project& project)
    {
        const QTemporaryDir folder;
        exportPicture(project, "main", folder.filePath("a.svg"));
        QXmlStreamReader xml(QByteArray::fromStdString(readFile(folder.filePath("a.svg"))));
        QStringList texts;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && (xml.name() == u"text" || xml.name() == u"title"))
                texts << xml.readElementText();
        }
        return xml.hasError() ? QStringList{xml.errorString()} : texts;
    }

    /// How many pixels in the area are not the canvas's own colour.
    static int inkIn(CanvasFixture& canvas, const QRectF& area)
    {
        const QImage part = canvas.look().copy(canvas.view.toWidget().mapRect(area).toRect());
        int count = 0;
        for (int i = 0; i < part.width() * part.height(); ++i)
            count += int(part.pixelColor(i % part.width(), i / part.width()) != colours().canvas);
        return count;
    }

private Q_SLOTS:
    void cleanup() { Theme::instance().setMode(Theme::Mode::Light); }

    void canvasHasADotGridInBothThemes()
    {
        CanvasFixture canvas(chainSketch());
        for (const Theme::Mode mode : {Theme::Mode::Light, Theme::Mode::Dark}) {
            Theme::instance().setMode(mode);
            QCOMPARE(canvas.colourAt({32, 160}), colours().gridDot);
            QCOMPARE(canvas.colourAt({40, 168}), colours().canvas);
            QCOMPARE(canvas.colourAt({250, -16}), colours().node);
        }
    }

    void defaultFlowIsABrokenLine()
    {
        CanvasFixture canvas(chainSketch());
        const QRectF stretch(470, -3, 100, 6);
        const int solid = inkIn(canvas, stretch);
        canvas.view.select({"f3"});
        canvas.trigger("defaultFlow");
        canvas.view.select({});
        QVERIFY(inkIn(canvas, stretch) > solid * 0.4);
        QVERIFY(inkIn(canvas, stretch) < solid * 0.7);
    }

    void gatewaysShowPortsAndOutputsAndAnAsyncConnectorItsLetter()
    {
        Project project = richSketch();
        const QString texts = textsOf(project).join('|');
        for (const char* part : {"|1|11|2|12|3|13|4|14|5|15", "|1|open|", "|2|otherwise|", "|checks|Split|"})
            QVERIFY2(texts.contains(part), part);
        QVERIFY(!textsOf(project).contains("A"));
        setNodeKey(project, "main", "call", "mode", "async");
        QVERIFY(textsOf(project).contains("A"));
    }

    void selectedSplitLightsItsJoinAndTintsWhatLiesBetween()
    {
        CanvasFixture canvas(richSketch());
        canvas.view.select({"split"});
        QCOMPARE(canvas.colourAt({384, -13}), colours().selection);
        QVERIFY(canvas.colourAt({248, 8}) != colours().canvas);
        QCOMPARE(canvas.colourAt({472, 56}), colours().canvas);
        canvas.view.select({"s"});
        QCOMPARE(canvas.colourAt({248, 8}), colours().canvas);
    }

    void whatTheCanvasSaysHasRoomOnItsPlate()
    {
        CanvasFixture canvas(chainSketch());
        canvas.view.tell("No flow can leave an end event.", QPointF(0, 100));
        QCOMPARE(canvas.colourAt({160, 127}), colours().text);
    }

    void everyCaseCanBeShownAndDuplicated_data() { addCaseRows("workflows"); }

    void everyCaseCanBeShownAndDuplicated()
    {
        QFETCH(QString, path);
        QTest::failOnWarning(QRegularExpression("QPainter|QImage"));
        Document document;
        document.reset(loadProject(path));
        CanvasView view(document, document.selection().workflow);
        view.zoomToFit();
        QVERIFY(!view.grab().isNull());
        const std::size_t count = view.scene().nodes().size();
        CanvasCommands(view).selectAll();
        CanvasCommands(view).duplicate();
        QCOMPARE(view.scene().nodes().size(), 2 * count);
    }

    void namesAreNeverMarkup()
    {
        Project project = chainSketch();
        project.workflows.change("main", [](Workflow& workflow) { workflow.keys.set("name", "<b>R&D</b>"); });
        for (const char* id : {"a", "s", "f3"})
            rename(project, "main", id, "<b>R&D</b>");
        QCOMPARE(textsOf(project).count("<b>R&D</b>"), 4);
        CanvasFixture canvas(project);
        QHelpEvent help(QEvent::ToolTip, canvas.pixelOf({200, 0}), canvas.view.mapToGlobal(canvas.pixelOf({200, 0})));
        QCoreApplication::sendEvent(&canvas.view, &help);
        QVERIFY(QToolTip::text().contains("&lt;b&gt;R&amp;D"));
        QToolTip::hideText();
    }

    void badgeShowsAFindingAndSelectsItsCause()
    {
        CanvasFixture canvas(chainSketch());
        const QRectF badge = FindingBadges::badgeOf("b", canvas.view);
        const QImage plain = canvas.look();
        canvas.view.setFindings({{.code = "race", .workflow = "elsewhere", .nodes = {"b"}}});
        QCOMPARE(canvas.look(), plain);
        canvas.view.setFindings({{.code = "race", .workflow = "main", .nodes = {"b", "a"}}});
        QCOMPARE(canvas.colourAt(badge.center() - QPointF(5, 0)), colours().error);
        std::string_view clicked;
        connect(&canvas.view, &CanvasView::findingClicked, [&](const Finding& finding) { clicked = finding.code; });
        canvas.click(badge.center());
        QCOMPARE(clicked, "race");
        QCOMPARE(canvas.view.selection(), Ids{"b"});
    }

    void minimapTakesTheViewWhereItIsPressed()
    {
        CanvasFixture canvas(chainSketch());
        auto* minimap = canvas.view.findChild<Minimap*>();
        minimap->grab();
        QTest::mouseClick(minimap, Qt::LeftButton, {}, {155, minimap->height() / 2});
        QVERIFY(QLineF(canvas.view.visibleArea().center(), {600, 0}).length() < 40);
        canvas.actions.showMinimap->toggle();
        QVERIFY(!minimap->isVisible());
    }

    void minimapCoversNothingOfADiagramThatFits()
    {
        CanvasFixture canvas(testing::sketch(
            R"({"id": "a", "kind": "task", "x": 0, "y": 0}, {"id": "b", "kind": "task", "x": 1500, "y": 1000})"));
        const auto* minimap = canvas.view.findChild<Minimap*>();
        canvas.view.zoomToFit();
        QVERIFY(minimap->geometry().contains(canvas.pixelOf(canvas.centreOf("b"))) && !minimap->isVisible());
        canvas.view.setZoom(1);
        QVERIFY(minimap->isVisible());
    }

    void thePadStaysClearOfTheMinimap()
    {
        CanvasFixture canvas(testing::sketch(
            R"({"id": "a", "kind": "task", "x": 0, "y": 0}, {"id": "b", "kind": "task", "x": 1500, "y": 1000})"));
        canvas.view.setZoom(1);
        canvas.view.select({"b"});
        const QRectF minimap = canvas.view.coveredPixels();
        canvas.view.panBy(minimap.bottomLeft() - canvas.pixelOf(canvas.centreOf("b")));
        QVERIFY(canvas.view.pad().rectOf(ContextPad::Button::Delete, canvas.view).right() < minimap.left());
    }

    void layersPaintEmphasiseAndExtendTheMenu()
    {
        struct Heat : CanvasLayer {
            void paintBelow(QPainter& painter, const CanvasView& view) const override
            {
                painter.fillRect(grown(view.scene().bounds("a"), 12), Qt::yellow);
            }
            void emphasise(const std::string& id, Emphasis& emphasis) const override
            {
                if (id == "b")
                    emphasis.fill = Qt::red;
            }
        } heat;
        CanvasFixture canvas(chainSketch());
        canvas.view.addLayer(&heat);
        QCOMPARE(canvas.colourAt({200, 36}), QColor(Qt::yellow));
        QCOMPARE(canvas.colourAt({250, -16}), colours().node);
        QCOMPARE(canvas.colourAt({450, -16}), QColor(Qt::red));
        canvas.view.removeLayer(&heat);
        QCOMPARE(canvas.colourAt({450, -16}), colours().node);

        Ids heard;
        connect(&canvas.view, &CanvasView::clicked, [&](const std::string& id) { heard.push_back(id); });
        connect(&canvas.view, &CanvasView::contextMenuOpening, [&](QMenu* menu, const std::string& id) {
            menu->addAction("Break here", [&heard, id] { heard.push_back(id); });
        });
        canvas.click({300, 0});
        canvas.choose({400, 0}, "Break here");
        QCOMPARE(heard, (Ids{"f2", "b"}));
        canvas.view.centreOn("e");
        QCOMPARE(canvas.view.visibleArea().center(), QPointF(600, 0));
    }

    void exportsWithoutSelectionOrTheme()
    {
        const QTemporaryDir folder;
        const QImage plain = pictureOf(chainSketch(), "main");
        CanvasFixture canvas(chainSketch());
        Theme::instance().setMode(Theme::Mode::Dark);
        canvas.view.select({"a"});
        canvas.trigger("copyAsPicture");
        QCOMPARE(QGuiApplication::clipboard()->image(), plain);
        exportPicture(canvas.project(), "main", folder.filePath("a.PNG"));
        QCOMPARE(QImage(folder.filePath("a.PNG")), plain);
        exportPicture(canvas.project(), "main", folder.filePath("a.pdf"));
        QVERIFY(readFile(folder.filePath("a.pdf")).starts_with("%PDF"));
        QVERIFY_THROWS_EXCEPTION(Error, exportPicture(canvas.project(), "main", folder.filePath("a.gif")));
        QVERIFY_THROWS_EXCEPTION(Error, exportPicture(canvas.project(), "main", folder.filePath("absent/a.png")));
        QVERIFY_THROWS_EXCEPTION(Error, exportPicture(canvas.project(), "absent", folder.filePath("a.png")));
    }

    void printsOnOnePage()
    {
        const QTemporaryDir folder;
        QPdfWriter printer(folder.filePath("page.pdf"));
        printPicture(richSketch(), "main", printer);
        const QByteArray pdf = QByteArray::fromStdString(readFile(folder.filePath("page.pdf")));
        QCOMPARE(pdf.count("/Type /Page\n"), 1);
        QVERIFY(pdf.contains("/FontDescriptor"));
    }
};

SLUICE_TEST(CanvasLookTest)
#include "CanvasLookTest.moc"
