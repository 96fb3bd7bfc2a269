#include "tests/fuzz/readers/Seeds.h"

#include "model/base/Files.h"
#include "model/expression/Functions.h"
#include "model/format/ProjectFile.h"
#include "model/geometry/Tidy.h"
#include "model/rules/RoutingRules.h"
#include "tests/support/Bpmn.h"

#include <QDirIterator>

#include <set>

namespace sluice::fuzz {
namespace {

std::vector<Value> seedProjects()
{
    std::set<QString> paths;
    for (const char* folder : {"tests/cases", "resources/examples"}) {
        QDirIterator files(testing::sourcePath(folder), {"*.sluice"}, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext())
            paths.insert(files.next());
    }
    std::vector<Value> projects;
    projects.reserve(paths.size());
    for (const QString& path : paths)
        projects.push_back(parseJson(readFile(path)));
    return projects;
}

void gatherExpressions(const Value& value, std::set<std::string>& found)
{
    for (const Value& item : value.items())
        gatherExpressions(item, found);
    for (const auto& [key, member] : value.members()) {
        if (member.isText() && (key == "when" || key == "value" || key == "expression" || key == "message"))
            found.insert(member.text());
        gatherExpressions(member, found);
    }
}

} // namespace

std::vector<std::string> expressionSeeds()
{
    std::set<std::string> found;
    for (const Value& project : seedProjects())
        gatherExpressions(project, found);
    for (const FunctionDescription& function : functions()) {
        for (const char* arguments : {"()", "(t)", "(n, 2)", "(l, n)", "(t, 'a.')", "(t, 1, n)", "(d, 'P1M')",
                                      "(d, n, 'months')", "(d, '2031-05-31', 'years')", "($x, l, [$x, m.a])"})
            found.insert(std::string(function.name) + arguments);
    }
    return {found.begin(), found.end()};
}

std::vector<std::string> projectSeeds()
{
    std::vector<std::string> seeds{projectText(parseBpmn(testing::drawnCollaboration()).project)};
    for (const Value& project : seedProjects())
        seeds.push_back(toJson(project.without("scenarios")));
    return seeds;
}

std::vector<std::string> rulesSeeds()
{
    std::vector<std::string> seeds;
    for (const Value& project : seedProjects()) {
        for (const Value& profile : project["profiles"].items()) {
            const Value& rules = profile["parameters"][rulesParameter];
            seeds.push_back(rules.isText() ? rules.text() : toJson(rules));
        }
    }
    return seeds;
}

std::vector<std::string> bpmnSeeds()
{
    std::vector<std::string> seeds{testing::drawnCollaboration()};
    for (const Value& value : seedProjects()) {
        Project project = projectFromValue(value.without("scenarios"));
        placeMissing(project);
        seeds.push_back(bpmnText(project));
    }
    return seeds;
}

std::vector<std::string> scenarioSeeds()
{
    std::vector<std::string> seeds;
    for (const Value& project : seedProjects()) {
        for (const Value& scenario : project["scenarios"].items())
            seeds.push_back(toJson(project.with("scenarios", List{scenario})));
    }
    return seeds;
}

} // namespace sluice::fuzz
