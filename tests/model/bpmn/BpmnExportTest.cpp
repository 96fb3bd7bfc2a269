#include "model/base/Files.h"
#include "model/base/Text.h"
#include "model/bpmn/Definitions.h"
#include "model/edit/Draft.h"
#include "model/edit/Keys.h"
#include "model/edit/Remove.h"
#include "model/format/Combine.h"
#include "model/format/ProjectFile.h"
#include "model/geometry/Tidy.h"
#include "model/usage/Usages.h"
#include "tests/support/Bpmn.h"

#include <QDirIterator>
#include <QProcess>

using namespace sluice;

/// With SLUICE_BPMN_FILES naming a folder, its .bpmn files are edited too. With SLUICE_BPMN_SCHEMA naming BPMN20.xsd,
/// exports are validated.
class BpmnExportTest : public QObject {
    Q_OBJECT

    using Owners = std::set<std::string>;

    /// Each attribute and text, under the id of the model element that it belongs to or shows.
    static std::multiset<std::pair<std::string, std::string>> factsOf(const std::string& bytes)
    {
        XmlDocument document(XmlText::decode(bytes).text);
        const bpmn::Definitions definitions(document);
        std::multiset<std::pair<std::string, std::string>> facts;
        for (const XmlElement* at = &document.root(); at != nullptr; at = at->following(document.root())) {
            const XmlElement* owner = at;
            while (owner->parent != nullptr && owner->get("bpmnElement").empty() &&
                   (owner->get("id").empty() || owner->uri != bpmn::model.uri))
                owner = owner->parent;
            const bool isListEntry = at->name == "incoming" || at->name == "outgoing" || at->name == "flowNodeRef";
            const XmlElement* meant = definitions.find(isListEntry ? trimmed(at->text) : owner->get("bpmnElement"));
            const std::string id((meant != nullptr ? meant : owner)->get("id"));
            facts.emplace(id, std::string(at->name) + ">" + std::string(at->text));
            for (const XmlAttribute& each : at->attributes)
                facts.emplace(id, std::string(at->name).append(" ").append(each.name).append("=").append(each.value));
        }
        return facts;
    }

    static Owners ownersOfDifferences(const std::string& before, const std::string& after)
    {
        std::vector<std::pair<std::string, std::string>> differences;
        std::ranges::set_symmetric_difference(factsOf(before), factsOf(after), std::back_inserter(differences));
        Owners owners;
        for (const auto& [owner, fact] : differences)
            owners.insert(owner);
        return owners;
    }

    /// The node, and the lines that end at it.
    static Owners withItsLines(const std::string& bytes, const std::string& node)
    {
        XmlDocument document(XmlText::decode(bytes).text);
        const bpmn::Definitions definitions(document);
        Owners owners{node};
        for (const XmlElement* at = &document.root(); at != nullptr; at = at->following(document.root())) {
            const auto touches = [&](const XmlElement* end) {
                return end != nullptr && owners.contains(std::string(end->get("id")));
            };
            const bool isLine =
                touches(definitions.find(at->get("sourceRef"))) || touches(definitions.find(at->get("targetRef")));
            if (isLine || touches(at->parent))
                owners.emplace(at->get("id"));
        }
        return owners;
    }

    static bool isValid(const std::string& bytes)
    {
        const QString schema = qEnvironmentVariable("SLUICE_BPMN_SCHEMA");
        if (schema.isEmpty())
            return true;
        QProcess lint;
        lint.start("xmllint", {"--nonet", "--noout", "--huge", "--schema", schema, "-"});
        lint.write(QByteArray::fromStdString(bytes));
        lint.closeWriteChannel();
        return lint.waitForFinished() && lint.exitCode() == 0;
    }

    static Project opened(const std::string& bytes)
    {
        Project project = parseBpmn(bytes).project;
        placeMissing(project);
        return parseProject(projectText(project));
    }

    static std::string textWithoutSource(Project project)
    {
        project.keys.remove("bpmn");
        return projectText(project);
    }

