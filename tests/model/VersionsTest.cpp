#include "model/versions/Versions.h"

#include "model/edit/Keys.h"
#include "model/edit/Remove.h"
#include "model/format/ProjectFile.h"
#include "model/rules/Patterns.h"
#include "model/rules/Profiles.h"
#include "tests/support/Testing.h"

using namespace sluice;

class VersionsTest : public QObject {
    Q_OBJECT

    const RoutingRules m_split = rulesForPattern(Pattern::ParallelSplit, {}, {});
    const RoutingRules m_merge = rulesForPattern(Pattern::ParallelMerge, {}, {});
    Project m_project;

    const Workflow& main() const { return m_project.workflows[0]; }

private Q_SLOTS:
    void init()
    {
        m_project = parseProject(R"({"format": "sluice/1", "workflows": [
            {"id": "main", "variables": {"a": 1}, "flows": [{"id": "f", "from": "g", "to": "t"}],
             "nodes": [{"id": "g", "kind": "generic", "profile": "used"}, {"id": "t", "kind": "task", "x": 9, "y": 9}]},
            {"id": "other", "nodes": [{"id": "g", "kind": "generic"}]}]})");
        putProfile(m_project, "used", m_split);
        putProfile(m_project, "unused", m_split);
        QCOMPARE(publishVersion(m_project, "main"), 1);
    }

    void freezesTheProfilesInUse()
    {
        putProfile(m_project, "used", m_merge);
        m_project = parseProject(projectText(m_project));
        const List& profiles = main().versions[0].keys["profiles"].items();
        QCOMPARE(profiles.size(), 1U);
        QVERIFY(rulesOfProfile(profiles[0]) == m_split);
    }

    void aTagNamesOneVersion()
    {
        setVersionTags(m_project, "main", 1, {"prod", "old"});
        setVersionTags(m_project, "main", publishVersion(m_project, "main"), {"prod"});
        QCOMPARE(main().versions[0].keys["tags"], Value(List{"old"}));
        QVERIFY(main().versions[1].hasTag("prod"));
    }

    void restoresEverything()
    {
        const std::string published = projectText(m_project);
        removeElements(m_project, "main", {"t"});
        putProfile(m_project, "used", m_merge);
        restoreVersion(m_project, "main", 1);
        QCOMPARE(projectText(m_project), published);
    }

    void restoringLeavesOthersTheirProfile()
    {
        setNodeKey(m_project, "other", "g", "profile", "used");
        putProfile(m_project, "used", m_merge);
        restoreVersion(m_project, "main", 1);
        QVERIFY(rulesOfProfile(entryNamed(m_project["profiles"], "used")) == m_merge);
        QVERIFY(rulesOfProfile(entryNamed(m_project["profiles"], main().nodes[0]["profile"].text())) == m_split);
    }

    void comparesMeaning()
    {
        setNodeKey(m_project, "main", "t", "audit", Map{{"changedBy", "Ada"}});
        QVERIFY(compareVersions(m_project, "main", 1, {}).empty());
        putProfile(m_project, "used", m_merge);
        removeElements(m_project, "main", {"t"});
        const std::vector<Difference> differences = compareVersions(m_project, "main", 1, {});
        QCOMPARE(differences.size(), 3U);
        QVERIFY(differences[0].id == "t" && differences[0].change == Difference::Change::Removed);
        QCOMPARE(differences[1].keys.at(0).english(), "Routing rules");
        QVERIFY(compareVersions(m_project, "main", {}, 1).back().change == Difference::Change::Added);
    }
};

SLUICE_TEST(VersionsTest)
#include "VersionsTest.moc"
