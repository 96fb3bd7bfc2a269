#include "tests/support/Sketch.h"

#include "model/base/Text.h"
#include "model/edit/Placing.h"
#include "model/format/ProjectFile.h"

#include <stdexcept>

namespace sluice::testing {
namespace {

template <typename T>
const T& required(const Collection<T>& things, const std::string& id)
{
    if (!things.contains(id))
        throw std::out_of_range("There is no " + id);
    return *things.find(id);
}

} // namespace

Project sketch(const std::string& nodes, const std::string& flows, const std::string& more)
{
    return parseProject(R"({"format": "sluice/1", "workflows": [{"id": "main", "nodes": [)" + nodes +
                        R"(], "flows": [)" + flows + "]" + (more.empty() ? "" : ", " + more) + "}]}");
}

Project chainSketch()
{
    return sketch(R"({"id": "s", "kind": "start", "x": 0, "y": 0},
                     {"id": "a", "kind": "task", "name": "First", "x": 200, "y": 0},
                     {"id": "b", "kind": "task", "name": "Second", "x": 400, "y": 0},
                     {"id": "e", "kind": "end", "x": 600, "y": 0})",
                  R"({"id": "f1", "from": "s", "to": "a"}, {"id": "f2", "from": "a", "to": "b"},
                     {"id": "f3", "from": "b", "to": "e"})");
}

Project richSketch()
{
    return parseProject(R"({"format": "sluice/1",
      "profiles": [{"name": "By status", "definition": "PA GW", "parameters": {"PA GW RoutingRules": {}}}],
      "workflows": [{"id": "main", "nodes": [
        {"id": "s", "kind": "start", "name": "Applied", "x": 0, "y": 0},
        {"id": "split", "kind": "split", "pair": "checks", "x": 96, "y": 0},
        {"id": "a", "kind": "task", "name": "Check debts", "x": 240, "y": -48},
        {"id": "b", "kind": "manual", "name": "Validate passport", "x": 240, "y": 48},
        {"id": "join", "kind": "join", "pair": "checks", "merge": {"*": "last"}, "x": 384, "y": 0},
        {"id": "x", "kind": "expression", "name": "Decide", "exclusive": true, "x": 480, "y": 0,
         "outputs": [{"name": "open", "order": 1, "expression": "ok"}, {"name": "otherwise", "order": 2}]},
        {"id": "call", "kind": "connector", "name": "Create account", "workflow": "other", "x": 736, "y": 0},
        {"id": "oops", "kind": "boundary", "on": "call", "event": "error", "x": 776, "y": 28},
        {"id": "e", "kind": "end", "name": "Opened", "x": 896, "y": 0},
        {"id": "failed", "kind": "end", "name": "Failed", "event": "error", "x": 896, "y": 96},
        {"id": "refused", "kind": "end", "name": "Refused", "x": 736, "y": -112},
        {"id": "box", "kind": "scope", "name": "Archive", "x": 208, "y": 272, "width": 400, "height": 160},
        {"id": "in1", "kind": "start", "parent": "box", "x": 64, "y": 280},
        {"id": "in2", "kind": "task", "name": "File it", "parent": "box", "x": 192, "y": 280},
        {"id": "g", "kind": "generic", "profile": "By status", "x": 608, "y": 272},
        {"id": "out", "kind": "end", "x": 800, "y": 272}],
      "flows": [
        {"id": "f1", "from": "s", "to": "split"}, {"id": "f2", "from": "split", "to": "a"},
        {"id": "f3", "from": "split", "to": "b"}, {"id": "f4", "from": "a", "to": "join"},
        {"id": "f5", "from": "b", "to": "join"}, {"id": "f6", "from": "join", "to": "x"},
        {"id": "f7", "from": "x", "to": "call", "out": "open"},
        {"id": "f8", "from": "x", "to": "refused", "out": "otherwise"},
        {"id": "f9", "from": "call", "to": "e"}, {"id": "f10", "from": "oops", "to": "failed"},
        {"id": "f11", "from": "in1", "to": "in2"}, {"id": "f12", "from": "box", "to": "g", "in": 3},
        {"id": "f13", "from": "g", "to": "out", "out": 13}],
      "notes": [{"id": "note", "text": "Within two days.", "on": "a", "x": 400, "y": -128}]},
      {"id": "other", "name": "Other"}]})");
}

const Workflow& mainOf(const Project& project)
{
    return required(project.workflows, "main");
}

const Node& nodeOf(const Project& project, const std::string& id)
{
    return required(mainOf(project).nodes, id);
}

const Flow& flowOf(const Project& project, const std::string& id)
{
    return required(mainOf(project).flows, id);
}

QRectF placeOf(const Project& project, const std::string& id)
{
    return boundsIn(mainOf(project), project.diagramOf("main"), id);
}

QString wiringOf(const Project& project)
{
    const auto port = [](const Value& value) { return value.isNull() ? "" : ":" + sourceOf(value); };
    QStringList flows;
    for (const Flow& flow : mainOf(project).flows)
        flows << qs(flow.from + port(flow["out"]) + ">" + flow.to + port(flow["in"]));
    flows.sort();
    return flows.join(' ');
}

} // namespace sluice::testing
