#include "engine/scenario/Scenario.h"
#include "model/format/ProjectFile.h"
#include "model/geometry/Tidy.h"
#include "model/refactor/Refactor.h"
#include "tests/model/geometry/LayoutFaults.h"
#include "tests/support/Testing.h"

#include <QDirIterator>

#include <deque>

using namespace sluice;

/// Extracts and inlines all over the cases and examples, and plays their scenarios after each change.
class RefactorCasesTest : public QObject {
    Q_OBJECT

    using Selection = std::vector<std::string>;

    /// From each node: the first one, two, three… nodes that a walk along the flows meets, broad or deep.
    static std::set<Selection> selectionsIn(const Graph& graph)
    {
        std::set<Selection> all;
        for (const Node& first : graph.nodes) {
            for (const bool isBroad : {true, false}) {
                std::set<std::string> chosen;
                for (std::deque<std::string> open{first.id}; !open.empty();) {
                    const std::string id = open.front();
                    open.pop_front();
                    if (!chosen.insert(id).second)
                        continue;
                    all.emplace(chosen.begin(), chosen.end());
                    for (const Flow& flow : graph.flows) {
                        const Node* source = graph.nodes.find(flow.from);
                        if (flow.from == id || (source && source->keys["on"] == id))
                            open.insert(isBroad ? open.end() : open.begin(), flow.to);
                    }
                }
            }
        }
        return all;
    }

    void requireSound(const Project& project, const std::string& change)
    {
        const auto program = compile(Workspace(parseProject(projectText(project)), m_path));
        const auto complain = [&](const std::string& fault) {
            m_faults << m_path + ": " + QString::fromStdString(change + ": " + fault);
        };
        for (const Value& scenario : program->workspace.project()["scenarios"].items()) {
            if (const ScenarioResult result = playScenario(program, scenario); !result.passed())
                complain(result.name + ": " + result.error.english());
        }
        for (const Workflow& workflow : project.workflows) {
            if (const QString fault = testing::nodeFault(workflow, project.diagramOf(workflow.id)); !fault.isEmpty())
                complain(fault.toStdString());
        }
    }

    bool tryInlining(Project project, const std::string& workflow, const std::string& connector,
                     const std::string& change)
    {
        try {
            inlineConnector(project, workflow, connector);
        } catch (const Error&) {
            return false;
        }
        requireSound(project, change);
        return true;
    }

    void tryExtracting(Project project, const std::string& workflow, const Selection& selection)
    {
        const std::string change = "extracting " + toJson(List(selection.begin(), selection.end())) + " of " + workflow;
        try {
            const Extraction extraction = extractWorkflow(project, workflow, selection, "Part");
            ++m_extracted;
            requireSound(project, change);
            m_restored += tryInlining(project, workflow, extraction.connector, "inlining after " + change) ? 1 : 0;
        } catch (const Error&) {
            ++m_refused;
        }
    }

    QString m_path;
    QStringList m_faults;
    int m_extracted = 0;
    int m_restored = 0;
    int m_refused = 0;
    int m_inlined = 0;

private Q_SLOTS:
    void scenariosStillPass()
    {
        for (const char* folder : {"tests/cases", "resources/examples"}) {
            for (QDirIterator file(testing::sourcePath(folder), {"*.sluice"}, QDir::Files,
                                   QDirIterator::Subdirectories);
                 file.hasNext();) {
                Project project = loadProject(m_path = file.next());
                if (project["scenarios"].items().empty())
                    continue;
                placeMissing(project);
                for (const Workflow& workflow : project.workflows) {
                    for (const Selection& selection : selectionsIn(workflow))
                        tryExtracting(project, workflow.id, selection);
                    for (const Node& node : workflow.nodes)
                        m_inlined += tryInlining(project, workflow.id, node.id, "inlining " + node.id) ? 1 : 0;
                }
            }
        }
        qInfo("%d extracted, %d of them inlined again, %d refused; %d connectors inlined", m_extracted, m_restored,
              m_refused, m_inlined);
        for (const QString& fault : m_faults)
            qWarning().noquote() << fault;
        QCOMPARE(m_faults.size(), 0);
        // Refusing everything would keep the scenarios passing too.
        QVERIFY(m_extracted > 400 && m_inlined >= 5);
        QCOMPARE(m_restored, m_extracted);
    }
};

SLUICE_TEST(RefactorCasesTest)
#include "RefactorCasesTest.moc"