    template <typename Change>
    static std::string exportedAfter(Project project, const std::string& id, const Change& change)
    {
        Workflow workflow = *project.workflows.find(id);
        Diagram diagram = project.diagramOf(id);
        change(workflow, diagram);
        project.workflows.put(workflow);
        project.diagrams.put(diagram);
        return bpmnText(project);
    }

private Q_SLOTS:
    void anEditChangesJustThat_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("two pools") << QByteArray::fromStdString(testing::drawnCollaboration());
        const QString folder = qEnvironmentVariable("SLUICE_BPMN_FILES");
        for (QDirIterator files(folder, {"*.bpmn"}, QDir::Files, QDirIterator::Subdirectories);
             !folder.isEmpty() && files.hasNext();) {
            try {
                const std::string bytes = readBytes(files.next());
                parseBpmn(bytes);
                QTest::newRow(qPrintable(files.fileName())) << QByteArray::fromStdString(bytes);
            } catch (const Error& error) {
                qInfo() << "Left out:" << error.inFile(files.fileName()).message().translated();
            }
        }
    }

    void anEditChangesJustThat()
    {
        QFETCH(QByteArray, file);
        const std::string source = file.toStdString();
        const Project project = opened(source);
        QVERIFY(bpmnText(project) == source);
        const auto isPlain = [](const Node& node) { return node.kind == Kind::Task || node.kind == Kind::Manual; };
        const bool hasTasks = std::ranges::any_of(project.workflows, [&](const Workflow& each) {
            return std::ranges::any_of(each.nodes,
                                       [&](const Node& node) { return isPlain(node) && node.parent().empty(); });
        });
        const auto isTask = [&](const Node& node) {
            if (hasTasks)
                return isPlain(node) && node.parent().empty();
            // An event may be known by its name, and then a rename has to note the old one.
            return node.kind != Kind::Scope && node.kind != Kind::End && !node.keys.contains("ref");
        };
        const auto workflow = std::ranges::find_if(
            project.workflows, [&](const Workflow& each) { return std::ranges::any_of(each.nodes, isTask); });
        QVERIFY(workflow != project.workflows.end());
        const std::string id = std::ranges::find_if(workflow->nodes, isTask)->id;
        const bool isDrawn = !parseBpmn(source).project.diagramOf(workflow->id).shapes.empty();
        const Owners near = withItsLines(source, id);

        const std::string renamed = exportedAfter(project, workflow->id, [&](Workflow& graph, Diagram&) {
            graph.nodes.change(id, [](Node& node) {
                node.keys.set("name", "R&D");
                node.keys.set("audit", Map{{"by", "me"}});
            });
        });
        QCOMPARE(ownersOfDifferences(source, renamed), Owners{id});
        QVERIFY(renamed.find("sluice") == std::string::npos);

        const std::string moved = exportedAfter(project, workflow->id, [&](Workflow&, Diagram& diagram) {
            diagram.shapes.change(id, [](Shape& shape) { shape.centre += QPointF(20, 12); });
        });
        QVERIFY(!isDrawn || std::ranges::includes(near, ownersOfDifferences(source, moved)));
        const auto centreIn = [&](const Project& any) { return any.diagramOf(workflow->id).shapes.find(id)->centre; };
        QVERIFY((centreIn(opened(moved)) - centreIn(project) - QPointF(20, 12)).manhattanLength() < 0.1);

        const std::string added = exportedAfter(project, workflow->id, [&](Workflow& graph, Diagram&) {
            Node fresh{"fresh", Kind::Manual};
            assignKey(fresh.keys, {}, "parent", graph.nodes.find(id)->keys["parent"]);
            graph.nodes.put(fresh);
            graph.flows.put({"toFresh", id, "fresh"});
        });
        Owners ofAdded = ownersOfDifferences(source, added);
        ofAdded.erase(workflow->nodes.find(id)->parent()); // It may grow.
        QCOMPARE(ofAdded, (Owners{"fresh", "toFresh"}));

        const std::string deleted = exportedAfter(project, workflow->id, [&](Workflow& graph, Diagram&) {
            graph.nodes.remove(id);
            graph.flows.removeIf([&](const Flow& flow) { return flow.from == id || flow.to == id; });
        });
        Owners mayDiffer = near;
        for (const Flow& flow : workflow->flows) {
            if (source.find(flow.id) == std::string::npos) // A flow without an id counts as part of its process.
                mayDiffer.insert(workflow->id);
            if (flow.to == id && flow["default"].isTrue())
                mayDiffer.insert(flow.from);
        }
        QVERIFY(!opened(deleted).workflows.find(workflow->id)->nodes.contains(id));
        QVERIFY(std::ranges::includes(mayDiffer, ownersOfDifferences(source, deleted)));
        QVERIFY(!isValid(source) || (isValid(renamed) && isValid(moved) && isValid(added) && isValid(deleted)));
    }

    void ownProjectsComeBackExactly_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString folder : {"tests/cases", "resources/examples"}) {
            for (QDirIterator files(testing::sourcePath(folder), {"*.sluice"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = files.next();
                QTest::newRow(qPrintable(files.fileName())) << path;
            }
        }
    }

    void ownProjectsComeBackExactly()
    {
        QFETCH(QString, path);
        Project project = loadProject(path);
        const std::string exported = bpmnText(project);
        const Project back = parseBpmn(exported).project;
        for (const Workflow& workflow : project.workflows)
            project.diagrams.put(placeMissing(workflow, project.diagramOf(workflow.id)));
        const QStringList lines = qs(textWithoutSource(back)).split('\n');
        QCOMPARE(lines, qs(projectText(project)).split('\n'));
        QCOMPARE(bpmnText(back), exported);
        QVERIFY(isValid(exported));
    }

    void aCollaborationIsWrittenAfresh()
    {
        Project project = opened(testing::drawnCollaboration());
        project.keys.remove("bpmn");
        const std::string exported = bpmnText(project);
        const Project back = parseBpmn(exported).project;
        QCOMPARE(back["collaborations"], project["collaborations"]);
        for (const Annotation& note : project.diagramOf("buyer").notes)
            QVERIFY(*back.diagramOf("buyer").notes.find(note.id) == note);
        QVERIFY(isValid(exported));
    }

    void aChangeOfKindKeepsTheVendorsData()
    {
        const std::string exported =
            exportedAfter(opened(testing::drawnCollaboration()), "buyer", [](Workflow& graph, Diagram&) {
                graph.nodes.change("ask", [](Node& node) {
                    node.kind = Kind::Http;
                    node.keys.set("url", "/orders");
                });
            });
        QVERIFY(qs(exported).contains("<serviceTask id='ask' name='Ask' vendor:form='unused:form' sluice:keys="));
        QCOMPARE(opened(exported).workflows[0].nodes.find("ask")->kind, Kind::Http);
        QVERIFY(isValid(exported));
    }

    void aNewWorkflowIdChangesJustThat()
    {
        Project project = opened(testing::drawnCollaboration());
        renameSymbol(project, {Symbol::Type::Workflow, "buyer"}, "client");
        QCOMPARE(qs(bpmnText(project)), qs(testing::drawnCollaboration()).replace("'buyer'", "'client'"));
    }

    void anEditedConditionKeepsItsLanguage()
    {
        const auto edited = [](const std::string& original, const char* when) {
            const std::string source = testing::bpmnDocument(
                "<process id='p'><task id='a'/><sequenceFlow id='f' sourceRef='a' targetRef='a'><conditionExpression>" +
                original + "</conditionExpression></sequenceFlow></process>");
            return qs(exportedAfter(opened(source), "p", [&](Workflow& graph, Diagram&) {
                graph.flows.change("f", [&](Flow& flow) { flow.keys.set("when", when); });
            }));
        };
        QVERIFY(edited("${a}", "a == 'x' || b").contains(">${a == 'x' || b}<"));
        QVERIFY(edited("= a", "a == 'x' || b").contains(R"(>= a = "x" or b<)"));
        QVERIFY(!edited("${a}", "b").contains("sluice"));
        QVERIFY(edited("${a}", "sum(a) == 1").contains(R"(language="urn:sluice:expression">sum(a) == 1<)"));
    }

    void severalFilesBecomeOne()
    {
        const auto file = [](const std::string& id) {
            return opened(testing::bpmnDocument("<process id='" + id +
                                                "'><startEvent id='s'/><endEvent id='e' vendor:mark='" + id + "'/>" +
                                                testing::bpmnChain({"s", "e"}) + "</process>"));
        };
        const Project both = combined(file("p"), file("q"));
        const std::string exported = bpmnText(both);
        QVERIFY(qs(exported).contains("vendor:mark='q'") && isValid(exported));
        QCOMPARE(textWithoutSource(opened(exported)), textWithoutSource(both));
        QVERIFY_THROWS_EXCEPTION(Error, combined(both, file("q")));
    }

    void aSavedProjectKeepsNothingThatWasDeletedOrRewritten()
    {
        Project project = opened(testing::drawnCollaboration());
        removeElements(project, "buyer", {"ask", "early"});
        rename(project, "buyer", "hint", "Later");
        const QTemporaryDir folder;
        saveProject(project, folder.filePath("a.sluice"));
        const QString saved = qs(readFile(folder.filePath("a.sluice")));
        for (const QString gone : {"Politely", "1 < 2", "Early", "Soon"})
            QVERIFY2(!saved.contains(gone), qPrintable(gone));
        QCOMPARE(bpmnText(loadProject(folder.filePath("a.sluice"))), bpmnText(project));
    }

    void aPathEndingInBpmnIsSavedAsBpmn()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.bpmn"), testing::drawnCollaboration());
        saveProject(loadProject(folder.filePath("a.bpmn")), folder.filePath("b.BPMN"));
        QCOMPARE(readFile(folder.filePath("b.BPMN")), testing::drawnCollaboration());
    }
};

SLUICE_TEST(BpmnExportTest)
#include "BpmnExportTest.moc"
